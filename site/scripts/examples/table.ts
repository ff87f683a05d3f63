// The dialog "Checks by example". Each change goes into check.py at once.

import { CHECK } from "../course/roles";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { singlePress } from "../page/attempt";
import { t } from "../page/t";
import { explain } from "../work/explain";
import { askAnswer, type MarkAnswer, ofExample, ofRecording } from "./answer";
import { countOthers, freeName, readExamples, withExamples } from "./check-file";
import { blank, type Example, FORGIVABLE, FORGIVEN, type Kind } from "./example";
import type { Parser } from "./literals";
import { Row } from "./row";

export class ExampleTable {
  private rows: Row[] = [];
  /** The work and the text of check.py that the rows stand for. */
  private shown?: [key: string, source: string];
  private boxes: HTMLInputElement[];

  constructor(
    private view: HTMLDialogElement,
    private bench: Workbench,
    private parser: Parser,
    private mark: MarkAnswer,
  ) {
    this.boxes = [...part(view, "forgives").querySelectorAll("input")];
    for (const box of this.boxes) box.onchange = () => this.forgive(box.value, box.checked);
    for (const kind of ["output", "result"] as const) {
      part(view, `add-${kind}`).onclick = ({ detail }) => {
        if (detail > 1) return;
        const { element } = this.add(kind);
        if (this.save()) this.tell("");
        part(element, kind === "output" ? "typed" : "call").focus();
      };
    }
    part(view, "fill-all").onclick = singlePress(() => this.fill(this.rows));
    // Another tab may change the file.
    bench.element.addEventListener("change", () => view.open && this.read());
  }

  open(): void {
    this.read();
    this.tell("");
    if (!this.view.open) this.view.showModal();
  }

  /** Adds the run that the teacher has just made of the answer. */
  async keep(recording: string): Promise<void> {
    this.open();
    const { draft } = this.bench;
    this.tell(t("Running the answer…"));
    const [outcome] = await askAnswer(this.mark, [ofRecording(recording)]);
    if (draft !== this.bench.draft) return;
    this.open();
    if (typeof outcome === "string") return this.tell(outcome, "bad");
    const { kind = "output", typed } = outcome;
    const undo = this.undoing();
    const same = this.rows.find(
      ({ example }) => example.kind === kind && example.typed.join("\n") === typed?.join("\n"),
    );
    const row = same ?? this.add(kind);
    row.set(outcome);
    const news = same
      ? t("The run has replaced the example with the same inputs.")
      : t("The run is now a check.");
    if (this.save()) this.tell(news, "good", undo);
    row.element.scrollIntoView({ block: "nearest" });
  }

  private get file(): string {
    return [...this.bench.files.keys()].find((name) => CHECK.test(name)) ?? "check.py";
  }

  private get source(): string {
    return String(this.bench.files.get(this.file) ?? "");
  }

  /** While the file is unchanged, rows that are not complete stay as they were left. */
  private read(): void {
    const [{ key }, { source }] = [this.bench.draft, this];
    if (this.shown?.[0] === key && this.shown[1] === source) return;
    this.shown = [key, source];
    this.rows = readExamples(this.parser, source).map((example) => this.rowOf(example));
    for (const row of this.rows) row.saved = row.example;
    this.tell("");
    this.show();
  }

  private rowOf(example: Example): Row {
    const row = new Row(this.view, this.parser, example, () => this.save() && this.tell(""));
    part(row.element, "fill").onclick = singlePress(() => this.fill([row]));
    part(row.element, "remove").onclick = ({ detail }) => {
      if (detail > 1) return; // of a double click, which has reached the next row
      const undo = this.undoing();
      this.rows = this.rows.filter((each) => each !== row);
      if (this.save()) this.tell(t("The example is removed."), "", undo);
      part(this.view, "undo").focus();
    };
    return row;
  }

  /** A new row forgives what the others do. */
  private add(kind: Kind): Row {
    const names = this.rows.map(({ example }) => example.name);
    const forgive = this.boxes
      .filter(({ value, checked }) =>
        FORGIVABLE[value].includes(kind) ? checked : FORGIVEN.includes(value),
      )
      .map(({ value }) => value);
    const row = this.rowOf({ ...blank(kind, freeName(this.source, names)), forgive });
    this.rows.push(row);
    return row;
  }

  private forgive(what: string, isForgiven: boolean): void {
    for (const row of this.rows.filter(({ example }) => FORGIVABLE[what].includes(example.kind))) {
      const has = (each: string) =>
        each === what ? isForgiven : row.example.forgive.includes(each);
      const forgive = Object.keys(FORGIVABLE).filter(has);
      row.saved &&= { ...row.saved, forgive };
      row.set({ forgive });
    }
    if (this.save()) this.tell("");
  }

  private async fill(all: Row[]): Promise<void> {
    const rows = all.filter((row) => !row.unaskable);
    if (!rows.length) return;
    const questions = rows.map(({ example }) => ofExample(example));
    this.tell(t("Running the answer…"));
    const outcomes = await askAnswer(this.mark, questions);
    const undo = this.undoing();
    let count = 0;
    for (const [at, row] of rows.entries()) {
      const outcome = outcomes[at];
      // The teacher may have typed on meanwhile.
      if (!this.rows.includes(row) || ofExample(row.example) !== questions[at]) continue;
      if (typeof outcome === "string") row.say(outcome, true);
      else {
        const { name, title, forgive } = row.example;
        row.set({ ...blank(row.example.kind, name), title, forgive, ...outcome });
        count++;
      }
    }
    const news = t("Filled in from the answer: {count} of {total}.", { count, total: all.length });
    if (this.save())
      this.tell(news, count === all.length ? "good" : "bad", count ? undo : undefined);
  }

  /** Returns what brings back the table as it is now. */
  private undoing(): () => void {
    const [rows, { source }] = [this.rows.map((row) => ({ row, ...row })), this];
    return () => {
      this.rows = rows.map(({ row, example, saved }) => {
        row.set(example);
        return Object.assign(row, { saved });
      });
      this.write(source);
      this.tell("");
      this.show();
      part(this.view, "add-output").focus();
    };
  }

  /** Returns whether it could. */
  private save(): boolean {
    try {
      const examples = this.rows.flatMap(({ saved }) => saved ?? []);
      this.write(withExamples(this.parser, this.source, examples));
      return true;
    } catch (error) {
      this.tell(explain(error), "bad");
      return false;
    } finally {
      this.show();
    }
  }

  private write(source: string): void {
    const { bench } = this;
    if (source === this.source) return;
    this.shown = [bench.draft.key, source];
    // As typing does it, so that the history gets no version for each key.
    bench.draft.setText(this.file, source);
    void bench.setFiles(bench.files);
  }

  private show(): void {
    const { view, rows } = this;
    const [list, elements] = [part(view, "rows"), rows.map(({ element }) => element)];
    // To move a row would take the focus from its field.
    const isSame = list.children.length === rows.length;
    if (!isSame || elements.some((each, at) => list.children[at] !== each))
      list.replaceChildren(...elements);
    for (const box of this.boxes) {
      const about = rows.filter(({ example }) => FORGIVABLE[box.value].includes(example.kind));
      const count = about.filter(({ example }) => example.forgive.includes(box.value)).length;
      box.checked = about.length ? count === about.length : FORGIVEN.includes(box.value);
      box.indeterminate = count > 0 && !box.checked;
      (box.parentElement as HTMLElement).hidden = !about.length;
    }
    part(view, "forgives").hidden = part(view, "fill-all").hidden = !rows.length;
    const count = countOthers(this.parser, this.source);
    part(view, "others").textContent = count
      ? t("Tests in check.py that are written by hand, and stay as they are: {count}.", { count })
      : "";
  }

  private tell(text: string, mood = "", undo?: () => void): void {
    Object.assign(part(this.view, "told"), { hidden: !text, className: `note ${mood}` });
    part(this.view, "words").textContent = text;
    Object.assign(part(this.view, "undo"), { hidden: !undo, onclick: undo });
  }
}
