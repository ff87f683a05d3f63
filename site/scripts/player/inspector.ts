// A panel that steps a paused game, and lists a sprite's fields. Python draws the hit boxes.

import type { Say } from "../loader/text";
import { find, make } from "./make";
import type { Commands, Inspection } from "./seam";

export class Inspector {
  private readonly panel: HTMLElement;
  private readonly picker = make("select", { translate: "no" });
  private readonly fields = make("dl", { translate: "no", tabindex: "0" });
  private readonly counter = make("span");
  private listed = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly t: Say,
    private readonly python: () => Commands | undefined,
  ) {
    this.panel = find(root, "inspector");
    this.picker.addEventListener("change", () => python()?.choose(this.picker.selectedIndex));
  }

  get isOpen(): boolean {
    return !this.panel.hidden;
  }

  toggle(): void {
    const { panel, t } = this;
    panel.hidden = !panel.hidden;
    find(this.root, "inspect").setAttribute("aria-pressed", `${this.isOpen}`);
    const step = make("button", { type: "button" }, t("One step"));
    step.addEventListener("click", () => this.python()?.step());
    this.picker.setAttribute("aria-label", t("Sprite"));
    panel.replaceChildren(make("div", {}, step, this.picker, this.counter), this.fields);
    this.python()?.inspect();
    if (this.isOpen) this.python()?.pause();
  }

  show({ step, sprites, chosen, fields }: Inspection): void {
    this.counter.textContent = this.t("Step {step}", { step });
    if (this.listed !== `${sprites}`) {
      this.listed = `${sprites}`;
      this.picker.replaceChildren(...sprites.map((name) => make("option", {}, name)));
    }
    this.picker.selectedIndex = chosen;
    this.fields.replaceChildren(
      ...fields.map(([name, value]) =>
        make("div", {}, make("dt", {}, name), make("dd", {}, value)),
      ),
    );
  }
}
