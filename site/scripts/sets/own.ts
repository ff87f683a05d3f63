// The lessons and sets that a teacher is writing in this browser.

import { readLesson } from "../course/folder";
import { type Handout, handoutOf, withId } from "../course/handout";
import { isLesson } from "../course/roles";
import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { itemsOf } from "../project/items";
import type { Python } from "../project/reader";
import { MAIN } from "../work/files";
import { isProject, type Portfolio } from "../work/portfolio";
import type { TaskSet } from "./folder";
import { type StoredSet, storedSets } from "./stored";

export interface OwnLesson {
  /** Its project's. */
  key: string;
  title: string;
  updated: number;
  /** All of its project, with the answer. */
  files(): Promise<Files>;
  /** What students get, with the slug that their hand-ins carry. */
  read(python: Python): Promise<Handout>;
}

export interface OwnSet extends StoredSet {
  read(python: Python): Promise<TaskSet>;
}

/** The latest first. Listing them starts no Python. */
export function ownLessons(portfolio: Portfolio): OwnLesson[] {
  return portfolio.works().flatMap(([key, work]) => {
    const texts: Files = new Map(work.texts);
    if (!isProject(key) || !isLesson(texts) || !texts.has(MAIN)) return [];
    const files = async () => withId(await portfolio.filesOf(work), key);
    const read = async (python: Python) => handoutOf(python, itemsOf(await files()), work.name);
    return { key, title: readLesson(texts, work.name).title, updated: work.updated, files, read };
  });
}

/** Rejects if one of its lessons has been deleted, since to pass over that would hide a task. */
export async function mapOwn<Own>(
  portfolio: Portfolio,
  { id, title, tasks }: StoredSet,
  convert: (lesson: OwnLesson) => Promise<Own>,
): Promise<TaskSet<Own>> {
  const lessons = ownLessons(portfolio);
  const set: TaskSet<Own> = { id, title, tasks: [] };
  for (const [at, task] of tasks.entries()) {
    const lesson = lessons.find(({ key }) => key === task);
    if (isProject(task) && !lesson) {
      throw new Failure(
        t("Task {number} of “{title}” is no longer in this browser.", { number: at + 1, title }),
        t("Bring it back under Projects in the playground, or take it out of the set."),
      );
    }
    set.tasks.push(lesson ? await convert(lesson) : task);
  }
  return set;
}

/** The latest first. Listing them starts no Python. */
export const ownSets = (portfolio: Portfolio): OwnSet[] =>
  storedSets(portfolio, "mine").map((set) => ({
    ...set,
    read: (python) => mapOwn(portfolio, set, async (each) => (await each.read(python)).lesson),
  }));
