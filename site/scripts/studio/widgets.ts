// Controls that the studio's tools share. Their look is in widgets.css.

import { t } from "../page/t";
import { icon, isUsable, setUsable } from "../pixels/controls";
import { label, make } from "../player/make";

export const PLUS = "M12 5v14M5 12h14";
export const MINUS = "M5 12h14";
export const CROSS = "M6 6l12 12M18 6 6 18";

export function button(text: string, act: () => unknown, look = "", drawing = ""): HTMLElement {
  const attributes = { type: "button", class: `button ${look}` };
  const element = make("button", attributes, drawing && icon(drawing), text);
  element.onclick = () => isUsable(element) && act();
  return element;
}

export function iconButton(text: string, drawing: string, act: () => unknown): HTMLElement {
  const element = button("", act, "quiet", drawing);
  label(element, text);
  return element;
}

export const row = (...children: (Node | false)[]) =>
  make("div", { class: "studio-row" }, ...children);

export function group(name: string, look: string, ...children: Node[]): HTMLElement {
  return make("div", { class: look, role: "group", "aria-label": name }, ...children);
}

export const codeView = () => make("code", { class: "studio-code", translate: "no" });

/** A whole number, to type or to step up and down. */
export class Stepper {
  readonly element: HTMLElement;
  private field = make("input", { class: "field", type: "number", inputmode: "numeric", min: "1" });
  private less: HTMLElement;
  private more: HTMLElement;
  private value = 1;

  constructor(
    name: string,
    private most: number,
    onChange: (value: number) => void,
  ) {
    const ask = (wanted: number) => {
      const value = Math.min(Math.round(wanted), Math.max(most, this.value));
      if (value >= 1 && value !== this.value) onChange(value);
      this.show(this.value);
    };
    this.less = iconButton(t("{name}: one less", { name }), MINUS, () => ask(this.value - 1));
    this.more = iconButton(t("{name}: one more", { name }), PLUS, () => ask(this.value + 1));
    this.field.setAttribute("aria-label", name);
    this.field.onchange = () => ask(this.field.valueAsNumber);
    const caption = make("span", { "aria-hidden": "true" }, name);
    this.element = make("div", { class: "stepper" }, caption, this.less, this.field, this.more);
  }

  show(value: number): void {
    this.value = value;
    this.field.value = `${value}`;
    setUsable(this.less, value > 1);
    setUsable(this.more, value < this.most);
  }
}
