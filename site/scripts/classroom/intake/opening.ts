// Opens one work as the project that is to be marked and played.

import { Failure } from "../../errors/failure";
import type { Files } from "../../loader/format";
import { t } from "../../page/t";
import { BACKUP_INDEX } from "../../project/backup";
import { toProject } from "../../project/contents";
import {
  besides,
  type Item,
  isScript,
  isZip,
  itemsOf,
  readAll,
  readNote,
  stem,
} from "../../project/items";
import { fold, isPrivate } from "../../project/limits";
import { type Project, type Python, readProject } from "../../project/reader";
import { hasSetting, withSettings } from "../../project/settings";
import { unzipped } from "../../project/unzip";
import { MAIN } from "../../work/files";
import { HAND_IN_HISTORY, HAND_IN_NOTE } from "../../work/save-as";
import type { Book } from "../book/book";
import type { Work } from "../book/records";
import type { Lesson } from "../lessons/lesson";

const MOST_LAYERS = 3; // of zips inside zips
const LONGEST_NAME = 100;

export interface Opened {
  files: Files;
  /** As it was handed in, before its script was renamed. */
  project: Project;
  /** These are as Hand in wrote them, and empty in work that came another way. */
  title: string;
  lesson: string;
  student: string;
  picture?: Item;
  history?: Item;
}

interface Opening {
  lesson?: Lesson;
  /** Marking takes every file. A gallery must not see those that are private. */
  use?: "whole" | "edit";
}

export const short = (value: unknown) =>
  typeof value === "string"
    ? value
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim()
        .slice(0, LONGEST_NAME)
    : "";

/** Also gives the name of the last zip that was opened. */
export async function innermost(items: Item[], name: string): Promise<[Item[], string]> {
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const shown = items.filter(({ path }) => !isPrivate(path));
    const zips = shown.filter(isZip);
    if (shown.some(isScript) || besides(items, BACKUP_INDEX)) break;
    if (!zips.length) throw new Failure(t("There is no Python file in it."));
    if (zips.length > 1) {
      const names = zips.map(({ path }) => path).join(", ");
      throw new Failure(
        t("It has several zips: {names}.", { names }),
        t("Give each a row of its own."),
      );
    }
    [items, name] = [await unzipped(zips[0]), stem(zips[0].path)];
  }
  return [items, name];
}

/** A check plays main.py. A script at the root takes that name, and the settings lead to any other. */
function asMain(found: Files, { main, kind }: Project, isKindChosen: boolean): Files {
  const entry = main.includes("/") ? main : MAIN;
  const others = [...found].filter(([name]) => name !== main && fold(name) !== MAIN);
  const files: Files = new Map([[entry, found.get(main) ?? ""], ...others]);
  const settings = { main: entry === MAIN ? "" : entry, ...(isKindChosen && { kind }) };
  const isNeeded = entry !== MAIN || isKindChosen || hasSetting(files, "main");
  return toProject(isNeeded ? withSettings(files, settings) : files);
}

export async function openWork(
  python: Python,
  book: Book,
  work: Work,
  { lesson, use = "whole" }: Opening,
): Promise<Opened> {
  const [all, name] = await innermost(itemsOf(await book.files(work.files)), work.name);
  const noted = besides(all, HAND_IN_NOTE) ?? [];
  const note = await readNote(noted, HAND_IN_NOTE);
  const { main, kind } = work.chosen;
  const project = await readProject(python, all, { use, name, main, kind, narrows: true });
  const own = asMain(await readAll(project.items), project, !!kind);
  // A lone script still needs the starter's pictures and helpers.
  const taken = new Set([MAIN, ...own.keys()].map(fold));
  const given = [...(lesson?.starter ?? [])].filter(([file]) => !taken.has(fold(file)));
  return {
    files: new Map([...own, ...given]),
    project,
    title: short(note.title),
    lesson: short(note.lesson),
    student: short(note.student),
    history: noted.find(({ path }) => path === HAND_IN_HISTORY),
    picture: noted.find(({ path }) => /^\.pygames\/picture\.\w+$/.test(path)),
  };
}
