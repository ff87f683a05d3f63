// Makes the files that a program has written into files of its project.

import limits from "../../../pygames/project/limits.json";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { type Changes, foldersOf, isFolder, isSame, splitSaved, textOf } from "../storage/tree";
import { toBytes } from "./encoding";
import { MOST_TEXT, type Texts, textsOf } from "./files";
import { readableSize, sizesOf } from "./sizes";

export interface Contents {
  files: Files;
  /** The empty folders, each with a slash at its end. */
  folders: string[];
  /** The files that are a run's doing: new ones, and starting files that only runs have changed. */
  made: string[];
}

/** No zip could bring such a name back. */
const isImpossible = (name: string) => /\p{Cc}|\\|^[a-z]:/iu.test(name);

/** The project after a run's changes, and a sentence for each change that it can't take. */
export function withWritten(before: Contents, start: Texts, changes: Changes) {
  const files = new Map(before.files);
  const [folders, made] = [new Set(before.folders), new Set(before.made)];
  const starting = new Map(start);
  const sizes = new Map(sizesOf(files));
  const sum = (names: Iterable<string>, except: string) =>
    [...names].reduce((total, name) => total + (name === except ? 0 : (sizes.get(name) ?? 0)), 0);
  const refusals: string[] = [];

  function refusal(name: string, size: number | undefined): string | undefined {
    if (name.endsWith(".py") && files.has(name) && !made.has(name)) {
      return t("Not saved: {name}. A run never changes or deletes your code.", { name });
    }
    if (size === undefined) return undefined;
    if (isImpossible(name)) return t("A project can't hold a file named “{name}”.", { name });
    const count = files.size + folders.size + (files.has(name) ? 0 : 1);
    if (sum(files.keys(), name) + size <= limits.bytes && count <= limits.files) return undefined;
    return t("Not saved: {name}. A project can have {size} and {count} files at most.", {
      name,
      size: readableSize(limits.bytes),
      count: limits.files,
    });
  }

  for (const [name, bytes] of changes) {
    const why = refusal(name, bytes?.length);
    if (why) {
      refusals.push(why);
    } else if (isFolder(name)) {
      if (bytes) folders.add(name);
      else folders.delete(name);
    } else {
      if (files.get(name) === starting.get(name)) made.add(name);
      if (!bytes) {
        files.delete(name);
        if (!starting.has(name)) made.delete(name);
        for (const folder of foldersOf(name)) if (!changes.has(folder)) folders.add(folder);
        continue;
      }
      const room =
        MOST_TEXT -
        sum(
          textsOf(files).map(([each]) => each),
          name,
        );
      files.set(name, (bytes.length <= room ? textOf(bytes) : undefined) ?? bytes);
      sizes.set(name, bytes.length);
    }
  }
  for (const folder of [...files.keys()].flatMap(foldersOf)) folders.delete(folder);
  return { files, folders: [...folders], made: [...made], refusals };
}

/**
 * Migrates a work's saved values, which held the files that its program had written, out of sight.
 * Returns the values alone, and the changes that bring the files into the project. The program read
 * its own version of a file, so that one gets the name, and a version of the student's is set aside.
 */
export function filesInSaved(saved: string, files: Files, start: Texts): [string, Changes] {
  const changes: Changes = new Map();
  try {
    const records = (JSON.parse(saved) as [string, string][]).map(([key, text]) => {
      if (!key.endsWith(":saved")) return [key, text];
      const record = JSON.parse(text);
      const [value, found] = splitSaved(record.value);
      for (const [name, bytes] of found) {
        const own = files.get(name);
        if (own !== undefined && own !== new Map(start).get(name) && !isSame(toBytes(own), bytes)) {
          changes.set(name.replace(/(\.[^./]*)?$/, " (before)$1"), toBytes(own));
        }
        changes.set(name, bytes);
      }
      return [key, JSON.stringify({ ...record, value })];
    });
    return [JSON.stringify(records), changes];
  } catch {
    return [saved, new Map()]; // a game may have sent the page anything to keep
  }
}
