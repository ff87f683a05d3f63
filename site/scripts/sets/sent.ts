// The sets that a student has been sent. Each of the teacher's lessons is kept as a lone one is.

import { type Kept, keepLesson, keptLessons, passKey } from "../course/assignments";
import { t } from "../page/t";
import { linkFragment } from "../work/link";
import type { Portfolio } from "../work/portfolio";
import { studentsFolder, type TaskSet } from "./folder";
import { type StoredSet, storeSet } from "./stored";

const OWN = "task/";

export interface SentTask {
  slug: string;
  /** What the work on it is kept under. */
  key: string;
  title: string;
  passKey: string;
  isOurs: boolean;
}

export interface SentSet {
  id: string;
  title: string;
  tasks: SentTask[];
}

/** A later link of the same set replaces the list of tasks, and all work on them stays. */
export async function keepSet(portfolio: Portfolio, set: TaskSet): Promise<StoredSet> {
  const tasks = new Set<string>();
  for (const task of set.tasks)
    tasks.add(typeof task === "string" ? task : OWN + (await keepLesson(portfolio, task)).key);
  const stored = { ...set, tasks: [...tasks] };
  storeSet(portfolio, "sent", stored);
  return stored;
}

/** `titles` are those of our own lessons, by their slugs. */
export function describeSet(
  portfolio: Portfolio,
  set: StoredSet,
  titles: Record<string, string>,
  lessons: Kept[] = keptLessons(portfolio),
): SentSet {
  const describe = (task: string): SentTask => {
    const [isOurs, key] = [!task.startsWith(OWN), task.replace(OWN, "")];
    const own = isOurs ? undefined : lessons.find((each) => each.key === key);
    if (own) return { slug: own.slug, key, title: own.title, passKey: passKey(own), isOurs };
    const title = Object.hasOwn(titles, key) ? titles[key] : t("A task that is missing");
    return { slug: key, key, title, passKey: key, isOurs };
  };
  return { ...set, tasks: set.tasks.map(describe) };
}

export const keptSetFragment = (id: string) => `#tasks=${id}`;

export const setLinkFragment = (set: TaskSet) =>
  linkFragment({ name: set.title, files: studentsFolder(set) }, "set");

/** Keeps a set, and gives the fragment that opens it. Where nothing can be kept, that holds it all. */
export async function receiveSet(portfolio: Portfolio, set: TaskSet): Promise<string> {
  await keepSet(portfolio, set);
  return portfolio.lasting ? keptSetFragment(set.id) : setLinkFragment(set);
}
