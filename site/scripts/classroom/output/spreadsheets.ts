// The marks as rows of cells: those of one task, and those of the term.

import type { Task } from "../book/records";
import { handInOf, present, type Row } from "../book/register";
import { withError } from "../marks/notes";
import { reviewOf, scoreOf, stateNames, totalOf } from "../marks/score";

type Cells = (string | number)[];

const IDS = { email: "email", idNumber: "id number", username: "username", canvas: "Canvas ID" };

/** A spreadsheet's tools need every heading to differ. */
const distinct = (titles: string[], taken: string[]) =>
  titles.map((title, index) =>
    [...taken, ...titles.slice(0, index)].includes(title) ? `${title} (${index + 1})` : title,
  );

/** In local time, as a spreadsheet reads it: 2026-03-14 09:05. */
const stamp = (time?: number) => (time ? new Date(time).toLocaleString("sv").slice(0, 16) : "");

/** Any criteria come after the columns that every task has. */
export function taskSheet(rows: Row[], task: Task): Cells[] {
  const [checks, criteria] = [task.checks ?? [], present(task.criteria)];
  const titles = distinct(
    [...checks, ...criteria].map(({ title }) => title),
    ["name", "passed", "total", "error"],
  );
  const lines = rows.map((row) => {
    const score = scoreOf(row, task);
    const passed = score.checks.map((check) => Number(check.passed));
    const given = score.criteria.map(({ points }) => points ?? "");
    const error = score.work ? withError(row, task, score) : stateNames()[score.state];
    const shown = (cell: number) => (score.state === "missing" ? "" : cell);
    const count = passed.filter(Boolean).length;
    return [row.name, shown(count), passed.length, ...passed.map(shown), error, ...given];
  });
  return [["name", "passed", "total", ...titles.toSpliced(checks.length, 0, "error")], ...lines];
}

/** A row for each student. The points of all tasks stand together, then the times, then the notes. */
export function termSheet(rows: Row[], tasks: Task[]): Cells[] {
  const own = ["name", ...Object.values(IDS), "points", "total"];
  const titles = distinct(
    tasks.map(({ title }) => title),
    own,
  );
  const lines = rows.map((row) => {
    const scores = tasks.map((task) => scoreOf(row, task));
    const { points, total } = totalOf(row, tasks);
    const notes = scores.map((score, at) =>
      [
        `${stateNames()[score.state]}.`,
        score.work && withError(row, tasks[at], score),
        reviewOf(score.work).comment,
      ]
        .filter(Boolean)
        .join(" "),
    );
    return [
      row.name,
      ...Object.keys(IDS).map((kind) => row.student?.ids[kind] ?? ""),
      points,
      total,
      ...scores.map((score) => (score.state === "missing" ? "" : score.points)),
      ...tasks.map((task) => stamp(handInOf(row, task)?.time)),
      ...notes,
    ];
  });
  const headings = ["", ": time", ": notes"].flatMap((end) => titles.map((title) => title + end));
  return [[...own, ...headings], ...lines];
}
