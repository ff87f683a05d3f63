// One game that is offered to the gallery, and the title that it gets.

import type { Files } from "../../loader/format";
import { t } from "../../page/t";
import type { Item } from "../../project/items";
import type { LeftOut } from "../../project/reader";
import { MAIN } from "../../work/files";
import { wordsOf } from "../lms/people";

export interface Game {
  files: Files;
  /** As the student named the work, or else empty. */
  title: string;
  picture?: Item;
  project: { leftOut: LeftOut };
}

export interface Entry {
  /** Different for each entry, and for each version of a student's work. */
  id: string;
  student: string;
  /** The title that the teacher has given it. */
  title?: string;
  /** The title of the lesson that it was made for. */
  task?: string;
  /** Such a game is not played to take its picture. */
  hasHung?: boolean;
  /** Gives no private files. `onStudent` hears the name that the student typed, if there is one. */
  open(onStudent: (name: string) => void): Promise<Game>;
}

/** What a title is chosen from. */
export interface Naming {
  titles: string[];
  names: string[];
}

export async function openEntry(entry: Entry): Promise<{ game: Game; naming: Naming }> {
  const names = [entry.student];
  const game = await entry.open((name) => names.push(name));
  const inCode = /\btitle\s*[=(]\s*(["'])(.{1,80}?)\1/i.exec(`${game.files.get(MAIN)}`)?.[2] ?? "";
  const titles = [game.title === entry.task ? "" : game.title, inCode].filter(Boolean);
  return { game, naming: { titles, names } };
}

/** Whether the title gives away one of these names, as "Ada's maze" does. */
export function tellsName(title: string, names: string[]): boolean {
  // The digits of a username such as ada07 are no part of the name.
  const words = (text: string) => wordsOf(text.replace(/\d/g, " "));
  const parts = names.flatMap(words).filter(({ length }) => length > 1);
  const found = [...words(title), ...words(title.replace(/['’]/g, " "))];
  return found.some((word) => parts.some((part) => word === part || word === `${part}s`));
}

/** The title of a game that the teacher has not named. */
export const ownTitle = ({ task }: Entry, { titles, names }: Naming, hasNames: boolean) =>
  titles.find((title) => hasNames || !tellsName(title, names)) ?? (task || t("A game"));
