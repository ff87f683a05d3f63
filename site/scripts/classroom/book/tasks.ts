// A class's tasks, each with its own copy of a lesson.

import type { Files } from "../../loader/format";
import { t } from "../../page/t";
import { toProject } from "../../project/contents";
import { idOf, listingOf } from "../../work/history/contents";
import { newId } from "../../work/media";
import type { Lesson } from "../lessons/lesson";
import type { Book } from "./book";
import type { Task, Work } from "./records";
import { present } from "./register";

/** Changes whenever a mark could. Our starters differ between languages, so they don't count. */
export function versionOf({ check, starter, hidden, editable, number }: Lesson): string {
  const sorted = (files: Files) => listingOf(files).sort();
  return idOf(JSON.stringify(number ? check : [check, sorted(starter), sorted(hidden), editable]));
}

const nextPlace = (book: Book) =>
  Math.max(0, ...[...book.tables.tasks.values()].map(({ added }) => added)) + 1;

function blankTask(book: Book, title: string, slugs: string[]): Task {
  return { id: newId(), title, slugs, sets: [], added: nextPlace(book), criteria: [] };
}

/** Those that are not removed come first. */
export const allTasks = (book: Book) =>
  [...book.tables.tasks.values()].sort((a, b) => (a.removed ?? 0) - (b.removed ?? 0));

export const taskOf = (book: Book, { slugs }: Pick<Lesson, "slugs">) =>
  allTasks(book).find((task) =>
    task.scheme ? task.slugs.includes(slugs[0]) : slugs.includes(task.slugs[0]),
  );

/** A lesson that the class has already is replaced, and its work is marked again if it differs. */
export async function addTask(book: Book, lesson: Lesson): Promise<Task> {
  const { title, check, editable, heldBack, number } = lesson;
  const [starter, hidden] = await Promise.all(
    [lesson.starter, lesson.hidden].map((files) => book.keepFiles(files)),
  );
  const task = taskOf(book, lesson) ?? blankTask(book, title, []);
  const scheme = { version: versionOf(lesson), starter, hidden, check, editable, heldBack };
  return book.put("tasks", task, {
    title,
    scheme,
    slugs: [...new Set([...lesson.slugs, ...task.slugs])],
    number: number ? `${number}` : undefined,
    checks: scheme.version === task.scheme?.version ? task.checks : undefined,
    removed: undefined,
  });
}

/** For the work on a lesson that the teacher has yet to add or, with no slug, on none. */
export function uncheckedTask(book: Book, slug = "", title = ""): Task {
  const isIt = ({ scheme, slugs }: Task) => !scheme && (slugs[0] ?? "") === slug;
  const name = slug ? title || slug : t("Other work");
  return (
    present(allTasks(book)).find(isIt) ??
    book.put("tasks", blankTask(book, name, slug ? [slug] : []))
  );
}

/** The tasks move together, in the set's order. */
export function joinSet(book: Book, tasks: Task[], title: string): void {
  for (const task of tasks)
    if (!task.sets.includes(title))
      book.put("tasks", task, { sets: [...task.sets, title], added: nextPlace(book) });
}

export async function lessonOf(book: Book, task: Task): Promise<Lesson | undefined> {
  const { scheme, slugs, title, number } = task;
  if (!scheme) return undefined;
  const starter = toProject(await book.files(scheme.starter), Infinity);
  const hidden = await book.files(scheme.hidden);
  return { ...scheme, slugs, title, number, starter, hidden };
}

export function moveWorks(book: Book, works: Work[], to: Task): void {
  for (const work of works) book.put("works", work, { task: to.id, outcome: undefined });
}

/** A task with no checks ends there, and later hand-ins for it follow its work. */
export function moveAll(book: Book, from: Task, to: Task): void {
  if (from === to) return;
  const works = [...book.tables.works.values()].filter(({ task }) => task === from.id);
  moveWorks(book, works, to);
  if (from.scheme) return;
  book.put("tasks", to, {
    slugs: [...to.slugs, ...from.slugs],
    criteria: [...to.criteria, ...from.criteria],
    sets: [...new Set([...to.sets, ...from.sets])],
  });
  for (const handIn of book.tables.handIns.values()) {
    const { covers } = handIn;
    if (covers !== true && covers.includes(from.id))
      book.put("handIns", handIn, { covers: [...covers, to.id] });
  }
  book.erase("tasks", from.id);
}
