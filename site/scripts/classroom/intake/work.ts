// Opens one hand-in as the project that is to be marked and played.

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
  readAll,
  readNote,
  stem,
  under,
} from "../../project/items";
import { fold, isPrivate } from "../../project/limits";
import { type Project, type Python, readProject } from "../../project/reader";
import { hasSetting, withSettings } from "../../project/settings";
import { unzipped } from "../../project/unzip";
import { MAIN } from "../../work/files";
import { HAND_IN_NOTE } from "../../work/save-as";
import type { Lesson } from "../lessons";
import type { HandIn } from "./gather";

const MOST_LAYERS = 3; // of zips inside zips
const LONGEST_NAME = 100;

export interface Work {
  files: Files;
  /** As it was handed in, before its script was renamed. */
  project: Project;
  /** These are as Hand in wrote them, and empty in work that came another way. */
  title: string;
  lesson: string;
  picture?: Item;
}

interface Opening {
  lesson?: Lesson;
  /** Marking takes every file. A gallery must not see those that are private. */
  use?: "whole" | "edit";
  /** Hears the student's name early, so that work which can't be read still has it. */
  onStudent?(name: string): void;
}

const short = (value: unknown) =>
  typeof value === "string"
    ? value
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim()
        .slice(0, LONGEST_NAME)
    : "";

/** Also gives the name of the last zip that was opened. */
async function innermost({ items, name }: HandIn): Promise<[Item[], string]> {
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const shown = items.filter(({ path }) => !isPrivate(path));
    const zips = shown.filter(isZip);
    if (shown.some(isScript)) break;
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

/** A backup holds all of a student's work. With no lesson to look for, the newest project counts. */
async function fromBackup(items: Item[], lesson?: Lesson) {
  const { works } = await readNote(items, BACKUP_INDEX);
  const all = (Array.isArray(works) ? works.map(Object) : [])
    .filter(({ key }) => /^(project|lesson)\//.test(key))
    .sort((a, b) => b.updated - a.updated);
  const began = ({ start }: { start: unknown }) =>
    Array.isArray(start) && start.some((file) => file?.[1] === lesson?.starter.get(MAIN));
  const work = lesson
    ? (lesson.slugs.map((slug) => all.find(({ key }) => key === `lesson/${slug}`)).find(Boolean) ??
      all.find(({ name }) => name === lesson.title) ??
      all.find(began))
    : (all.find(({ key }) => `${key}`.startsWith("project/")) ?? all[0]);
  if (!work) throw new Failure(t("This backup has no work for this lesson."));
  const slug = /^lesson\/(.*)/.exec(work.key)?.[1];
  return { items: under(items, `${work.folder}/`), title: work.name, lesson: slug };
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
  handIn: HandIn,
  { lesson, use = "whole", onStudent }: Opening,
): Promise<Work> {
  const [all, name] = await innermost(handIn);
  const [backup, noted] = [besides(all, BACKUP_INDEX), besides(all, HAND_IN_NOTE) ?? []];
  const note = await readNote(noted, HAND_IN_NOTE);
  onStudent?.(short(note.student));
  const chosen = backup ? await fromBackup(backup, lesson) : { ...note, items: all };
  const { main, kind } = handIn.chosen;
  const project = await readProject(python, chosen.items, { use, name, main, kind, narrows: true });
  const own = asMain(await readAll(project.items), project, !!kind);
  // A lone script still needs the starter's pictures and helpers.
  const taken = new Set([MAIN, ...own.keys()].map(fold));
  const given = [...(lesson?.starter ?? [])].filter(([file]) => !taken.has(fold(file)));
  return {
    files: new Map([...own, ...given]),
    project,
    title: short(Object(chosen).title),
    lesson: short(Object(chosen).lesson),
    picture: noted.find(({ path }) => /^\.pygames\/picture\.\w+$/.test(path)),
  };
}
