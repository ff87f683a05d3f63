// The lessons and sets that a teacher adds as a link or as files.

import { fingerprint, lessonFromLink } from "../../course/folder";
import { handoutOf } from "../../course/handout";
import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { type Item, isScript, isZip, itemsOf, stem } from "../../project/items";
import { fold, isPrivate } from "../../project/limits";
import type { Python } from "../../project/reader";
import { unzipped } from "../../project/unzip";
import { isSetLink, SET_NOTE, setFromLink, setIn } from "../../sets/folder";
import { MAIN } from "../../work/files";
import { type Lesson, type Lessons, ownLesson, ownSet } from "./lesson";

const CHECK = "check.py";
const TASK_FOLDER = /(^|\/)practice\/[^/]+\/$/i;

async function lessonIn(python: Python, items: Item[], folder: string, name: string) {
  // To mark, the checks alone are enough.
  const lacking = ["task.md", MAIN]
    .map((each) => folder + each)
    .filter((each) => !items.some(({ path }) => fold(path) === fold(each)));
  const blanks = itemsOf(new Map(lacking.map((path) => [path, ""])));
  const { lesson, heldBack, builtSlug } = await handoutOf(
    python,
    [...items, ...blanks],
    name,
    folder,
  );
  const own = ownLesson(lesson, heldBack, builtSlug);
  // With no title to tell it by, next week's check.py must not take the place of this one.
  if (lacking.includes(`${folder}task.md`))
    own.slugs = [`own-${fingerprint(own.check)}`, builtSlug];
  return own;
}

/** Every folder with a check.py is a lesson, so a whole course can be added at once. */
export async function lessonsIn(python: Python, sent: Item[]): Promise<Lessons> {
  const [first, ...more] = sent;
  const lone = !more.length && isScript(first) ? [{ ...first, path: CHECK }] : sent;
  const items = !more.length && isZip(first) ? await unzipped(first) : lone;
  const isSet = items.some(({ path }) => path.endsWith(SET_NOTE));
  const set = isSet && (await setIn(python, items, stem(first.path)));
  if (set) return ownSet(set);
  const folders = items
    .filter(({ path }) => !isPrivate(path) && !path.includes("/site-packages/"))
    .flatMap(({ path }) => /^(.*\/|)(check\.py|task\.md)$/i.exec(path)?.[1] ?? [])
    .filter((folder, at, all) => all.indexOf(folder) === at)
    .sort(new Intl.Collator(undefined, { numeric: true }).compare)
    .filter(
      (folder, _, all) =>
        TASK_FOLDER.test(folder) ||
        !all.some((other) => other !== folder && folder.startsWith(other)),
    );
  if (!folders.length)
    throw new Failure(t("There is no check.py in it, so there is nothing to mark by."));
  const lessons: Lesson[] = [];
  for (const folder of folders) {
    // A practice task's address starts with its lesson's, so its name has that folder too.
    const path = [stem(first.path), ...folder.split("/").slice(0, -1)];
    const name = path.slice(TASK_FOLDER.test(folder) ? -3 : -1).join("/");
    lessons.push(await lessonIn(python, items, folder, name));
  }
  return { lessons };
}

export async function lessonsAt(link: string): Promise<Lessons> {
  if (isSetLink(link)) return ownSet(await setFromLink(link));
  if (/#\w+=/.test(link)) return { lessons: [ownLesson(await lessonFromLink(link))] };
  throw new Failure(
    t("This is not a lesson's link."),
    t("Copy it from Share in the playground, or add the lesson as a file."),
  );
}
