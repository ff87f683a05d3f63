// One file of feedback for each student, in a zip that Moodle can take.

import type { TaskFeedback } from "../../feedback/feedback";
import { feedbackFile } from "../../feedback/format";
import type { Files } from "../../loader/format";
import type { Python } from "../../project/reader";
import { mainOf, textsOf } from "../../work/files";
import type { Book } from "../book/book";
import type { Task } from "../book/records";
import { handInOf, type Row } from "../book/register";
import { lessonOf } from "../book/tasks";
import { openWork } from "../intake/opening";
import type { Lesson } from "../lessons/lesson";
import { feedbackPaths } from "../lms/feedback-zip";
import { errorText } from "../marks/notes";
import { reviewOf, scoreOf } from "../marks/score";
import { NoPython } from "../reading";
import { idsIn } from "../students/assigning";

/** Only this student's own work and marks go in. */
async function taskFeedback(python: Python, book: Book, row: Row, task: Task, lesson?: Lesson) {
  const { work, outcome, checks, criteria, points, total } = scoreOf(row, task);
  const opened =
    work &&
    (await openWork(python, book, work, { lesson }).catch((error) => {
      if (error instanceof NoPython) throw error;
      return undefined;
    }));
  const { comment, comments } = reviewOf(work);
  const fault = outcome?.error && errorText(outcome.error);
  const files = opened?.files ?? new Map();
  const feedback: TaskFeedback = {
    slug: opened?.lesson || (task.slugs[0] ?? ""),
    title: task.slugs.length ? task.title : opened?.title || task.title,
    files: textsOf(files),
    main: mainOf(files),
    points,
    total,
    checks: checks.map(({ title, passed, result, isOverridden }) => ({
      title,
      passed,
      isOverridden,
      message: passed || isOverridden ? "" : (result?.message ?? fault),
    })),
    criteria,
    comment,
    comments,
  };
  return feedback;
}

/** Moodle gives a student another number in each assignment, so that of the latest counts. */
function participantOf(row: Row, tasks: Task[]): string | undefined {
  const holding = new Set(tasks.map((task) => handInOf(row, task)));
  // A hand-in with no new work holds none of it, and may still be the latest.
  const isFor = (id: string) =>
    tasks.some((task) => row.works.get(task.id)?.some((it) => it.id === id));
  const handIns = row.handIns.filter((each) => holding.has(each) || each.repeats.some(isFor));
  return handIns.map(({ sender }) => idsIn(sender).participant).find(Boolean);
}

/** Of a whole course, a student gets only the tasks that they have worked on. */
export async function feedbackFiles(
  python: Python,
  book: Book,
  tasks: Task[],
  name: string,
  onProgress: (done: number, count: number) => void,
): Promise<Files> {
  const tasksOf = (row: Row) =>
    tasks.filter(
      (task) => row.works.has(task.id) || (handInOf(row, task)?.covers ?? true) !== true,
    );
  const rows = book.register.rows.filter((row) => tasksOf(row).length);
  const students = rows.map((row) => ({ name: row.name, participant: participantOf(row, tasks) }));
  const paths = feedbackPaths(students, `${name}.html`);
  const lessons = new Map<Task, Lesson | undefined>();
  for (const task of tasks) lessons.set(task, await lessonOf(book, task));
  const [files, time]: [Files, number] = [new Map(), Date.now()];
  for (const [at, row] of rows.entries()) {
    onProgress(at, rows.length);
    const parts: TaskFeedback[] = [];
    for (const task of tasksOf(row))
      parts.push(await taskFeedback(python, book, row, task, lessons.get(task)));
    files.set(paths[at], feedbackFile({ student: row.name, time, tasks: parts }));
  }
  return files;
}
