// A touch screen's stand-in for the keyboard: a button for each action, and a field to type in.

import type { Say } from "../loader/text";
import { actionName, keyName, WAYS } from "./actions";
import { find, make } from "./make";
import type { Action, Status } from "./seam";

export class Pad {
  readonly typing: HTMLInputElement;
  /** Whether the game is played mostly by typing, so that the keyboard should come up by itself. */
  wantsKeyboard = false;
  private readonly element: HTMLElement;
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
    const arrows = offered.filter(({ name }) => WAYS.includes(name));
    typing.hidden = !gestures.includes("type");
    typing.placeholder = t("Tap here to type");
    typing.setAttribute("aria-label", typing.placeholder);
    element.hidden = typing.hidden && !offered.length;
    this.wantsKeyboard = !typing.hidden && !arrows.length;
    // A button that is made again would drop the thumb that holds it.
    const wanted = JSON.stringify([offered, instructions]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    const button = (action: Action) => this.button(action, instructions);
    const others = offered.filter((action) => !arrows.includes(action));
    find(element, "keys").replaceChildren(
      ...(arrows.length > 2
        ? [make("div", { class: "cross" }, ...arrows.map(button)), ...others.map(button)]
        : offered.map(button)),
    );
  }

  private button(action: Action, instructions: string): HTMLElement {
    const name = actionName(action, this.t);
    const key = this.namedKey(action, instructions);
    const caption = key && make("kbd", {}, key);
    // Not in the tab order: with a keyboard, each has its key.
    const attributes = { "data-action": action.name, tabindex: "-1", type: "button" };
    return WAYS.includes(action.name)
      ? make("button", { ...attributes, class: "arrow", "aria-label": name }, caption)
      : make("button", attributes, name, caption);
  }

  /** Where the instructions say "jump with Space", the button that jumps says Space too. */
  private namedKey({ keys }: Action, instructions: string): string | undefined {
    const words = instructions.split(/[^\p{L}\p{N}]+/u);
    const isNamed = (key: string) =>
      key.length === 1
        ? words.includes(key) || (words.includes("WASD") && "WASD".includes(key))
        : words.some((word) => word.toLowerCase().startsWith(key.toLowerCase()));
    // The instructions may be in English, whatever the visitor's language is.
    return keys.flatMap((code) => [keyName(code, this.t), code]).find(isNamed);
  }
}
