// The player's events.

import type { Status } from "./seam";

const MOST_LINES = 500; // in one frame: a loop around print must not bury the page

export class Outbox {
  game = "";
  private lines = 0;

  constructor(private readonly element: HTMLElement) {}

  /** The event is sent later, because Python is in mid-frame and a listener may restart it. */
  dispatch(type: string, detail: object): void {
    queueMicrotask(() =>
      this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    );
  }

  report(type: "state" | "score", { state, score, lives, speed }: Status): void {
    const detail = { game: this.game, state, score, lives, replay: speed > 0 };
    this.dispatch(type, detail);
    if (this.element.hasAttribute("page") && window.parent !== window) {
      window.parent.postMessage({ source: "pygames", type, ...detail }, "*");
    }
  }

  print(line: string): void {
    if (this.lines++ === 0) {
      queueMicrotask(() => {
        this.lines = 0;
      });
    }
    if (this.lines > MOST_LINES) return;
    const text = this.lines === MOST_LINES ? "…" : line;
    console.log("%s", text);
    this.dispatch("print", { text });
  }
}
