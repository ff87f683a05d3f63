// Carries files between a running program and the place that keeps them.

import type { Files } from "../loader/format";
import { t } from "../page/t";
import { MOST_FILES } from "../storage/disk";
import { MOST_BYTES } from "../storage/folder";
import { type Changes, FOLDER, treeOf } from "../storage/tree";
import type { Draft } from "../work/draft";
import { toBytes } from "../work/encoding";
import type { Portfolio } from "../work/portfolio";

/** The page's side of one run's files. */
export interface RunFiles {
  /** What earlier runs have left that is not among the project's files. */
  written: Changes;
  /** Keeps what the program has written. Resolves to a sentence for each thing that it could not. */
  take(changes: Changes): Promise<string[]>;
  /** What the student has changed since the last call. */
  edits(): Changes;
}

/** A running program goes on with the code that it started with. */
const isCode = (name: string) => /\.py$|^[^/]*\.html$/.test(name);

/** For a project or a lesson, where a written file is like any other. */
export function draftFiles(draft: Draft, onTaken: (before: Files) => void): RunFiles {
  let known = new Map(draft.files);
  return {
    written: new Map(draft.folders.map((name) => [name, FOLDER])),
    async take(changes) {
      const before = draft.files;
      await draft.refresh();
      const refusals = draft.takeWritten(changes);
      for (const name of changes.keys()) {
        const content = draft.files.get(name);
        if (content === undefined) known.delete(name);
        else known.set(name, content);
      }
      onTaken(before);
      return refusals;
    },
    edits() {
      const changes: Changes = new Map();
      for (const name of new Set([...known.keys(), ...draft.files.keys()])) {
        const content = draft.files.get(name);
        if (isCode(name) || content === known.get(name)) continue;
        changes.set(name, content === undefined ? null : toBytes(content));
      }
      known = new Map(draft.files);
      return changes;
    },
  };
}

/** For a shared game that is only played. */
export async function guestFiles(
  portfolio: Portfolio,
  key: string,
  files: Files,
): Promise<RunFiles> {
  const [store, shipped] = [portfolio.writtenFiles(key), treeOf(files)];
  const written = await store.read();
  return {
    written,
    async take(changes) {
      // The frame's own limits bind only an honest program.
      const all = [...new Map([...written, ...changes]).values()].filter((bytes) => !!bytes);
      const size = all.reduce((sum, bytes) => sum + bytes.length, 0);
      if (size > MOST_BYTES || all.length > MOST_FILES) return [];
      for (const [name, bytes] of changes) written.set(name, bytes);
      return store.write(changes, shipped).then(
        () => [],
        () => [t("This browser is not saving the game's files: its storage is blocked or full.")],
      );
    },
    edits: () => new Map(),
  };
}
