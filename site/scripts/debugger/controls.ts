// The debugger's buttons and its timeline.

import { t } from "../page/t";
import { label, make } from "../player/make";
import type { Move, View } from "./seam";

const KEYS: Record<string, Move> = {
  ArrowLeft: "back",
  ArrowRight: "step",
  ArrowDown: "over",
  ArrowUp: "out",
  "Shift+ArrowLeft": "previous",
  "Shift+ArrowRight": "next",
};
const SIGNS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowUp: "↑",
};

export interface Listener {
  onMove(move: Move): void;
  /** `isDone` once the thumb has been let go. */
  onTimeline(to: number, isDone: boolean): void;
  onClose(): void;
}

function icon(path: string): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  for (const [name, value] of Object.entries({
    class: "icon",
    viewBox: "0 0 24 24",
    "aria-hidden": "true",
  })) {
    svg.setAttribute(name, value);
  }
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", path);
  return svg;
}

export class Controls {
  readonly parts: HTMLElement[];
  readonly step: HTMLElement;
  private timeline = make("input", {
    type: "range",
    min: "0",
    max: "0",
    "aria-label": t("Timeline"),
  });
  private counter = make("span", { "aria-hidden": "true" });
  private isDragged = false;
  private isGame = false;

  constructor({ onMove, onTimeline, onClose }: Listener) {
    const button = (move: Move, title: string, content: Node | string) => {
      const key = Object.keys(KEYS).find((each) => KEYS[each] === move) ?? "";
      const style = move === "step" ? "button primary" : "button quiet";
      const element = make(
        "button",
        { type: "button", class: style, "aria-keyshortcuts": key },
        content,
      );
      if (typeof content !== "string") label(element, title);
      element.title = `${title} (${key.replace(/Arrow\w+/, (name) => SIGNS[name])})`;
      element.onclick = () => onMove(move);
      return element;
    };
    // Translators: the debugger's button that runs one line.
    this.step = button("step", t("Run this line, and go into any function of yours"), t("Step"));
    const close = make(
      "button",
      { type: "button", class: "button quiet" },
      icon("M6 6l12 12M18 6 6 18"),
    );
    label(close, t("Close the debugger"));
    close.onclick = onClose;
    const buttons = make(
      "div",
      { class: "debug-buttons" },
      button(
        "previous",
        t("Previous breakpoint"),
        icon("M23 12H12m5-5-5 5 5 5M4.5 9a3 3 0 1 0 .1 0m-.1 2a1 1 0 1 0 .1 0"),
      ),
      button("back", t("Go back one line"), t("Back")),
      this.step,
      // Translators: the debugger's "step over". Keep it to one short word.
      button("over", t("Run this line, with all the functions that it calls"), t("Over")),
      // Translators: the debugger's "step out". Keep it to one short word.
      button("out", t("Finish this function"), t("Out")),
      button(
        "next",
        t("Next breakpoint"),
        icon("M1 12h11M7 7l5 5-5 5m12.5-8a3 3 0 1 0 .1 0m-.1 2a1 1 0 1 0 .1 0"),
      ),
    );
    buttons.onkeydown = (event) => {
      const move = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
      if (!move || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      onMove(move);
    };
    const { timeline } = this;
    const slide = (isDone: boolean) => {
      this.isDragged = !isDone;
      this.count();
      onTimeline(timeline.valueAsNumber, isDone);
    };
    timeline.oninput = () => slide(false);
    timeline.onchange = () => slide(true);
    // There is no "change" if the thumb ends where it began.
    timeline.onpointerup = () => setTimeout(() => this.isDragged && slide(true));
    this.parts = [buttons, make("div", { class: "debug-timeline" }, timeline, this.counter, close)];
  }

  show({ isGame, at, last }: View): void {
    this.isGame = isGame;
    this.timeline.max = `${last}`;
    if (!this.isDragged) this.timeline.value = `${at}`;
    this.count();
  }

  private count(): void {
    const { timeline } = this;
    const numbers = { number: timeline.value, total: timeline.max };
    const text = this.isGame
      ? t("Frame {number} of {total}", numbers)
      : t("Step {number} of {total}", numbers);
    this.counter.textContent = text;
    timeline.setAttribute("aria-valuetext", text);
  }
}
