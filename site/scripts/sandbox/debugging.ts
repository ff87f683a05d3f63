// In the frame: gives the player's stage to pygames/debugger/, and passes on the page's questions.

import type { Files } from "../loader/format";
import type { Interpreter } from "../loader/interpreter";
import type { Player } from "../player/element";
import type { Status } from "../player/seam";
import { NO_GAME } from "../player/status";
import css from "./debugging.css";
import type { Notice } from "./messages";

interface InPython {
  ask(question: string, reply: (answer: string) => void): void;
  cancel(): void;
  close(): void;
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

export class FrameDebugger {
  /** Resolves once no question is being worked on. Until then, Python is the traced program's. */
  idle: Promise<unknown> = Promise.resolve();
  private python: InPython;
  private root: ShadowRoot;

  static async open(
    player: Player,
    interpreter: Interpreter,
    packs: Files[],
    subject: string,
    tell: (notice: Notice) => void,
  ): Promise<FrameDebugger> {
    for (const pack of packs) await interpreter.addKind(pack);
    return new FrameDebugger(player, interpreter, subject, tell);
  }

  private constructor(
    player: Player,
    interpreter: Interpreter,
    subject: string,
    tell: (notice: Notice) => void,
  ) {
    const bridge = player.attach();
    // In an editor, a pause leaves the stage in view.
    const onStatus = (status: Status) =>
      bridge.update({ ...status, state: "paused", actions: [], gestures: [] });
    this.root = player.shadowRoot as ShadowRoot;
    this.root.adoptedStyleSheets = [...this.root.adoptedStyleSheets, sheet];
    onStatus(NO_GAME);
    this.python = interpreter.call("pygames.debugger.page.Debugger", bridge, subject, {
      onStatus,
      onProgress: (share: number) => tell({ type: "progress", share }),
      onPick: (sprite: number) => tell({ type: "pick", sprite }),
    }) as InPython;
  }

  ask(question: string): Promise<string> {
    const answer = this.idle.then(
      () => new Promise<string>((reply) => this.python.ask(question, reply)),
    );
    this.idle = answer.catch(() => {});
    return answer;
  }

  cancel(): void {
    this.python.cancel();
  }

  async close(): Promise<void> {
    this.cancel();
    await this.idle;
    this.python.close();
    this.root.adoptedStyleSheets = this.root.adoptedStyleSheets.filter((each) => each !== sheet);
  }
}
