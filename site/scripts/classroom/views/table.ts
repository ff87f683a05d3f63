// The marks for one task: a row for each student, and a column for each check.

import { t } from "../../page/t";
import { make } from "../../player/make";
import type { Task } from "../book/records";
import type { Row } from "../book/register";
import { type Context, find } from "../context";
import { isReviewed, outOf, scoreOf, stateNames } from "../marks/score";
import { button, fill } from "./redrawing";
import { drawNotes, labelOf, notesOn, tick } from "./signs";

function drawRow(context: Context, line: HTMLElement, row: Row, task: Task): void {
  const score = scoreOf(row, task);
  const { state, work, outcome, checks, points, total } = score;
  const [name, notes] = [labelOf(context.rows, row), notesOn(context.rows, row, task, score)];
  const mark = state === "waiting" ? "…" : work ? outOf(score) : "";
  line.onclick = work ? () => context.openWork(row, task) : null;
  line.classList.toggle("opens", !!work);
  const isFull = total > 0 && points === total;
  fill(line, [name, state, checks, mark, notes, isReviewed(work)], () => [
    make("th", { scope: "row", translate: "no" }, work ? button(name, "", () => {}) : name),
    ...checks.map((check) => make("td", { class: "check" }, outcome && tick(check))),
    make("td", { "data-part": "points", class: isFull ? "full" : "" }, mark),
    make(
      "td",
      { "data-part": "notes" },
      !work && make("p", { class: "muted" }, stateNames()[state]),
      ...drawNotes(notes),
      isReviewed(work) && make("p", { class: "muted" }, t("Has your feedback")),
    ),
  ]);
}

export function drawTable(context: Context): void {
  const { task } = context;
  const [rows, titles] = [task ? context.rows : [], (task?.checks ?? []).map(({ title }) => title)];
  find("table").hidden = !rows.length;
  fill(find("checks"), titles, () => titles.map((title) => make("li", {}, title)));
  fill(find("headings"), titles, () => [
    make("th", { scope: "col" }, t("Name")),
    ...titles.map((title, index) =>
      make("th", { scope: "col", class: "check", title, "aria-label": title }, `${index + 1}`),
    ),
    make("th", { scope: "col", "data-part": "points-heading" }, t("Points")),
    make("th", { scope: "col" }, t("Notes")),
  ]);
  const body = find<HTMLTableSectionElement>("rows");
  fill(
    body,
    rows.map(({ id }) => id),
    () => rows.map(() => make("tr")),
  );
  for (const [at, row] of rows.entries()) if (task) drawRow(context, body.rows[at], row, task);
}
