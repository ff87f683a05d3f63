// The speed control in the player's bar. pygames/kinds/turtle/speed_control.py drives it.

import { find, label, make } from "../../player/make";
import type { Bridge } from "../../player/seam";
import { scopeOf } from "../common/lifetime";
import type { SpeedView } from "./seam";
import css from "./speed.css";

export class SpeedControl implements SpeedView {
  private readonly slower = make("button", { type: "button" }, "−");
  private readonly faster = make("button", { type: "button" }, "+");
  private readonly value = make("output");
  private readonly element: HTMLElement;
  private readonly sheet = new CSSStyleSheet();
  private readonly shadow: ShadowRoot;
  private readonly root: HTMLElement;
  private readonly scope: AbortController;

  constructor(
    bridge: Bridge,
    name: string,
    slowerName: string,
    fasterName: string,
    change: (steps: number) => void,
  ) {
    const { slower, faster } = this;
    const { root } = bridge;
    this.root = root;
    this.scope = scopeOf(bridge, () => this.detach());
    label(slower, slowerName);
    label(faster, fasterName);
    slower.onclick = () => change(-1);
    faster.onclick = () => change(1);
    const figure = make("div", {}, make("span", {}, name), this.value);
    const attributes = { class: "pace", role: "group", "aria-label": name };
    this.element = make("div", attributes, slower, figure, faster);
    this.sheet.replaceSync(css);
    this.shadow = root.getRootNode() as ShadowRoot;
    this.shadow.adoptedStyleSheets.push(this.sheet);
    find(root, "bar").prepend(this.element);
  }

  show(speed: number, canSlow: boolean, canHurry: boolean): void {
    this.value.textContent = `${speed}×`;
    // Not `disabled`, which would drop the keyboard's focus and so pause the game.
    this.slower.setAttribute("aria-disabled", `${!canSlow}`);
    this.faster.setAttribute("aria-disabled", `${!canHurry}`);
  }

  remove(): void {
    this.scope.abort();
  }

  private detach(): void {
    const { element, shadow } = this;
    if (element.matches(":focus-within")) find(this.root, "view").focus({ preventScroll: true });
    element.remove();
    shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((each) => each !== this.sheet);
  }
}
