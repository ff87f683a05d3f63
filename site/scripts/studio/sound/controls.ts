// The controls that the sound maker and the tune grid share.

import { t } from "../../page/t";
import { setPressed, setUsable } from "../../pixels/controls";
import { make } from "../../player/make";
import { button, group } from "../widgets";
import { type Setting, WAVES } from "./settings";

export const PLAY = "M7 5v14l12-7z";

export const range = (first: number, last: number, step = 1) =>
  Array.from({ length: Math.round((last - first) / step) + 1 }, (_, at) =>
    Number((first + at * step).toFixed(2)),
  );

/** It stops at `steps`. A value between them, or beyond them, is shown and stays until it is moved. */
export class Slider {
  readonly element: HTMLElement;
  private input = make("input", { type: "range" });
  private amount = make("span", { "aria-hidden": "true" });

  constructor(
    name: string,
    private steps: number[],
    private format: (value: number) => string,
    onChange: (value: number) => void,
  ) {
    const { input } = this;
    input.max = `${steps.length - 1}`;
    input.setAttribute("aria-label", name);
    input.oninput = () => this.say(format(steps[input.valueAsNumber]));
    input.onchange = () => onChange(steps[input.valueAsNumber]);
    const caption = make("span", { "aria-hidden": "true" }, name);
    this.element = make("div", { class: "slider" }, caption, input, this.amount);
  }

  show({ value, lockedBy }: Setting<number>): void {
    const distances = this.steps.map((step) => Math.abs(step - value));
    this.input.valueAsNumber = distances.indexOf(Math.min(...distances));
    this.input.disabled = !!lockedBy;
    this.say(lockedBy ?? this.format(value));
  }

  private say(text: string): void {
    this.amount.textContent = text;
    this.input.setAttribute("aria-valuetext", text);
  }
}

const SHAPES: Record<(typeof WAVES)[number], string> = {
  square: "M2 18V6h7v12h7V6h6",
  sine: "M2 12q5-14 10 0t10 0",
  triangle: "m2 18 5-12 5 12 5-12 5 12",
  sawtooth: "M2 18 12 6v12L22 6v12",
  noise: "m2 12 3-5 2 11 3-14 2 16 3-11 2 7 2-10 3 6",
};

export class Waves {
  readonly element: HTMLElement;
  private buttons: HTMLElement[];

  constructor(onChange: (wave: string) => void) {
    this.buttons = WAVES.map((wave) => button(wave, () => onChange(wave), "quiet", SHAPES[wave]));
    this.element = group(t("The shape of the wave"), "waves", ...this.buttons);
    this.element.translate = false;
  }

  show({ value, lockedBy }: Setting<string>): void {
    this.buttons.forEach((each, at) => {
      setPressed(each, !lockedBy && WAVES[at] === value);
      setUsable(each, !lockedBy);
    });
  }
}

/** Names what the tool can neither change nor play as the game will. */
export function lockedNews(settings: { lockedBy?: string }[]): string {
  const codes = new Set(settings.flatMap(({ lockedBy }) => lockedBy ?? []));
  if (!codes.size) return "";
  return t("Your code sets {code}. That stays as it is, and may sound different in the game.", {
    code: [...codes].join(", "),
  });
}
