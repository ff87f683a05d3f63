// The top ten.

import type { Say } from "../loader/text";
import { make } from "./make";
import type { PlayerStorage } from "./storage";

const PLACES = 10;
const LONGEST_NAME = 16;

interface Entry {
  name: string;
  score: number;
}

export class TopTen {
  /** The latest game's entry, whose name can still be changed. */
  private mine?: Entry;

  constructor(
    private readonly storage: PlayerStorage,
    private readonly t: Say,
  ) {}

  /** Always from the storage: another tab may have added a score since. */
  private read(): Entry[] {
    const stored = this.storage.get("scores");
    const isEntry = (entry?: Entry) =>
      typeof entry?.name === "string" && Number.isFinite(entry.score);
    return Array.isArray(stored) ? stored.filter(isEntry) : [];
  }

  private findMine(entries: Entry[]): Entry | undefined {
    return entries.findLast(
      ({ name, score }) => name === this.mine?.name && score === this.mine.score,
    );
  }

  /** A score is kept at once, under the last name used, so that leaving loses nothing. */
  add(score: number): void {
    this.mine = undefined;
    if (score <= 0) return;
    const entry = { name: String(this.storage.get("name") ?? ""), score };
    const entries = [...this.read(), entry].sort((a, b) => b.score - a.score).slice(0, PLACES);
    this.storage.set("scores", entries);
    if (entries.includes(entry)) this.mine = entry;
  }

  get hasOpenEntry(): boolean {
    return this.mine !== undefined;
  }

  /** Take back the latest game's entry, because that game goes on after all. */
  withdraw(): void {
    const entries = this.read();
    const mine = this.findMine(entries);
    if (mine) this.storage.set("scores", entries.toSpliced(entries.indexOf(mine), 1));
    this.closeEntry();
  }

  closeEntry(): void {
    this.mine = undefined;
  }

  private rename(name: string): void {
    const entries = this.read();
    for (const entry of [this.findMine(entries), this.mine]) if (entry) entry.name = name;
    this.storage.set("scores", entries);
    this.storage.set("name", name);
  }

  private nameField(name: string): HTMLElement {
    const field = make("input", {
      "aria-label": this.t("Your name"),
      placeholder: this.t("Your name"),
      maxlength: `${LONGEST_NAME}`,
      autocomplete: "off",
      enterkeyhint: "done",
    });
    field.value = name;
    field.addEventListener("input", () => this.rename(field.value.trim()));
    return field;
  }

  /** Nothing, while there are no scores. */
  list(): HTMLElement | undefined {
    const { t } = this;
    const entries = this.read();
    if (entries.length === 0) return undefined;
    const mine = this.findMine(entries);
    const rows = entries.map((entry) =>
      make(
        "li",
        entry === mine ? { class: "mine" } : {},
        entry === mine
          ? this.nameField(entry.name)
          : make("bdi", { translate: "no" }, entry.name || "—"),
        make("b", {}, `${entry.score}`),
      ),
    );
    return make(
      "div",
      { class: "scores" },
      // It may scroll, so keys must be able to reach it.
      make("ol", { "aria-label": t("Top ten"), tabindex: "0" }, ...rows),
      !this.storage.lasting &&
        make("p", { class: "small" }, t("Scores can't be kept in this page.")),
    );
  }
}
