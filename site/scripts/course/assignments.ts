// The lessons that a student has been sent. Each is kept whole, apart from the student's edits.

import { MAIN, mediaOf, sameFiles, textsOf } from "../work/files";
import type { Portfolio } from "../work/portfolio";
import { fingerprint, type Lesson, readLesson } from "./folder";
import { isLesson } from "./roles";

const FOLDER = "task/";

/** `key` is what this browser keeps the lesson and its work under. It never changes. */
export type Kept = Lesson & { key: string };

/** A pass lasts until the teacher changes the check. */
export const passKey = ({ key, check }: Kept) => `${key}-${fingerprint(check)}`;

const partsOf = ({ published, starter, check }: Lesson) => [
  [...published].find(([name]) => /^task\.md$/i.test(name))?.[1],
  starter.get(MAIN),
  check,
];

/** Where one has no id, two of one title are the same if their task, starter or check alone differs. */
export function isSameLesson(one: Lesson, other: Lesson): boolean {
  if (one.id && other.id) return one.slug === other.slug;
  const differences = partsOf(one).filter((part, at) => part !== partsOf(other)[at]);
  return one.title === other.title && differences.length <= 1;
}

export async function keepLesson(portfolio: Portfolio, lesson: Lesson): Promise<Kept> {
  const { slug, title, published } = lesson;
  const same = keptLessons(portfolio).filter((each) => isSameLesson(each, lesson));
  const free = portfolio.work(FOLDER + slug) ? `own-${fingerprint(partsOf(lesson).join())}` : slug;
  const key = (same.find((each) => each.slug === slug) ?? same[0])?.key ?? free;
  const old = portfolio.work(FOLDER + key);
  if (!old || !sameFiles(await portfolio.filesOf(old), published)) {
    const [texts, media] = [textsOf(published), await portfolio.media.put(mediaOf(published))];
    portfolio.setWork(FOLDER + key, { name: title, texts, start: [], media, updated: Date.now() });
    await portfolio.release(old?.media ?? []);
  }
  return { ...lesson, key };
}

export async function keptLesson(portfolio: Portfolio, key: string): Promise<Kept | undefined> {
  const work = portfolio.work(FOLDER + key);
  return work && { ...readLesson(await portfolio.filesOf(work), work.name), key };
}

/** The latest first, without their pictures and sounds. */
export function keptLessons(portfolio: Portfolio): Kept[] {
  return portfolio
    .works()
    .filter(([key]) => key.startsWith(FOLDER))
    .map(([key, { name, texts }]) => ({ key, name, files: new Map(texts) }))
    .filter(({ files }) => isLesson(files) && files.has(MAIN)) // a backup may hold anything
    .map(({ key, name, files }) => ({ ...readLesson(files, name), key: key.slice(FOLDER.length) }));
}
