// Carries files between a running program and the place that keeps them.

import type { Files } from "../loader/format";
import { t } from "../page/t";
import { MOST_FILES } from "../storage/disk";
import type { BrowserFiles } from "../storage/file-store";
import { MOST_BYTES } from "../storage/folder";
import { type Changes, FOLDER, treeOf } from "../storage/tree";
import type { Draft } from "../work/draft";
import { toBytes } from "../work/encoding";
import { explain } from "../work/explain";

/** The page's side of one run's files. */
export interface RunFiles {
  /** What earlier runs have left that is not among the project's files. */
  readonly written: Changes;
  /** Keeps what the program has written. */
  take(changes: Changes): void;
  /** Resolves once all that it has taken is in place for the next run. */
  finish(): Promise<void>;
  /** What the student has changed since the last call. */
  edits(): Changes;
}

/** Is given a sentence about something that could not be kept. */
type Complain = (sentence: string) => void;

/** Two tabs take turns to save a work, each once the other has been quiet for this long. */
const QUIET = 1000; // ms

/** A running program goes on with the code that it started with. */
const isCode = (name: string) => /\.py$|^[^/]*\.html$/.test(name);

/** For a project or a lesson, where a written file is like any other. */
export class DraftFiles implements RunFiles {
  readonly written: Changes;
  /** The project's files, as the program has them. */
  private known: Files;
  private waiting: Changes = new Map();
  private saving = Promise.resolve();
  private takenAt = -Infinity;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private draft: Draft,
    private onSaved: (before: Files) => void,
    private complain: Complain,
  ) {
    this.written = new Map(draft.folders.map((name) => [name, FOLDER]));
    this.known = new Map(draft.files);
  }

  take(changes: Changes): void {
    for (const [name, bytes] of changes) this.waiting.set(name, bytes);
    const isBusy = performance.now() - this.takenAt < QUIET;
    this.takenAt = performance.now();
    // A program that writes all the time would soon save over a key pressed in another tab.
    if (isBusy) this.saveWhenQuiet();
    else void this.finish();
  }

  finish(): Promise<void> {
    clearTimeout(this.timer);
    this.saving = this.saving
      .then(() => this.save())
      .catch((error) => this.complain(explain(error)));
    return this.saving;
  }

  edits(): Changes {
    const { files } = this.draft;
    const changes: Changes = new Map();
    for (const name of new Set([...this.known.keys(), ...files.keys()])) {
      const content = files.get(name);
      if (isCode(name) || content === this.known.get(name)) continue;
      changes.set(name, content === undefined ? null : toBytes(content));
      this.waiting.delete(name);
    }
    this.known = new Map(files);
    return changes;
  }

  private saveWhenQuiet(): void {
    clearTimeout(this.timer);
    const left = this.draft.heardAt + QUIET - performance.now();
    if (left > 0) this.timer = setTimeout(() => this.saveWhenQuiet(), left);
    else void this.finish();
  }

  private async save(): Promise<void> {
    const { draft, waiting: changes } = this;
    if (!changes.size) return;
    this.waiting = new Map();
    const before = draft.files;
    await draft.refresh();
    const [refusal] = draft.takeWritten(changes);
    for (const name of changes.keys()) {
      const content = draft.files.get(name);
      if (content === undefined) this.known.delete(name);
      else this.known.set(name, content);
    }
    this.onSaved(before);
    if (refusal) this.complain(refusal);
  }
}

/** For a shared game that is only played. */
export async function guestFiles(
  store: BrowserFiles,
  files: Files,
  complain: Complain,
): Promise<RunFiles> {
  const [shipped, written] = [treeOf(files), await store.read()];
  let saving = Promise.resolve();
  return {
    written,
    take(changes) {
      // The frame's own limits bind only an honest program.
      const all = [...new Map([...written, ...changes]).values()].filter((bytes) => !!bytes);
      const size = all.reduce((sum, bytes) => sum + bytes.length, 0);
      if (size > MOST_BYTES || all.length > MOST_FILES) return;
      for (const [name, bytes] of changes) written.set(name, bytes);
      saving = store.write(changes, shipped).catch(() => {
        complain(t("This browser is not saving the game's files: its storage is blocked or full."));
      });
    },
    finish: () => saving,
    edits: () => new Map(),
  };
}
