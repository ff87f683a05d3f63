// The reference, beside the code. publish/site/reference.py makes its sections.

import type { Host } from "../editor/assistance";
import { part, stamp } from "../editor/parts";
import type { Remote } from "../loader/format";
import { t } from "../page/t";
import { explain } from "../work/explain";

const has = ({ textContent }: Element, words: string[]) =>
  words.every((word) => textContent.toLowerCase().includes(word));

export class Reference {
  private pane: HTMLElement;
  private field: HTMLInputElement;
  private text: HTMLElement;
  private button: HTMLElement;

  constructor(
    private host: Host,
    private remote: Remote,
  ) {
    const { element } = host;
    this.pane = stamp(element, "reference-pane");
    part(element, "stage").before(this.pane);
    this.button = part(element, "reference");
    this.field = part(this.pane, "wanted");
    this.text = part(this.pane, "text");
    this.field.oninput = () => this.filter();
    const leave = () => {
      this.show(false);
      this.button.focus();
    };
    part(this.pane, "close").onclick = leave;
    this.pane.addEventListener("keydown", ({ key }) => key === "Escape" && leave());
    for (const type of ["run", "opened"]) element.addEventListener(type, () => this.show(false));
    // A link must not change the page's address, which names the open project.
    this.text.onclick = (event) => {
      const target = (event.target as Element).closest("a")?.getAttribute("href");
      if (!target?.startsWith("#")) return;
      event.preventDefault();
      this.field.value = "";
      this.filter();
      this.scrollTo(document.getElementById(target.slice(1)));
    };
  }

  toggle(): void {
    if (this.pane.hidden) void this.open();
    else this.show(false);
  }

  async open(wanted?: string): Promise<void> {
    this.show(true);
    this.field.value = wanted ?? this.field.value;
    // On a phone its keyboard would cover the text.
    (matchMedia("(pointer: coarse)").matches ? this.text : this.field).focus();
    if (!this.text.firstChild) {
      part(this.pane, "outcome").textContent = t("Loading…");
      try {
        const { html } = JSON.parse(
          await (await this.host.runner.downloads.file(this.remote)).text(),
        );
        this.text.innerHTML = html;
      } catch (error) {
        part(this.pane, "outcome").textContent = explain(error);
        return;
      }
    }
    this.filter();
  }

  private show(isOpen: boolean): void {
    this.pane.hidden = !isOpen;
    this.button.setAttribute("aria-expanded", String(isOpen));
  }

  /** Leaves the rows and paragraphs that have every word, and all that is under such a heading. */
  private filter(): void {
    // The reference lists `game.shake` as `shake`.
    const words = this.field.value.toLowerCase().match(/[\p{L}\p{N}_]+(?!\w|\.\w)/gu) ?? [];
    for (const section of this.text.querySelectorAll("section")) {
      const isWhole = has(section.children[0], words);
      const parts = [
        ...section.querySelectorAll<HTMLElement>(":scope > :is(p, pre), li, tbody tr"),
      ];
      for (const each of parts) each.hidden = !isWhole && !has(each, words);
      section.hidden = !isWhole && parts.every((each) => each.hidden);
    }
    const shown = [
      ...this.text.querySelectorAll(":scope > :not([hidden]) :is(h2, tbody tr:not([hidden]))"),
    ];
    // What defines a name comes before whatever only mentions it.
    const names = (each: Element) => (each.matches("tr") ? each.children[0] : each).textContent;
    const best = shown.find((each) =>
      names(each)
        .toLowerCase()
        .split(/\W+/)
        .includes(words.at(-1) || " "),
    );
    this.text.querySelector(".best")?.classList.remove("best");
    best?.classList.add("best");
    this.scrollTo(best);
    part(this.pane, "outcome").textContent = shown.length
      ? ""
      : t("The reference has nothing on that.");
  }

  private scrollTo(target?: Element | null): void {
    const { text } = this;
    text.scrollTop = 0;
    const top = target?.getBoundingClientRect().top ?? 0;
    if (target) text.scrollTop = top - text.getBoundingClientRect().top - 60;
  }
}
