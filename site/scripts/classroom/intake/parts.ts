// Divides one student's files into a part for each task. A backup or a set has several.

import { MARKED } from "../../course/saving";
import { Failure } from "../../errors/failure";
import type { Files } from "../../loader/format";
import { t } from "../../page/t";
import { BACKUP_INDEX } from "../../project/backup";
import {
  besides,
  type Item,
  isScript,
  itemsOf,
  readAll,
  readNote,
  under,
} from "../../project/items";
import { isPrivate } from "../../project/limits";
import { MAIN } from "../../work/files";
import { idOf, listingOf } from "../../work/history/contents";
import { HAND_IN_HISTORY, HAND_IN_NOTE, PROJECT_NOTE } from "../../work/save-as";
import type { Lesson } from "../lessons/lesson";
import type { Arrival } from "./gather";
import { innermost, short } from "./opening";

export interface Part {
  /** The lesson that it names, if it names one. */
  slug: string;
  title: string;
  /** What is stored of it. */
  items: Item[];
  /** What shows whether it has changed. */
  essence: Item[];
}

export interface Parts {
  /** The name that the student typed. */
  typed: string;
  time?: number;
  parts: Part[];
  isBackup?: boolean;
  set?: { title: string; tasks: [slug: string, title: string][] };
}

/** Where work that names no lesson goes: the lesson in view, "other" work, or nowhere special. */
export type Target = Lesson | "other" | undefined;

interface Entry {
  key: string;
  name: unknown;
  folder: string;
  start: unknown;
  updated: number;
  history: unknown;
}

const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const timeIn = ({ time }: Record<string, unknown>) => (Number(time) > 0 ? Number(time) : undefined);

/** A backup's own projects are private, so one is taken only if it is what the teacher is after. */
function wantedProject(entries: Entry[], hasLessons: boolean, target: Target): Entry | undefined {
  const projects = entries
    .filter(({ key }) => key.startsWith("project/"))
    .sort((a, b) => b.updated - a.updated);
  if (typeof target !== "object") return target || !hasLessons ? projects[0] : undefined;
  if (entries.some(({ key }) => target.slugs.some((slug) => key === `lesson/${slug}`)))
    return undefined;
  const starter = target.starter.get(MAIN);
  return (
    projects.find(({ name }) => name === target.title) ??
    projects.find(({ start }) => starter && list(start).some((file) => list(file)[1] === starter))
  );
}

async function ofBackup(items: Item[], target: Target): Promise<Parts> {
  const index = await readNote(items, BACKUP_INDEX);
  const entries: Entry[] = list(index.works)
    .map(Object)
    .map((entry) => ({ ...entry, key: `${entry.key}` }));
  const lessons = entries.filter(({ key }) => /^lesson\/(?!embed-)/.test(key));
  const project = wantedProject(entries, lessons.length > 0, target);
  const parts = [...lessons, ...(project ? [project] : [])].map(
    ({ key, name, folder, history }) => {
      const [slug, title] = [short(/^lesson\/(.*)/.exec(key)?.[1]), short(name)];
      const essence = under(items, `${folder}/`);
      const note = new Map([[HAND_IN_NOTE, JSON.stringify({ format: 1, title, lesson: slug })]]);
      const past = items
        .filter(({ path }) => path === history)
        .map((it) => ({ ...it, path: HAND_IN_HISTORY }));
      return { slug, title, essence, items: [...essence, ...itemsOf(note), ...past] };
    },
  );
  const { title, tasks } = Object(index.set);
  const titled = (slug: string): [string, string] => [
    slug,
    short(entries.find(({ key }) => key.endsWith(`/${slug}`))?.name),
  ];
  const set = index.set
    ? { title: short(title), tasks: list(tasks).map(short).map(titled) }
    : undefined;
  return { typed: short(index.student), time: timeIn(index), parts, isBackup: !set, set };
}

/** Save on a lesson's page ends a lone script with the lesson's name. */
async function lessonInScript(items: Item[]): Promise<string | undefined> {
  if (items.length > 1 || !isScript(items[0])) return undefined;
  const [code] = (await readAll(items)).values();
  return MARKED.exec(new TextDecoder().decode(code).replaceAll("\r\n", "\n"))?.[1];
}

export async function partsOf({ items, name }: Arrival, target: Target): Promise<Parts> {
  try {
    const [all] = await innermost(items, name);
    const backup = besides(all, BACKUP_INDEX);
    if (backup) return await ofBackup(backup, target);
    const noteOf = (file: string) => readNote(besides(all, file) ?? [], file);
    const note = { ...(await noteOf(PROJECT_NOTE)), ...(await noteOf(HAND_IN_NOTE)) };
    const slug = short(note.lesson ?? (await lessonInScript(all)));
    const essence = all.filter(({ path }) => !isPrivate(path));
    const parts = [{ slug, title: short(note.title), items, essence }];
    return { typed: short(note.student), time: timeIn(note), parts };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // Its row says what is wrong, when it is marked.
    return { typed: "", parts: [{ slug: "", title: "", items, essence: items }] };
  }
}

const LARGEST = 500_000_000; // bytes

/** All of them, past a project's limits too, since most may be an environment that is left out. */
export async function filesOf({ items }: Part): Promise<Files> {
  if (items.reduce((sum, { size }) => sum + size, 0) > LARGEST)
    throw new Failure(t("It is too large to keep."));
  const files: Files = new Map();
  for (const { path, read } of items) files.set(path, await read());
  return files;
}

/** None for files that are past a project's limits, or damaged. */
export const printOf = ({ essence }: Part) =>
  readAll(essence).then(
    (files) => idOf(JSON.stringify(listingOf(files).sort())),
    () => undefined,
  );
