// All that a student keeps in this browser. docs/playground.md lists the keys.

import type { Files } from "../loader/format";
import { BrowserFiles } from "../storage/file-store";
import { Store } from "../storage/store";
import { Desk, isShared } from "./desk";
import { FileLinks } from "./file-links";
import { joined, mediaOf, type Texts, textsOf, unusedName } from "./files";
import { type Archive, HistoryStore } from "./history/store";
import { MediaStore, newId } from "./media";

const WORK_FORMAT = 2;
const DELETED_STAYS = 30 * 24 * 60 * 60 * 1000; // ms
/** The folders of keys in which a work's runs leave something. */
const TRACES = ["saved/", "unfinished/", "failed/", "moves/", "files/"];

/** A project, or the edits to a lesson. */
export interface Work {
  name: string;
  texts: Texts;
  /** What Reset goes back to. A lesson's page has its own. */
  start: Texts;
  /** The ids of its pictures and sounds. */
  media: string[];
  /** As in `Contents`. A work in which no run has written has neither. */
  folders?: string[];
  made?: string[];
  updated: number;
  /** If only runs have changed it lately: what `updated` was before they did. */
  edited?: number;
  /** When it was deleted. It stays whole for a time, so that it can be brought back. */
  deleted?: number;
}

type WorkOfFormat1 = Omit<Work, "media"> & { media: string };

export const isProject = (key: string) => key.startsWith("project/");

/** Whether the student edits it. A teacher's lesson, a set and feedback are kept as works too. */
export const isProgram = (key: string) => /^(project|lesson)\//.test(key);

export function storedWork(store: Store, key: string): Work | undefined {
  const work = store.read<Work>(`work/${key}`, WORK_FORMAT);
  const old = work ? undefined : store.read<WorkOfFormat1>(`work/${key}`, 1);
  return old ? { ...old, media: old.media ? [old.media] : [] } : work;
}

export class Portfolio extends Desk {
  readonly media: MediaStore;
  readonly history: HistoryStore;
  readonly links: FileLinks;
  private hasAskedToPersist = false;

  /** `root` is the site's folder, which all of its languages share. */
  constructor(root: URL) {
    const site = new Store(`pygames:${root.href}:`);
    super(site);
    const { prefix } = this;
    this.history = new HistoryStore(`${prefix}history`, (key) => !!this.work(key));
    this.links = new FileLinks(`${prefix}links`);
    // All desks share this one, which holds the pictures of teachers' lessons too.
    this.media = new MediaStore(`${site.prefix}media`, this.history, () =>
      this.dispatchEvent(new Event("change")),
    );
    this.write("probe", 0);
    if (this.lasting) this.erase("probe");
  }

  override get lasting(): boolean {
    return super.lasting && this.media.lasting;
  }

  /** Whether the browser has promised not to erase it all, as Safari does after a week away. */
  async isPersistent(): Promise<boolean> {
    // There is no navigator.storage on plain http, and it refuses in a restricted frame.
    return (await navigator.storage?.persisted().catch(() => false)) ?? false;
  }

  /** Firefox puts this question to the visitor, so it waits until there is work to keep. */
  askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    navigator.storage?.persist().then(
      () => this.dispatchEvent(new Event("persist")),
      () => {},
    );
  }

  passed(): Set<string> {
    return new Set(this.keys("passed/"));
  }

  pass(slug: string): void {
    this.write(`passed/${slug}`, true);
  }

  work(key: string): Work | undefined {
    return storedWork(this, key);
  }

  setWork(key: string, work: Work): void {
    this.write(`work/${key}`, work, WORK_FORMAT);
    this.erase("probe"); // from here on, the work itself shows whether there is room
  }

  /** Every project and edited lesson that is not deleted, by its key, the latest first. */
  works(): [string, Work][] {
    return this.everyWork().filter(([, work]) => !work.deleted);
  }

  deletedWorks(): [string, Work][] {
    return this.everyWork().filter(([, work]) => work.deleted);
  }

  async filesOf(work: Work): Promise<Files> {
    return joined(work.texts, await this.media.get(work.media));
  }

  /** The files of a shared game that is only played, and so has no project to write them in. */
  writtenFiles(key: string): BrowserFiles {
    return new BrowserFiles(this, `files/${key}`);
  }

  /** `name`, or "name 2" where some project has it already. */
  freeName(name: string): string {
    const taken = this.works().flatMap(([key, other]) => (isProject(key) ? other.name : []));
    return unusedName(name, taken);
  }

  /** Returns the new project's key. A copy also gets the saved values of its `original`. */
  addProject(work: Work, original?: string): string {
    const key = `project/${newId()}`;
    this.setWork(key, { ...work, name: this.freeName(work.name) });
    const saved = original && this.read(`saved/${original}`);
    if (saved) this.write(`saved/${key}`, saved);
    return key;
  }

  /** Makes a project that starts from these files, and resolves to its key. */
  async addFiles(name: string, files: Files, made?: string[], history?: Archive): Promise<string> {
    const [texts, media] = [textsOf(files), await this.media.put(mediaOf(files))];
    const key = this.addProject({ name, texts, start: texts, media, made, updated: Date.now() });
    if (history) await this.history.merge(key, history);
    return key;
  }

  delete(key: string): void {
    const work = this.work(key);
    if (work) this.setWork(key, { ...work, deleted: Date.now() });
  }

  bringBack(key: string): void {
    const work = this.work(key);
    if (!work?.deleted) return;
    this.setWork(key, { ...work, name: this.freeName(work.name), deleted: undefined });
  }

  /** Removes these works for good. Only what IndexedDB holds waits for the promise. */
  async destroy(keys: string[]): Promise<void> {
    if (!keys.length) return;
    const media = keys.flatMap((key) => this.work(key)?.media ?? []);
    const erasing = keys.map((key) => this.writtenFiles(key).erase());
    for (const key of keys) for (const folder of ["work/", ...TRACES]) this.erase(folder + key);
    await Promise.all([...erasing, this.release(media), this.forget((key) => keys.includes(key))]);
  }

  async destroyLongDeleted(): Promise<void> {
    const isOld = ({ deleted = 0 }: Work) => Date.now() - deleted > DELETED_STAYS;
    await this.destroy(this.deletedWorks().flatMap(([key, work]) => (isOld(work) ? [key] : [])));
  }

  /** Changes each time that the browser is cleared for its next student. */
  get clearing(): string | undefined {
    return this.read("cleared");
  }

  /** Removes every work whose key is not `spared`, and the passes of the lessons `slugs`. */
  async clear(spared: string[], slugs: string[]): Promise<void> {
    this.write("cleared", newId());
    for (const login of this.keys("student/")) this.erase(`student/${login}`);
    this.erase("names");
    for (const slug of slugs) this.erase(`passed/${slug}`);
    const keys = new Set(["work/", ...TRACES].flatMap((folder) => this.keys(folder)));
    // The students whose work is put away still need their teacher's lessons.
    const hasOthers = [...this.desks()].some(
      ([id, desk]) => id !== this.id && desk.keys("work/lesson/").length > 0,
    );
    const isDoomed = (key: string) =>
      !spared.includes(key) && !(hasOthers && isShared(`work/${key}`));
    // A history may outlast its work, if localStorage had no room for that.
    await Promise.all([this.destroy([...keys].filter(isDoomed)), this.forget(isDoomed)]);
  }

  /** Frees those of these pictures and sounds that no work has. */
  async release(media: string[]): Promise<void> {
    const held = new Set(this.everyWork().flatMap(([, work]) => work.media));
    await this.media.remove([...new Set(media)].filter((id) => !held.has(id)));
  }

  private async forget(isDoomed: (key: string) => boolean): Promise<void> {
    await Promise.all([this.history.remove(isDoomed), this.links.remove(isDoomed)]);
  }

  private everyWork(): [string, Work][] {
    return this.keys("work/")
      .map((key) => [key, this.work(key)])
      .filter((entry): entry is [string, Work] => !!entry[1])
      .sort((a, b) => b[1].updated - a[1].updated);
  }
}
