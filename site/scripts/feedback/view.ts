// Draws feedback for a student to read. The file and the site's dialog both show this.

import { t } from "../page/t";
import { make } from "../player/make";
import { CodeView, drawComment } from "./code-view";
import type { Feedback, TaskFeedback } from "./feedback";

interface Options {
  /** The level of a task's heading. */
  level: 2 | 3;
  /** What the student can do about a task. */
  actions?(task: TaskFeedback): HTMLElement | undefined;
}

const readable = (number: number) =>
  number.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2 });

const outOf = (points: number, total: number) => `${readable(points)} / ${readable(total)}`;

const said = (text: string) => make("span", { dir: "auto" }, text);

export const readableTime = (time: number) =>
  new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: "long",
    timeStyle: "short",
  });

function drawCheck({ title, passed, message, isOverridden }: TaskFeedback["checks"][0]) {
  const sign = make("b", { class: passed ? "passed" : "failed", role: "img" }, passed ? "✓" : "✗");
  sign.setAttribute("aria-label", passed ? t("Passed") : t("Not passed"));
  const notes = [message, isOverridden && t("Your teacher decided this point.")].map((note) =>
    note ? make("small", { dir: "auto" }, note) : undefined,
  );
  return make("li", {}, sign, make("div", {}, said(title), ...notes));
}

function drawCriterion({ title, points, total }: TaskFeedback["criteria"][0]) {
  const mark = points === null ? t("Not marked yet") : outOf(points, total);
  return make("li", { class: "criterion" }, said(title), make("b", {}, mark));
}

/** The script that starts comes first. A file with no comment on it is folded away. */
function drawFiles({ files, main, comments }: TaskFeedback): HTMLElement[] {
  const shown = files
    .toSorted(([a], [b]) => Number(b === main) - Number(a === main))
    .map(([name, text]) => {
      const view = new CodeView(name, text);
      view.show(comments);
      const summary = make("summary", { translate: "no" }, name);
      const file = make("details", { class: "feedback-file" }, summary, view.element);
      file.open = name === main || comments.some((each) => each.file === name);
      return file;
    });
  const astray = comments
    .filter(({ file }) => !files.some(([name]) => name === file))
    .map(({ file, line, text }) => drawNote(`${file}:${line}\n${text}`));
  return [...astray, ...shown];
}

const drawNote = (text: string) => make("div", { class: "note" }, drawComment({ text }));

function drawTask(task: TaskFeedback, { level, actions }: Options): HTMLElement {
  const { title, points, total, checks, criteria, comment } = task;
  const marks = [...checks.map(drawCheck), ...criteria.map(drawCriterion)];
  return make(
    "section",
    { class: "feedback-task" },
    make(
      "header",
      {},
      make(`h${level}`, { dir: "auto" }, title),
      total > 0 && make("b", { class: "feedback-points" }, outOf(points, total)),
    ),
    !!comment.trim() && drawNote(comment),
    marks.length > 0 && make("ul", { class: "feedback-marks" }, ...marks),
    ...drawFiles(task),
    actions?.(task),
  );
}

export function drawFeedback({ time, tasks }: Feedback, options: Options): HTMLElement {
  const sum = (field: "points" | "total") => tasks.reduce((all, task) => all + task[field], 0);
  const hasTotal = tasks.length > 1 && sum("total") > 0;
  return make(
    "div",
    { class: "feedback" },
    make(
      "p",
      { class: "feedback-summary" },
      make("time", { class: "muted" }, readableTime(time)),
      hasTotal && make("b", {}, t("In all: {mark}", { mark: outOf(sum("points"), sum("total")) })),
    ),
    ...tasks.map((task) => drawTask(task, options)),
  );
}
