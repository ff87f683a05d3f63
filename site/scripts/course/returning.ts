// Leads a file that a student has opened, on whichever page, back to the lesson that it is from.

import { Failure } from "../errors/failure";
import { isPageName } from "../feedback/kept";
import { t } from "../page/t";
import { readBackup } from "../project/backup";
import { type Item, itemOf, stem } from "../project/items";
import { unzipped } from "../project/unzip";
import type { Bytes } from "../work/encoding";
import { fileName, isScriptName } from "../work/files";
import { linkFragment } from "../work/link";
import type { Portfolio } from "../work/portfolio";
import { isSameLesson, keepLesson, keptLessons } from "./assignments";
import type { Lesson } from "./folder";
import { studentsZip } from "./handout";
import { isLesson } from "./roles";
import { type SavedWork, unmarkedWork, workInScript, workInZip } from "./saved-work";

const TIMEOUT = 20_000; // ms

/** At most one of these is there. */
export interface Arrival {
  backup?: Map<string, Bytes>;
  lesson?: Lesson;
  work?: SavedWork;
  /** For `openFeedback`, which reads it. */
  feedback?: File;
}

/** What a file says of its lesson. */
type Origin = Pick<SavedWork, "slug" | "title" | "lesson">;

/** Where lessons are, as seen from this page. */
export interface Places {
  /** The address that one of the site's lessons would have, or nothing if there can be none. */
  lesson(slug: string): string;
  /** The page for teachers' lessons. A packed course has none. */
  assignment?: string;
  /** The slugs of the site's lessons, by their titles. */
  slugs?: Record<string, string>;
}

/** From a page that is one folder below its language's home. */
export const placesOnSite = (slugs: Record<string, string>): Required<Places> => ({
  lesson: (slug) => `../learn/${slug}/`,
  assignment: "../assignment/",
  slugs,
});

/** What a zip says that it is. */
export async function arrivalIn(items: Item[], file: File): Promise<Arrival> {
  const backup = await readBackup(items, file.size);
  if (backup) return { backup };
  const lesson = await studentsZip(items, stem(file.name));
  return lesson ? { lesson } : { work: await workInZip(items, file.name) };
}

export async function readArrival(files: File[]): Promise<Arrival> {
  const [file] = files;
  if (files.length > 1) throw new Failure(t("Open one file at a time."));
  if (isScriptName(file.name)) return { work: await workInScript(file) };
  if (isPageName(file.name)) return { feedback: file };
  if (!/\.zip$/i.test(file.name)) {
    throw new Failure(t("Open takes a .py file, a .zip file or your teacher's feedback."));
  }
  const items = await unzipped(itemOf(file));
  const arrival = await arrivalIn(items, file);
  // A folder with a task.md is a teacher's, and must not pass for a student's work.
  const isFolder = isLesson(new Map(items.map(({ path }) => [path.replace(/^.*\//, ""), ""])));
  if (arrival.backup || arrival.lesson || arrival.work || isFolder) return arrival;
  return { work: await unmarkedWork(items, file.name) };
}

/** An earlier release's copy names no lesson, but the file has the lesson's title for its name. */
export function byItsName(portfolio: Portfolio, work: SavedWork, { slugs = {} }: Places) {
  if (work.slug) return work;
  const name = stem(work.name).replace(/ ?\(\d+\)$/, ""); // as a browser numbers a second download
  const known = [
    ...keptLessons(portfolio).map(({ title, key }) => [title, key]),
    ...Object.entries(slugs),
  ];
  const [title = "", slug = ""] = known.find(([each]) => fileName(each) === name) ?? [];
  return { ...work, title, slug };
}

/** The key of the teacher's lesson that this browser has for the work, if it has one. */
export function keptKey(portfolio: Portfolio, { slug, title, lesson }: Origin) {
  const kept = keptLessons(portfolio).filter((each) => !lesson || isSameLesson(each, lesson));
  const named = kept.find((each) => [each.key, each.slug, each.slugByStarter].includes(slug));
  // A lesson with no id gets another slug whenever its starter is changed.
  const titled = kept.filter((each) => each.title === title && slug.startsWith("own-"));
  return (named ?? (lesson ? kept[0] : titled.length === 1 ? titled[0] : undefined))?.key;
}

async function hasLesson(address: string, slug: string): Promise<boolean> {
  const html = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT) })
    .then((response) => response.text())
    .catch(() => "");
  // Some hosts answer every address with their home page.
  const page = new DOMParser().parseFromString(html, "text/html");
  return page.querySelector<HTMLElement>(".practice")?.dataset.lesson === slug;
}

/** An address that ends where one more `name=value` of its fragment can follow. */
export async function addressFor(portfolio: Portfolio, work: Origin, places: Places) {
  if (!work.slug.startsWith("own-") && !work.lesson) {
    const address = places.lesson(encodeURIComponent(work.slug));
    return address && (await hasLesson(address, work.slug)) ? `${address}#` : undefined;
  }
  if (!places.assignment) return undefined;
  // The file's copy never replaces this browser's, which may be newer, or the teacher's own.
  const key =
    keptKey(portfolio, work) ?? (work.lesson && (await keepLesson(portfolio, work.lesson)).key);
  return key && `${places.assignment}#kept=${key}&`;
}

/**
 * Goes to the work's lesson, and resolves to whether it could. The work travels as a project, so it
 * is not lost if that page never opens.
 */
export async function sendToLesson(portfolio: Portfolio, work: SavedWork, places: Places) {
  const address = work.slug && portfolio.lasting && (await addressFor(portfolio, work, places));
  if (!address) return false;
  const key = await portfolio.addFiles(work.name, work.files, work.made, work.history);
  if (!portfolio.lasting) return portfolio.destroy([key]).then(() => false);
  location.href = `${address}open=${key.replace("project/", "")}`;
  return true;
}

/** Why `sendToLesson` has stayed here. */
export function unreachable({ name, slug, title }: SavedWork): Failure {
  const hint = t("Go to the lesson, and press Open there.");
  if (!slug) return new Failure(t("{name} does not say which lesson it is from.", { name }), hint);
  const values = { name, title: title || slug };
  return new Failure(
    t("{name} is from the lesson “{title}”, which can't be opened from here.", values),
    hint,
  );
}

/** Goes to a teacher's lesson. */
export async function study(portfolio: Portfolio, lesson: Lesson, page: string): Promise<void> {
  const { key } = await keepLesson(portfolio, lesson);
  const fragment = portfolio.lasting
    ? `#kept=${key}`
    : await linkFragment({ name: lesson.title, files: lesson.published }, "lesson");
  const address = new URL(page + fragment, location.href).href;
  if (address === location.href) location.reload();
  else location.href = address;
}
