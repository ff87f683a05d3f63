// Fills the marks in view into a file of Moodle's or Canvas's, after showing whose go where.

import { part } from "../../editor/parts";
import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { make } from "../../player/make";
import { type Item, stem } from "../../project/items";
import { explain } from "../../work/explain";
import { saveAs } from "../../work/save-as";
import { type Row, workOf } from "../book/register";
import type { Context } from "../context";
import { fillIn, type Mark, readWorksheet, type Worksheet } from "../lms/worksheet";
import { outOf, reviewOf, scoreOf, totalOf } from "../marks/score";
import { say } from "../views/redrawing";
import { labelOf } from "../views/signs";
import { rowsFor } from "./whose-rows";

export class WorksheetDialog {
  private dialog = document.getElementById("worksheet") as HTMLDialogElement;

  constructor(private context: Context) {}

  private part<Kind extends Element = HTMLElement>(name: string): Kind {
    return part<Kind>(this.dialog, name);
  }

  /** Rejects with a Failure if the file is neither system's. */
  async open(item: Item): Promise<void> {
    const sheet = readWorksheet(await item.read());
    const { rows, tasks, title } = this.context;
    if (rows.some((row) => tasks.some((task) => scoreOf(row, task).state === "waiting")))
      throw new Failure(t("Some work is not marked yet. Add this file again when it is."));
    const chosen = rowsFor(sheet.rows, rows);
    const column = this.part<HTMLSelectElement>("column");
    const total = Math.max(0, ...rows.map((row) => totalOf(row, tasks).total));
    const columns = [...sheet.columns, ...(sheet.canAddColumn ? [{ title, max: total }] : [])];
    column.replaceChildren(
      new Option(t("Choose a column"), ""),
      ...columns.map(({ title, max }, at) => {
        const name = at < sheet.columns.length ? title : t("A new column: {title}", { title });
        return new Option(t("{name} (out of {max})", { name, max }), `${at}`);
      }),
    );
    const named = sheet.columns.findIndex((each) => each.title === title);
    column.selectedIndex = 1 + (columns.length === 1 ? 0 : named);
    say(
      this.part("worksheet-about"),
      t("The marks for “{title}” go into {name}.", { title, name: item.path }),
    );
    const markOf = (row?: Row): Mark | undefined => {
      const score = row && totalOf(row, tasks);
      const comments = tasks.flatMap((task) => {
        const comment = reviewOf(row && workOf(row, task)).comment.trim();
        return !comment ? [] : tasks.length > 1 ? `${task.title}: ${comment}` : comment;
      });
      return score?.isIn ? { ...score, comment: comments.join("\n") } : undefined;
    };
    const save = this.part<HTMLButtonElement>("worksheet-button");
    const isUnmarked = (row: Row) =>
      tasks.some(
        (task) =>
          workOf(row, task) && scoreOf(row, task).criteria.some(({ points }) => points === null),
      );
    const unmarked = rows
      .filter(isUnmarked)
      .map((row) => labelOf(rows, row))
      .join("; ");
    const update = () => {
      const lost = rows.filter((row) => markOf(row) && !chosen.includes(row));
      const names = lost.map((row) => labelOf(rows, row)).join("; ");
      const notes = [
        ...sheet.notes,
        unmarked &&
          t("Criteria that you have not marked count as 0 for: {names}.", { names: unmarked }),
        names && t("These marks have no row in the file yet: {names}.", { names }),
      ];
      save.disabled = true;
      try {
        if (column.value) {
          const filled = fillIn(sheet, columns[Number(column.value)], chosen.map(markOf));
          notes.unshift(
            t("Marks filled in: {count} of {total}.", {
              count: filled.filled,
              total: chosen.length,
            }),
            ...filled.notes,
          );
          save.disabled = false;
          save.onclick = () =>
            saveAs(new Blob([filled.bytes], { type: "text/csv" }), `${stem(item.path)}.csv`);
        }
      } catch (error) {
        notes.unshift(explain(error));
      }
      say(this.part("worksheet-notes"), notes.filter(Boolean).join("\n"));
    };
    column.onchange = update;
    this.part("worksheet-rows").replaceChildren(...this.lines(sheet, chosen, markOf, update));
    update();
    this.dialog.showModal();
  }

  /** Those that have no student come first. */
  private lines(
    sheet: Worksheet,
    chosen: (Row | undefined)[],
    markOf: (row?: Row) => Mark | undefined,
    onChange: () => void,
  ) {
    const { rows } = this.context;
    const lines = sheet.rows.map(({ name, ids }, at) => {
      const options = rows.map(
        (row) => new Option(labelOf(rows, row), "", false, row === chosen[at]),
      );
      const select = make(
        "select",
        { class: "field" },
        new Option(t("Leave as it is")),
        ...options,
      );
      const points = make("b");
      const show = () => {
        const mark = markOf(chosen[at]);
        points.textContent = mark ? outOf(mark) : chosen[at] ? t("Not handed in") : "";
      };
      select.onchange = () => {
        chosen[at] = rows[select.selectedIndex - 1];
        show();
        onChange();
      };
      show();
      const who = make(
        "span",
        {},
        name,
        " ",
        make("span", { class: "muted" }, Object.values(ids)[0]),
      );
      return make(
        "li",
        { class: chosen[at] ? "" : "doubtful" },
        make("label", { translate: "no" }, who, select),
        points,
      );
    });
    return lines.sort((a, b) => b.className.length - a.className.length);
  }
}
