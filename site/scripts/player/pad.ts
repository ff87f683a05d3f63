// A touch screen's stand-in for the keyboard: a button for each action, and a field to type in.

import type { Say } from "../loader/text";
import { actionName, keyName, WAYS } from "./actions";
import { find, make } from "./make";
import { layOut, type Moves, type Side } from "./pad-layout";
import type { Action, Status } from "./seam";

const MOST_LARGE_BUTTONS = 3; // beside the cross; more of them are made smaller
const MOST_ROWS = 4; // that fit beside the stage of a phone on its side

/** The class that gives a cross its shape in the style sheet. */
function shapeOf(moves: Moves): string {
  if (!moves.has("left") && !moves.has("right")) return "upright";
  if (moves.has("up")) return moves.has("down") ? "full-cross" : "no-down";
  return moves.has("down") ? "no-up" : "across";
}

export class Pad {
  readonly typing: HTMLInputElement;
  /** Whether the game is played mostly by typing, so that the keyboard should come up by itself. */
  wantsKeyboard = false;
  private readonly element: HTMLElement;
  private instructions = "";
  private shown = "";

  constructor(
    root: HTMLElement,
    private readonly t: Say,
  ) {
    this.element = find(root, "pad");
    this.typing = find(root, "typing");
  }

  show({ actions, gestures, instructions }: Status): void {
    const { element, typing, t } = this;
    const offered = actions.filter(({ onPad }) => onPad);
    const [left, right] = layOut(offered);
    typing.hidden = !gestures.includes("type");
    typing.placeholder = t("Tap here to type");
    typing.setAttribute("aria-label", typing.placeholder);
    element.hidden = typing.hidden && !offered.length;
    this.wantsKeyboard = !typing.hidden && !left.moves.size;
    // A button that is made again would drop the thumb that holds it.
    const wanted = JSON.stringify([offered, instructions]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    this.instructions = instructions;
    element.classList.toggle("for-two", right.moves.size > 0);
    element.classList.toggle("one-side", !left.moves.size);
    element.classList.toggle("renderered", right.others.length > MOST_LARGE_BUTTONS);
    const most = Math.max(left.others.length, right.others.length);
    element.style.setProperty("--columns", `${Math.max(3, Math.ceil(most / MOST_ROWS))}`);
    find(element, "left").replaceChildren(...this.parts(left));
    find(element, "right").replaceChildren(...this.parts(right));
  }

  private parts({ moves, others }: Side): HTMLElement[] {
    const arrows = [...moves].map(([way, action]) => this.button(action, way));
    const buttons = others.map((action) =>
      this.button(action, WAYS.includes(action.name) ? action.name : undefined),
    );
    return [
      make("div", { class: "others" }, ...buttons),
      make("div", { class: `cross ${shapeOf(moves)}` }, ...arrows),
    ].filter((part) => part.hasChildNodes());
  }

  /** With a `way`, it shows an arrow. */
  private button(action: Action, way?: string): HTMLElement {
    const name = actionName(action, this.t);
    const key = this.namedKey(action);
    // Not in the tab order: with a keyboard, each has its key.
    const attributes = { "data-action": action.name, tabindex: "-1", type: "button" };
    if (!way) return make("button", attributes, name, key && make("kbd", {}, key));
    const caption = key ?? (!action.name.toLowerCase().includes(way) && name);
    const arrow = { ...attributes, "data-way": way, "aria-label": name };
    return make("button", arrow, caption && make("kbd", {}, caption));
  }

  /** Where the instructions say "jump with Space", the button that jumps says Space too. */
  private namedKey({ keys }: Action): string | undefined {
    const words = this.instructions.split(/[^\p{L}\p{N}]+/u);
    const isNamed = (key: string) =>
      key.length === 1
        ? words.includes(key) || (words.includes("WASD") && "WASD".includes(key))
        : words.some((word) => word.toLowerCase().startsWith(key.toLowerCase()));
    // The instructions may be in English, whatever the visitor's language is.
    return keys.flatMap((code) => [keyName(code, this.t), code]).find(isNamed);
  }
}
