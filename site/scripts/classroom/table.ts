// The table of marks.

import { part, stamp } from "../editor/parts";
import type { Mark } from "../marking/marker";
import { t } from "../page/t";
import { make } from "../player/make";
import { fingerprint } from "./intake/comparison";
import { errorText, type Row, type Sheet } from "./sheet";

const MOST_NAMES = 3;

export function tick(mark?: Mark): HTMLElement {
  return stamp(document, mark?.passed ? "passed" : mark?.timedOut ? "timed-out" : "failed");
}

export class Table {
  private lines = new Map<Row, HTMLElement>();
  private starter = "";

  constructor(
    private sheet: Sheet,
    private onOpen: (row: Row) => void,
  ) {
    sheet.addEventListener("change", () => this.showAll());
    sheet.addEventListener("row", (event) => {
      const row = (event as CustomEvent<Row>).detail;
      for (const each of [row, ...this.twins(row)]) this.show(each);
    });
  }

  /** What the teacher should know of a row, besides its marks. */
  notes(row: Row): HTMLElement[] {
    const { error, warnings = [], fingerprint } = row.outcome ?? {};
    const twins = this.twins(row).map(({ name }) => name);
    const names = [...twins.slice(0, MOST_NAMES), ...(twins[MOST_NAMES] ? ["…"] : [])].join(", ");
    const likeness =
      fingerprint === this.starter
        ? [t("Identical to the starter")]
        : twins.slice(0, 1).map(() => t("Identical to: {names}", { names }));
    return [
      ...(error ? [make("p", { class: "fault" }, errorText(error))] : []),
      ...[...warnings, ...likeness].map((text) => make("p", { class: "flag" }, text)),
    ];
  }

  private twins(row: Row): Row[] {
    const own = row.outcome?.fingerprint;
    if (!own || own === this.starter) return [];
    return this.sheet.rows.filter((other) => other !== row && other.outcome?.fingerprint === own);
  }

  private showAll(): void {
    const { rows, checks = [], lesson } = this.sheet;
    this.starter = lesson ? fingerprint(lesson.starter) : "";
    part(document, "checks").replaceChildren(...checks.map(({ title }) => make("li", {}, title)));
    for (const old of document.querySelectorAll("thead .check")) old.remove();
    const headings = checks.map(({ title }, index) =>
      make("th", { scope: "col", class: "check", title, "aria-label": title }, `${index + 1}`),
    );
    part(document, "points-heading").before(...headings);
    const focused = document.activeElement as HTMLElement;
    this.lines = new Map(rows.map((row) => [row, this.lines.get(row) ?? this.newLine(row)]));
    part(document, "rows").replaceChildren(...this.lines.values());
    if (focused !== document.activeElement) focused.focus({ preventScroll: true });
    for (const row of rows) this.show(row);
  }

  private newLine(row: Row): HTMLElement {
    const line = stamp(document, "row");
    line.onclick = () => this.onOpen(row);
    return line;
  }

  private show(row: Row): void {
    const line = this.lines.get(row);
    if (!line) return;
    const passed = this.sheet.passed(row);
    const [points, count] = [part(line, "points"), passed.filter(Boolean).length];
    part(line, "name").textContent = row.name;
    for (const old of line.querySelectorAll(".check")) old.remove();
    const { outcome } = row;
    points.before(
      ...(this.sheet.checks ?? []).map(({ name }) =>
        make("td", { class: "check" }, outcome && tick(outcome.tests.get(name))),
      ),
    );
    points.textContent = !outcome ? "…" : passed.length ? `${count} / ${passed.length}` : "";
    points.classList.toggle("full", count > 0 && count === passed.length);
    part(line, "notes").replaceChildren(...this.notes(row));
  }
}
