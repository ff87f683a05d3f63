// A set of tasks as a folder of lessons, in a link or a file. docs/sets.md has the format.

import { fingerprint, type Lesson, readLesson } from "../course/folder";
import { handoutOf } from "../course/handout";
import { LESSON_NOTE } from "../course/roles";
import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { checkCode, toProject } from "../project/contents";
import { besides, type Item, itemsOf, readAll, readNote, under } from "../project/items";
import { ask, type Python } from "../project/reader";
import { readLink } from "../work/link";

const FORMAT = 1;
export const SET_NOTE = "pygames-set.json";
/** A folder with this file stands for one of our lessons, whose slug the file holds. */
const OURS = "course-lesson.txt";
const NAME = /^[\w-]{1,80}$/;

/** A task that is a string is the slug of one of our lessons or practice tasks. */
export interface TaskSet<Own = Lesson> {
  id: string;
  title: string;
  tasks: (Own | string)[];
}

/** One of the teacher's lessons, as it goes into a set's folder. */
export interface Packed {
  title: string;
  files: Files;
}

export const slugOf = (task: Lesson | string) => (typeof task === "string" ? task : task.slug);

const damaged = (name: string) => new Failure(t("{name} is damaged.", { name }));

const dashed = (title: string) =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["task"]).slice(0, 6).join("-");

/** The students' note also lists the folders, so that their page needs no Python to find them. */
export function folderOf({ id, title, tasks }: TaskSet<Packed>, isForStudents: boolean): Files {
  const files: Files = new Map();
  // A lesson whose task.md has no title goes by its project's name, which is part of its slug.
  const titles: Record<string, string> = {};
  const folders = tasks.map((task, at) => {
    const isOurs = typeof task === "string";
    const folder = `${String(at + 1).padStart(2, "0")}-${isOurs ? task : dashed(task.title)}/`;
    for (const [name, content] of isOurs ? [[OURS, `${task}\n`]] : task.files)
      files.set(folder + name, content);
    if (!isOurs) titles[folder] = task.title;
    return folder;
  });
  const note = { format: FORMAT, id, title, titles, ...(isForStudents && { folders }) };
  return files.set(SET_NOTE, `${JSON.stringify(note)}\n`);
}

export const studentsFolder = (set: TaskSet) => {
  const pack = (task: Lesson | string) =>
    typeof task === "string" ? task : { title: task.title, files: task.published };
  return folderOf({ ...set, tasks: set.tasks.map(pack) }, true);
};

async function headOf(items: Item[], name: string) {
  const { id, title, titles, folders } = await readNote(items, SET_NOTE);
  const shown = typeof title === "string" && title.trim() ? title : name;
  return {
    id: typeof id === "string" && NAME.test(id) ? id : fingerprint(shown),
    title: shown,
    titleOf: (folder: string, otherwise: string) => String(Object(titles)[folder] ?? otherwise),
    folders: Array.isArray(folders) ? folders.map(String) : undefined,
  };
}

async function oursIn(items: Item[]): Promise<string | undefined> {
  const [content] = (await readAll(items.filter(({ path }) => path === OURS))).values();
  const slug = content && new TextDecoder().decode(content).trim();
  if (slug !== undefined && !NAME.test(slug)) throw damaged(OURS);
  return slug;
}

/** Undefined unless it is a set that was made for students, which opens with no Python. */
export async function studentsSet(all: Item[], name: string): Promise<TaskSet | undefined> {
  const items = besides(all, SET_NOTE);
  const { folders, titleOf, ...head } = await headOf(items ?? [], name);
  if (!items || !folders) return undefined;
  const tasks: TaskSet["tasks"] = [];
  for (const folder of folders) {
    const inside = under(items, folder);
    const ours = await oursIn(inside);
    if (!ours && !inside.some(({ path }) => path === LESSON_NOTE)) throw damaged(name);
    const found = await readAll(inside);
    checkCode(found);
    tasks.push(ours ?? readLesson(toProject(found), titleOf(folder, name)));
  }
  if (!tasks.length) throw damaged(name);
  return { ...head, tasks };
}

/** A teacher's folder of lessons, with each one's files as they are. Undefined for anything else. */
export async function teachersSet(python: Python, all: Item[], name: string) {
  if (!all.some(({ path }) => /\/(task\.md|course-lesson\.txt)$/i.test(path))) return undefined;
  const { root, folders } = await ask(python, "set", all, {});
  const items = under(all, `${root}`);
  const { id, title, titleOf } = await headOf(items, /([^/]+)\/$/.exec(root)?.[1] ?? name);
  const set: TaskSet<{ name: string; items: Item[] }> = { id, title, tasks: [] };
  for (const [folder, words] of folders as string[][]) {
    const inside = under(items, folder);
    set.tasks.push((await oursIn(inside)) ?? { name: titleOf(folder, words), items: inside });
  }
  return set.tasks.length ? set : undefined;
}

/** Reads the students' file or the teacher's folder. Undefined if it is no folder of lessons. */
export async function setIn(python: Python, items: Item[], name: string) {
  const sent = await studentsSet(items, name);
  const found = sent ? undefined : await teachersSet(python, items, name);
  if (!found) return sent;
  const set: TaskSet = { ...found, tasks: [] };
  for (const task of found.tasks) {
    const isOurs = typeof task === "string";
    set.tasks.push(isOurs ? task : (await handoutOf(python, task.items, task.name)).lesson);
  }
  return set;
}

export const isSetLink = (link: string) => /#set=/.test(link);

/** `link` is a whole address, or its fragment. */
export async function setFromLink(link: string): Promise<TaskSet> {
  const { name, files } = await readLink(/#set=(.*)$/s.exec(link)?.[1] ?? "");
  const set = await studentsSet(itemsOf(files), name);
  if (!set) throw damaged(name);
  return set;
}
