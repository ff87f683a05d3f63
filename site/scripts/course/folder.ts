// Sorts a lesson's files by their names, so that its page needs no Python to show it.
// docs/course.md has the format.

import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { toProject } from "../project/contents";
import { parseNote } from "../project/items";
import { fold } from "../project/limits";
import { withSettings } from "../project/settings";
import { toBytes } from "../work/encoding";
import { MAIN } from "../work/files";
import { readLink } from "../work/link";
import { ANSWER, CHECK, isLesson, LESSON_NOTE, TASK, WORDS } from "./roles";
import { readTask, type Task } from "./task";

export interface Lesson {
  /** The teacher's project gives it one. A lesson from a plain folder may have none. */
  id: string;
  /** What a hand-in calls it: a hash of its title and its id or, with no id, its starter. */
  slug: string;
  /** What it would be called with no id. */
  slugByStarter: string;
  /** The data files that are the student's to edit. */
  editable: string[];
  title: string;
  /** In the language that was asked for, if the lesson has it. */
  task: Task;
  starter: Files;
  /** Files that the program needs and the student doesn't see. */
  hidden: Files;
  check: string;
  /** For each file that the answer replaces or adds, its name in the folder. */
  answerNames: Map<string, string>;
  /** All that a student may be given. */
  published: Files;
}

const textOf = (content: string | Uint8Array = "") =>
  typeof content === "string" ? content : new TextDecoder().decode(content);

const spelt = (name: string) => (/^main\.(py|html)$/i.test(name) ? fold(name) : name);

/** FNV-1a. The browser's own digests need https, which a classroom's server may lack. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of toBytes(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** `untitled` is the title of a task.md that has none. */
export function readLesson(
  folder: Files,
  untitled: string,
  language = document.documentElement.lang,
): Lesson {
  if (!isLesson(folder)) throw new Failure(t("This is not a lesson: it has no task.md."));
  const files: Files = new Map([...folder].map(([name, content]) => [spelt(name), content]));
  if (!files.has(MAIN)) {
    throw new Failure(
      t("A lesson needs a main.py for the student to start from. It may be empty."),
    );
  }
  const script = textOf(files.get(MAIN));
  const [starter, hidden, published]: Files[] = [new Map(), new Map(), new Map()];
  const [tasks, answerNames] = [new Map<string, string>(), new Map<string, string>()];
  let check = "";
  for (const [name, content] of files) {
    const [inAnswer, inTask] = [ANSWER.exec(name), TASK.exec(name)];
    if (inAnswer) answerNames.set(spelt(inAnswer[1] ?? MAIN), name);
    if (inAnswer) continue;
    published.set(name, content);
    if (inTask) tasks.set(fold(inTask[1] ?? ""), textOf(content));
    else if (CHECK.test(name)) check = textOf(content);
    else if (name !== LESSON_NOTE) (WORDS.test(name) ? hidden : starter).set(name, content);
  }
  const original = tasks.get("") ?? "";
  const firstTitle = readTask(original, untitled).title;
  const task = readTask(tasks.get(fold(language)) ?? original, firstTitle, original);
  const note = parseNote(LESSON_NOTE, textOf(files.get(LESSON_NOTE) ?? "{}"));
  const id = typeof note.id === "string" ? note.id : "";
  const [slug, slugByStarter] = [id || script, script].map(
    (each) => `own-${fingerprint(`${firstTitle}\n${each}`)}`,
  );
  const editable = Array.isArray(note.editable) ? note.editable.map(String) : [];
  const title = task.title.replaceAll("`", "");
  const runsWith =
    typeof note.kind === "string" ? withSettings(hidden, { kind: note.kind }) : hidden;
  return {
    id,
    slug,
    slugByStarter,
    editable,
    title,
    task,
    starter,
    hidden: runsWith,
    check,
    answerNames,
    published,
  };
}

/** `link` is a whole address, or its fragment. */
export async function lessonFromLink(link: string): Promise<Lesson> {
  const { name, files } = await readLink(/#\w+=(.*)$/s.exec(link)?.[1] ?? "");
  return readLesson(toProject(files), name);
}
