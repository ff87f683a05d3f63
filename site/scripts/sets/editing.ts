// A teacher's set on its way out of this browser, and back into it.

import { readLesson } from "../course/folder";
import { copyToEdit, withId } from "../course/handout";
import type { Files } from "../loader/format";
import type { Item } from "../project/items";
import { filesOf } from "../project/opening";
import { type Python, readProject } from "../project/reader";
import { MAIN, sameFiles } from "../work/files";
import { newId } from "../work/media";
import type { Portfolio } from "../work/portfolio";
import { folderOf, studentsSet, type TaskSet, teachersSet } from "./folder";
import { mapOwn, ownLessons } from "./own";
import { type StoredSet, storeSet } from "./stored";

/** With the answers, as `pygames build` takes it. */
export async function teachersFolder(portfolio: Portfolio, set: StoredSet): Promise<Files> {
  const pack = await mapOwn(portfolio, set, async ({ title, files }) => ({
    title,
    files: await files(),
  }));
  return folderOf(pack, false);
}

/** Each lesson becomes a project, unless one has just these files already. */
async function adopt(portfolio: Portfolio, set: TaskSet<{ name: string; files: Files }>) {
  const known = await Promise.all(
    ownLessons(portfolio).map(async ({ key, files }) => ({ key, files: await files() })),
  );
  const tasks = new Set<string>();
  for (const task of set.tasks) {
    if (typeof task === "string") tasks.add(task);
    else {
      const same = known.find(({ key, files }) => sameFiles(files, withId(task.files, key)));
      tasks.add(same?.key ?? (await portfolio.addFiles(task.name, task.files)));
    }
  }
  storeSet(portfolio, "mine", { ...set, tasks: [...tasks] });
  return set.id;
}

/**
 * Makes a folder of lessons one of this browser's sets, and resolves to its id. The students' file
 * becomes another set, of other lessons. Undefined if `items` are no folder of lessons.
 */
export async function openToEdit(
  portfolio: Portfolio,
  python: Python,
  items: Item[],
  name: string,
): Promise<string | undefined> {
  const sent = await studentsSet(items, name);
  if (sent) {
    const tasks = sent.tasks.map((task) =>
      typeof task === "string" ? task : { name: task.title, files: copyToEdit(task) },
    );
    return adopt(portfolio, { id: newId(), title: sent.title, tasks });
  }
  const found = await teachersSet(python, items, name);
  if (!found) return undefined;
  const tasks = [];
  for (const task of found.tasks) {
    if (typeof task === "string") tasks.push(task);
    else {
      const choices = { use: "edit", name: task.name, isRoot: true } as const;
      const files = await filesOf((await readProject(python, task.items, choices)).items, MAIN);
      tasks.push({ name: readLesson(files, task.name).title, files });
    }
  }
  return adopt(portfolio, { ...found, tasks });
}
