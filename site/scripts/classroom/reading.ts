// The Python that reads lessons and hand-ins. It runs none of their code.

import type { Files } from "../loader/format";
import type { Python } from "../project/reader";
import type { Sandbox } from "../sandbox/sandbox";
import type { Supplies } from "../sandbox/supplies";
import { Booth } from "./booth";

export class Reading implements Python {
  private booth: Booth;
  private sandbox?: Promise<Sandbox>;

  constructor(place: HTMLElement, supplies: Supplies) {
    this.booth = new Booth(place, supplies, { onTrouble() {} });
  }

  async read(question: string, contents: Files): Promise<unknown> {
    this.sandbox ??= this.booth.open().catch((error) => {
      this.sandbox = undefined;
      throw error;
    });
    return (await this.sandbox).read(question, contents);
  }
}
