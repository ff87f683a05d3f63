// Plays one game at a time, each in a new frame, so that none meets what another has left.

import { Failure, type Report } from "../errors/failure";
import type { Files } from "../loader/format";
import { howToStart } from "../project/reader";
import type { Downloads } from "../sandbox/downloads";
import type { Frame } from "../sandbox/frame";
import { Sandbox } from "../sandbox/sandbox";

export interface Listener {
  onPrint?(lines: string[]): void;
  /** The game has an error, which the player shows. */
  onFailure?(): void;
  /** The game could not be started, or its frame is gone. */
  onTrouble(report: Report): void;
}

const ignore = () => {};

export class GameFrame {
  private frame?: Promise<Frame>;

  constructor(
    private place: HTMLElement,
    private downloads: Downloads,
    private listener: Listener,
  ) {}

  /** A new Python, which has run nothing. Rejects with a Failure. */
  async open(onRun = ignore): Promise<Sandbox> {
    this.close();
    const holder = this.place.appendChild(document.createElement("div"));
    const sandbox = new Sandbox(holder, this.downloads, {
      onPrint: (lines) => this.listener.onPrint?.(lines),
      onLost: (report) => frame === this.frame && this.listener.onTrouble(report),
      onFailure: () => this.listener.onFailure?.(),
      onSave: ignore,
      onMoves: ignore,
      onRun,
      onLeave: () => this.place.focus(),
    });
    const frame = sandbox.prepare();
    this.frame = frame;
    await frame;
    return sandbox;
  }

  /** With an `invitation`, the game waits for a press on a button with that label. */
  async play(title: string, files: Files | Promise<Files>, invitation?: string) {
    const opening = this.open(() => void this.play(title, files, invitation));
    const { frame } = this;
    try {
      const [own, sandbox] = await Promise.all([files, opening]);
      if (frame !== this.frame) return undefined;
      const start = await howToStart(sandbox, own);
      if (frame !== this.frame) return undefined;
      await sandbox.run(
        { title, files: own, start, saved: "" },
        { focus: !!invitation, invitation },
      );
      return sandbox;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (frame === this.frame) this.listener.onTrouble(error);
      return undefined;
    }
  }

  close(): void {
    this.frame?.then((frame) => frame.close()).catch(() => {});
    this.frame = undefined;
    this.place.replaceChildren();
  }
}
