// The buttons that take marks and feedback out of the book.

import { part } from "../../editor/parts";
import { t } from "../../page/t";
import { fileName } from "../../work/files";
import { saveAs, zip } from "../../work/save-as";
import { workOf } from "../book/register";
import { lessonOf } from "../book/tasks";
import { attempt, type Context, find } from "../context";
import type { Entry } from "../gallery/entry";
import { GalleryPanel } from "../gallery/panel";
import { openWork } from "../intake/opening";
import { csvFile } from "../lms/csv-file";
import { outcomeOf } from "../marks/score";
import type { Store } from "../settings";
import { say } from "../views/redrawing";
import { feedbackFiles } from "./returning";
import { taskSheet, termSheet } from "./spreadsheets";

function galleryEntries({ book, task, rows, python }: Context): Entry[] {
  return rows.flatMap((row) => {
    const work = task && workOf(row, task);
    const { fingerprint, error, results = [] } = work?.outcome ?? {};
    if (!task || !work || !fingerprint) return [];
    return {
      id: work.id,
      student: row.name,
      title: work.galleryTitle,
      task: task.scheme && task.title,
      hasHung: !!error && (!results.length || results.some(({ timedOut }) => timedOut)),
      async open(onStudent) {
        const opened = await openWork(python, book, work, {
          lesson: await lessonOf(book, task),
          use: "edit",
        });
        onStudent(opened.student);
        return opened;
      },
    };
  });
}

export function wireDownloads(context: Context, store: Store, isReading: () => boolean): void {
  const named = (...parts: string[]) =>
    fileName([context.classes.about.name, ...parts].join(" - "));
  let isReturning = false;
  find("marks-button").onclick = () => {
    const { task, rows } = context;
    if (task) saveAs(csvFile(taskSheet(rows, task)), `${named(task.title, t("marks"))}.csv`);
  };
  find("term-button").onclick = () =>
    saveAs(
      csvFile(termSheet(context.rows, context.book.register.tasks)),
      `${named(t("marks"))}.csv`,
    );
  find("return-button").onclick = () =>
    attempt("output-news", async () => {
      const { python, book, tasks, title } = context;
      const name = `${named(title, t("feedback"))}.zip`;
      const tell = (text: string) => say(find("return-news"), text);
      isReturning = true;
      context.draw();
      try {
        const files = await feedbackFiles(python, book, tasks, title, (done, count) =>
          tell(t("Writing feedback: {done} of {count}", { done, count })),
        );
        saveAs(zip(files), name);
        tell(
          t("{name} has one file for each student who has handed in. Students: {count}.", {
            name,
            count: files.size,
          }),
        );
      } finally {
        isReturning = false;
        context.draw();
      }
    });
  const gallery = new GalleryPanel(store, context.python, (id, galleryTitle) => {
    const work = context.book.tables.works.get(id);
    if (work) context.book.put("works", work, { galleryTitle });
  });
  context.onDraw(() => {
    const { register } = context.book;
    const isMarked = (tasks = register.tasks) =>
      !isReading() &&
      tasks.every(
        (task) =>
          (task.checks || !task.scheme?.check) &&
          register.worksFor(task).every((it) => outcomeOf(it, task)),
      );
    const hasWork = context.tasks.some((task) => register.worksFor(task).length);
    const isReady = hasWork && isMarked(context.tasks);
    find("outputs").hidden = !hasWork;
    find("marks-button").hidden = find("gallery").hidden = !context.task;
    find<HTMLButtonElement>("marks-button").disabled = !isReady;
    part<HTMLButtonElement>(find("worksheet-zone"), "pick").disabled = !isReady;
    find<HTMLButtonElement>("return-button").disabled = !isReady || isReturning;
    // A task whose checks can't run is written as not marked.
    find<HTMLButtonElement>("term-button").disabled = isReading() || !context.queue.isDone;
    gallery.show(isReady ? galleryEntries(context) : []);
  });
}
