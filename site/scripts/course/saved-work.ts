// Reads back the files that saving.ts and Hand in write.

import type { Files } from "../loader/format";
import { checkCode, toProject } from "../project/contents";
import { historyIn } from "../project/history-file";
import { besides, type Item, itemOf, parseNote, readAll, readNote } from "../project/items";
import { isPrivate } from "../project/limits";
import { filesOf } from "../project/opening";
import { fromBase64 } from "../work/encoding";
import { MAIN } from "../work/files";
import type { Archive } from "../work/history/store";
import { pairs } from "../work/link";
import { HAND_IN_NOTE, PROJECT_NOTE } from "../work/save-as";
import { type Lesson, readLesson } from "./folder";
import { LESSON_COPY, MARKED, unmarked } from "./saving";

export interface SavedWork {
  /** The name of the file that it came in. */
  name: string;
  files: Files;
  /** The files that are a run's doing. */
  made: string[];
  /** These are empty if the file doesn't say. */
  slug: string;
  title: string;
  lesson?: Lesson;
  /** Only a hand-in has one. */
  history?: Archive;
}

export async function workInScript(file: File): Promise<SavedWork> {
  const [[name, bytes]] = await readAll([itemOf(file)]);
  checkCode([[name, bytes]]);
  const code = String(toProject(new Map([[MAIN, bytes]])).get(MAIN));
  const files = new Map([[MAIN, unmarked(code)]]);
  return { name, files, made: [], slug: MARKED.exec(code)?.[1] ?? "", title: "" };
}

/** Undefined unless the zip says which lesson it is from. */
export async function workInZip(all: Item[], name: string): Promise<SavedWork | undefined> {
  for (const path of [HAND_IN_NOTE, PROJECT_NOTE]) {
    const items = besides(all, path) ?? [];
    const { lesson: slug, title, made } = await readNote(items, path);
    if (!slug) continue;
    const files = await visibleFiles(items);
    return {
      name,
      files,
      made: Array.isArray(made) ? made.map(String) : [],
      slug: String(slug),
      title: String(title ?? ""),
      lesson: await lessonIn(items, files),
      history: await historyIn(items),
    };
  }
  return undefined;
}

/** Any zip with a main.py, such as an earlier release's "Download my code". */
export async function unmarkedWork(all: Item[], name: string): Promise<SavedWork | undefined> {
  const items = all.some(({ path }) => path === MAIN) ? all : besides(all, MAIN);
  return items && { name, files: await visibleFiles(items), made: [], slug: "", title: "" };
}

const visibleFiles = (items: Item[]) =>
  filesOf(
    items.filter(({ path }) => !isPrivate(path)),
    MAIN,
  );

async function lessonIn(items: Item[], files: Files): Promise<Lesson | undefined> {
  const [content] = (await readAll(items.filter(({ path }) => path === LESSON_COPY))).values();
  if (!content) return undefined;
  try {
    const { name, texts, media } = parseNote(LESSON_COPY, new TextDecoder().decode(content));
    const published: Files = new Map(pairs(texts as unknown[][]));
    for (const [file, base64] of media as [string, string | null][]) {
      const bytes = base64 === null ? files.get(file) : fromBase64(base64);
      if (bytes !== undefined) published.set(file, bytes);
    }
    return readLesson(toProject(published), String(name));
  } catch {
    return undefined; // the work itself is whole, and opens as that of an unknown lesson does
  }
}
