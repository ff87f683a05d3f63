// What a class is marked by: one of our lessons, or the teacher's own.

import type { Lesson as Folder } from "../../course/folder";
import type { Files } from "../../loader/format";
import type { LeftOut } from "../../project/reader";

export interface Lesson {
  /** What a hand-in for it may call it. */
  slugs: string[];
  title: string;
  /** Only ours have one. That of lesson 2's first practice task is "2.1". */
  number?: number | string;
  starter: Files;
  /** Files that it runs with, and that a student doesn't see. */
  hidden: Files;
  /** Empty if it is marked only by hand. */
  check: string;
  editable: string[];
  heldBack: LeftOut;
}

/** What the teacher has added at once. Only a set has a title. A text is the slug of one of ours. */
export interface Lessons {
  title?: string;
  lessons: (Lesson | string)[];
}

export function ownLesson(folder: Folder, heldBack: LeftOut = [], ...otherSlugs: string[]): Lesson {
  const { slug, slugByStarter, title, starter, hidden, check, editable } = folder;
  const slugs = [slug, slugByStarter, ...otherSlugs];
  return { slugs, title, starter, hidden, check, editable, heldBack };
}

export const ownSet = ({
  title,
  tasks,
}: {
  title: string;
  tasks: (Folder | string)[];
}): Lessons => ({
  title,
  lessons: tasks.map((task) => (typeof task === "string" ? task : ownLesson(task))),
});
