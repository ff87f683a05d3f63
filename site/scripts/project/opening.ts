// Opens a zip for the editor.

import type { Files } from "../loader/format";
import { HAND_IN_NOTE, PROJECT_NOTE } from "../work/save-as";
import { checkCode, toProject } from "./contents";
import { type Item, readAll, readNote } from "./items";
import { isPrivate } from "./limits";

/** A work in the editor starts with its main.py or, with none, with its first script. */
export async function filesOf(items: Item[], main: unknown): Promise<Files> {
  const found = await readAll(items.toSorted((a, b) => +(b.path === main) - +(a.path === main)));
  checkCode(found);
  return toProject(found);
}

/** A zip that the editor wrote holds just a project's files, so it needs no reader. */
export async function ownZip(all: Item[]): Promise<Files | undefined> {
  // A .gitignore or the like shows that someone has unpacked it, worked in it and zipped it again.
  if (all.some(({ path }) => isPrivate(path) && !path.startsWith(".pygames/"))) return undefined;
  for (const note of [PROJECT_NOTE, HAND_IN_NOTE]) {
    if (!all.some(({ path }) => path === note)) continue;
    return filesOf(
      all.filter(({ path }) => !isPrivate(path)),
      (await readNote(all, note)).main,
    );
  }
  return undefined;
}
