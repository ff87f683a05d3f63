// The card of marks: how far the marking is, and what can be done with the task in view.

import { t } from "../../page/t";
import { make } from "../../player/make";
import { listed } from "../../project/reader";
import type { Task } from "../book/records";
import { moveAll } from "../book/tasks";
import { type Context, find, viewOf } from "../context";
import { outcomeOf } from "../marks/score";
import { Grid, taskName } from "./grid";
import { button, fill, say } from "./redrawing";
import { drawStuck } from "./stuck";
import { drawTable } from "./table";

function drawProgress({ book, tasks, queue }: Context): void {
  const works = tasks.flatMap((task) =>
    book.register.worksFor(task).map((it) => outcomeOf(it, task)),
  );
  const [done, count] = [works.filter(Boolean).length, works.length];
  const progress = find<HTMLProgressElement>("progress");
  progress.hidden = done === count;
  progress.value = count ? done / count : 0;
  say(
    find("count"),
    count ? t("Marked: {done} of {count}", { done, count }) : t("No hand-ins yet."),
  );
  // Only the end is worth reading aloud.
  find("count").ariaBusy = `${!queue.isDone}`;
  const broken = tasks.flatMap(({ scheme, title }) => {
    const report = queue.broken.get(scheme?.version ?? "");
    return report ? { ...report, message: `${title}: ${report.message}` } : [];
  });
  const { message = "", hint = "" } = queue.trouble ?? broken[0] ?? {};
  find("trouble").hidden = !message;
  say(find("trouble-text"), `${message} ${hint}`.trim());
}

function move(context: Context, from: Task, to: Task): void {
  moveAll(context.book, from, to);
  context.show(viewOf(to));
}

/** Work that has no checks is offered to a lesson that has no work. */
function drawUnchecked(context: Context): void {
  const { task, book } = context;
  const { register } = book;
  const isEmpty = task?.scheme && !register.worksFor(task).length;
  const waiting = register.tasks.filter(
    (each) => isEmpty && !each.scheme && register.worksFor(each).length,
  );
  const isUnchecked = task && !task.scheme;
  fill(find("unchecked"), [task?.id, isUnchecked, waiting.map(({ id }) => id)], () => [
    isUnchecked &&
      make(
        "p",
        {},
        t("This work has no checks. Choose or add its lesson above, or mark it by hand."),
      ),
    ...waiting.map((from) =>
      button(
        t("Mark the work in “{title}” by this lesson", { title: from.title }),
        "button primary",
        () => move(context, from, task as Task),
      ),
    ),
  ]);
}

function drawTaskTools(context: Context): void {
  const { task, book } = context;
  const others = book.register.tasks.filter((each) => each !== task);
  const select = find<HTMLSelectElement>("move-all");
  find("task-tools").hidden = !task;
  select.hidden = !others.length;
  fill(
    select,
    others.map(({ id, title }) => id + title),
    () => [
      new Option(t("Move all of its work to…"), ""),
      ...others.map((each) => new Option(taskName(each), each.id)),
    ],
  );
  const target = others.find(({ id }) => id === select.value);
  find("move").hidden = !target;
  find("move").onclick = () => {
    select.value = "";
    if (task && target) move(context, task, target);
  };
  const names = listed(task?.scheme?.heldBack ?? []);
  say(
    find("held-back"),
    names && t("Not given to students, and not used to mark: {names}.", { names }),
  );
}

export function wireResults(context: Context): void {
  find("retry").onclick = () => {
    context.queue.broken.clear();
    context.queue.resume();
    context.draw();
  };
  find("move-all").onchange = () => context.draw();
  find("clear").onclick = () => {
    const { task } = context;
    if (!task) return;
    const offers = context.remove([["tasks", task]]);
    context.notice.show(t("“{name}” is removed.", { name: task.title }), { offers });
  };
  new Grid(context);
  context.onDraw(() => {
    find("results").hidden = !context.rows.length && !context.tasks.length;
    find("all-tasks").hidden = !context.view;
    say(find("view-title"), context.title);
    for (const draw of [drawProgress, drawUnchecked, drawTaskTools, drawStuck, drawTable])
      draw(context);
  });
  find("all-tasks").onclick = () => context.show("");
}
