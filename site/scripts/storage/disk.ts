// Keeps the files that a program writes. pygames/browser/seam/disk.py declares what Python calls.

import type { FileSystem } from "../loader/files";
import type { Files } from "../loader/format";
import type { FileStore } from "./backing";
import { Folder, MOST_BYTES, TOO_LARGE } from "./folder";
import { asJson, type Changes, changed, changesBetween, isSame, type Tree, treeOf } from "./tree";

export const MOST_FILES = 2000;
const SHORTEST_PAUSE = 100; // ms between two saves
/** A pause is at least this many times as long as the save before it. */
const PAUSE_PER_WORK = 20;

/** Why some files will not be there on the next run. */
export interface Unkept {
  reason: "size" | "count" | "refused";
  names: string[];
}

export interface Owner {
  storage: { files: FileStore; migrateFiles(): Promise<void> };
  /** A program that is taken through its journal again starts from `files`. */
  journal: { files?: Tree; hasMissed: boolean; canResume: boolean };
  /** There is something for `takeNews`. */
  onNews(): void;
  onUnkept(unkept?: Unkept): void;
}

export class Disk {
  private folder?: Folder;
  private store?: FileStore;
  /** The game's own files. */
  private shipped: Tree = new Map();
  /** What the next live run starts with. */
  private kept: Tree = new Map();
  /** What the last run or replay started with. */
  private atStart: Tree = new Map();
  /** What the folder held at the last save, as far as that could be stored. */
  private saved: Tree = new Map();
  private news: Changes = new Map();
  /** The files that an editor has changed since the program did. */
  private edited = new Set<string>();
  private isLive = false;
  private isOfLiveRun = false;
  private isLeaving = false;
  private isDirty = false;
  private nextSave = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private owner: Owner) {}

  /** A page that is closing runs no more timers. */
  watch(signal: AbortSignal): void {
    const leave = () => {
      this.isLeaving = true;
      setTimeout(() => {
        this.isLeaving = false;
      }, SHORTEST_PAUSE);
      this.save();
    };
    for (const type of ["beforeunload", "pagehide", "visibilitychange"]) {
      addEventListener(type, leave, { signal });
    }
  }

  /** Ends the last game's use of the disk, and reads what the next one has stored. */
  async load(): Promise<Changes> {
    await Promise.resolve(); // a script that was stopped closes its files as it unwinds
    this.close();
    const { storage } = this.owner;
    await storage.migrateFiles();
    return storage.files.read();
  }

  /** Stores the last changes, and no later ones. */
  close(): void {
    this.save();
    this.isLive = false;
  }

  /** The game's own `files` have just been written to `path`. */
  mount(fs: FileSystem, path: string, files: Files, stored: Changes): void {
    const shipped = treeOf(files);
    this.open(new Folder(fs, path, this.touch, shipped), shipped, stored);
  }

  adopt(fs: unknown, path: string, ignored: string, then: () => void): void {
    void this.load().then((stored) => {
      const folder = new Folder(fs as FileSystem, path, this.touch, undefined, RegExp(ignored));
      this.open(folder, folder.read(), stored);
      then();
    });
  }

  private open(folder: Folder, shipped: Tree, stored: Changes): void {
    const { journal } = this.owner;
    this.folder = folder;
    this.isLive = false;
    if (journal.canResume && journal.files) {
      folder.write(journal.files);
      return;
    }
    this.shipped = shipped;
    this.kept = this.atStart = changed(shipped, stored);
    this.edited.clear();
    this.store = this.owner.storage.files;
    this.store.connect({
      close: () => this.close(),
      save: () => this.save(),
      onStored: (all) => this.hear(changesBetween(this.kept, changed(this.shipped, all))),
      onEdit: (changes) => this.edit(changes),
    });
    // The stage's HTML is read before a run begins.
    folder.write(this.kept);
  }

  begin(): void {
    this.save();
    this.start(this.kept);
    this.isLive = this.isOfLiveRun = true;
  }

  beginReplay(isOfLastRun: boolean): void {
    this.close();
    this.start(isOfLastRun ? this.atStart : this.shipped);
    this.isOfLiveRun &&= isOfLastRun;
  }

  private start(tree: Tree): void {
    this.folder?.write(tree);
    this.owner.journal.files ??= tree;
    this.atStart = this.saved = tree;
    this.news.clear();
    this.owner.onUnkept();
  }

  rewind(): void {
    this.folder?.write(this.atStart);
  }

  resume(): void {
    this.owner.journal.files ??= this.atStart;
    this.isLive = true;
    this.touch();
  }

  takeNews(): string {
    const { news } = this;
    this.news = new Map();
    return news.size ? asJson(news) : "";
  }

  startingFiles(): string {
    if (!this.isOfLiveRun) return "{}";
    this.save();
    const files = changesBetween(this.shipped, this.atStart);
    // An editor makes this run's files the project's own, so the replay must be able to undo that.
    for (const [name, bytes] of changesBetween(this.kept, this.atStart)) files.set(name, bytes);
    for (const name of this.edited) files.delete(name);
    return asJson(files);
  }

  private readonly touch = (): void => {
    if (this.isDirty) return;
    this.isDirty = true;
    if (this.isLeaving) queueMicrotask(() => this.save());
    else this.timer = setTimeout(() => this.save(), this.nextSave - performance.now());
  };

  private save(): void {
    const { isDirty, folder, owner } = this;
    this.isDirty = false;
    clearTimeout(this.timer);
    if (!isDirty || !folder || !this.isLive || owner.journal.hasMissed) return;
    const began = performance.now();
    const now = folder.read();
    const [changes, unkept] = this.withinLimits(changesBetween(this.saved, now));
    this.saved = changed(this.saved, changes);
    for (const [name, bytes] of changes) {
      // The program may only have written the news that it was given.
      if (isSame(this.kept.get(name), bytes)) changes.delete(name);
      else this.edited.delete(name);
      this.news.delete(name);
    }
    owner.onUnkept(unkept);
    if (changes.size) {
      this.kept = changed(this.kept, changes);
      const refused = () => owner.onUnkept({ reason: "refused", names: [...changes.keys()] });
      this.store?.write(changes, this.shipped, this.isLeaving).catch(refused);
    }
    const ended = performance.now();
    this.nextSave = ended + Math.max(SHORTEST_PAUSE, (ended - began) * PAUSE_PER_WORK);
  }

  /** Small files go first. One that does not fit keeps the version that was stored before. */
  private withinLimits(wanted: Changes): [Changes, Unkept | undefined] {
    const sizes = new Map<string, number>();
    for (const [name, bytes] of this.kept) {
      if (bytes !== this.shipped.get(name)) sizes.set(name, bytes.length);
    }
    let total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    const sizeOf = (name: string) => {
      const bytes = wanted.get(name);
      return bytes === TOO_LARGE ? Infinity : (bytes?.length ?? 0);
    };
    const growth = (name: string) =>
      wanted.get(name)
        ? Math.min(sizeOf(name), 2 * MOST_BYTES) - (sizes.get(name) ?? 0)
        : -Infinity;
    const fitting = new Map(wanted);
    let unkept: Unkept | undefined;
    for (const name of [...wanted.keys()].sort((a, b) => growth(a) - growth(b) || 0)) {
      const after = total - (sizes.get(name) ?? 0) + sizeOf(name);
      const isTooMany = wanted.get(name) && !sizes.has(name) && sizes.size >= MOST_FILES;
      if (wanted.get(name) && (after > MOST_BYTES || isTooMany)) {
        unkept ??= { reason: isTooMany ? "count" : "size", names: [] };
        unkept.names.push(name);
        fitting.delete(name);
        continue;
      }
      total = after;
      if (wanted.get(name)) sizes.set(name, sizeOf(name));
      else sizes.delete(name);
    }
    return [fitting, unkept];
  }

  /** The student has changed these files of the project while its program runs. */
  private edit(changes: Changes): void {
    this.save();
    this.shipped = changed(this.shipped, changes);
    for (const name of changes.keys()) this.edited.add(name);
    this.hear(changesBetween(this.kept, changed(this.kept, changes)));
  }

  private hear(changes: Changes): void {
    if (!changes.size) return;
    this.kept = changed(this.kept, changes);
    if (!this.isLive) return;
    for (const [name, bytes] of changes) this.news.set(name, bytes);
    this.owner.onNews();
  }
}
