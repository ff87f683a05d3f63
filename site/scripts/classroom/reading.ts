// The Python that reads lessons and hand-ins. It runs none of their code.

import { Failure, reportOf } from "../errors/failure";
import type { Files } from "../loader/format";
import type { Python } from "../project/reader";
import type { Downloads } from "../sandbox/downloads";
import type { Sandbox } from "../sandbox/sandbox";
import { GameFrame } from "./game-frame";

/** No fault of the files that were to be read. */
export class NoPython extends Failure {}

export class Reading implements Python {
  private gameFrame: GameFrame;
  private sandbox?: Promise<Sandbox>;

  constructor(place: HTMLElement, downloads: Downloads) {
    this.gameFrame = new GameFrame(place, downloads, { onTrouble() {} });
  }

  async read(question: string, contents: Files): Promise<unknown> {
    this.sandbox ??= this.gameFrame.open().catch((error) => {
      this.sandbox = undefined;
      const { message, hint } = reportOf(error);
      throw new NoPython(message, hint);
    });
    return (await this.sandbox).read(question, contents);
  }
}
