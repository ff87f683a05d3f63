// All of this browser's classes, of which one is open.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { toBytes } from "../../work/encoding";
import { unusedName } from "../../work/files";
import { newId } from "../../work/media";
import { backUp, type Copy } from "./backup";
import { Book } from "./book";
import { type Class, FORMAT, type Records, TABLES } from "./records";
import { present } from "./register";
import { eraseWhere, isLongRemoved } from "./removal";
import type { BrowserStorage, Change } from "./storage";

const noRecords = (): Records => ({ students: [], tasks: [], handIns: [], works: [] });

/** It sends "open" when another class is open, and "change" when the list has changed. */
export class Classes extends EventTarget {
  all: Class[] = [];
  about!: Class;
  book!: Book;
  /** Those that have been read on this visit. */
  private books = new Map<string, Promise<Book>>();
  private isStored = true;

  constructor(private storage: BrowserStorage) {
    super();
  }

  /** Whether all that was written will outlast the page. */
  get lasting(): boolean {
    return this.isStored && this.book.lasting;
  }

  async start(): Promise<void> {
    this.all = await this.storage.classes().catch(() => []);
    if (this.all.some(({ format }) => format > FORMAT))
      throw new Failure(t("This class book needs a newer release of pygames. Reload the page."));
    await this.erase(this.all.filter(isLongRemoved));
    await this.openLatest();
  }

  async open(about: Class): Promise<void> {
    const book = await this.read(about);
    [this.about, this.book] = [about, book];
    this.change(about, { opened: Date.now(), removed: undefined });
    this.dispatchEvent(new Event("open"));
  }

  add(name: string): Promise<void> {
    const about = { format: FORMAT, id: newId(), name: this.freeName(name), opened: 0 };
    this.books.set(about.id, Promise.resolve(new Book(about.id, noRecords(), this.storage)));
    this.all.push(about);
    return this.open(about);
  }

  change(about: Class, more: Partial<Class>): void {
    this.storage.putClass(Object.assign(about, more)).catch(() => {
      this.isStored = false;
      this.dispatchEvent(new Event("change"));
    });
    this.dispatchEvent(new Event("change"));
  }

  async remove(about: Class): Promise<void> {
    this.change(about, { removed: Date.now() });
    await this.openLatest();
  }

  /** Erases the removed classes, and all that was removed from the open one, for good. */
  async eraseRemoved(): Promise<void> {
    const { book } = this;
    eraseWhere(book, ({ removed }) => !!removed);
    await this.erase(this.all.filter(({ removed }) => removed));
    await this.storage.tidy(book.id, book.needed);
  }

  private async erase(classes: Class[]): Promise<void> {
    this.all = this.all.filter((each) => !classes.includes(each));
    for (const { id } of classes) {
      this.books.delete(id);
      await this.storage.eraseClass(id);
    }
    if (classes.length) this.dispatchEvent(new Event("change"));
  }

  /** Every class that is not removed. */
  everyBook(): Promise<[Class, Book][]> {
    const reading = present(this.all).map(async (about) => [about, await this.read(about)]);
    return Promise.all(reading as Promise<[Class, Book]>[]);
  }

  async backUp(): Promise<Blob> {
    const books = await this.everyBook();
    const file = await backUp(books);
    for (const [about] of books) this.change(about, { backedUp: Date.now() });
    return file;
  }

  /** Nothing is replaced: a class that is here in another state comes back beside it. */
  async restore(copies: Copy[]): Promise<void> {
    const essence = (records: Records) =>
      JSON.stringify(
        TABLES.map((name) => records[name].toSorted((a, b) => (a.id < b.id ? -1 : 1))),
      );
    const here = await this.everyBook();
    let last = this.about;
    for (const { about, records, contents } of copies) {
      const twin = here.find(([, book]) => essence(book.records) === essence(records));
      last = twin?.[0] ?? { ...about, id: newId(), name: this.freeName(`${about.name}`) };
      if (twin) continue;
      for (const [id, bytes] of contents) await this.storage.keep(last.id, id, toBytes(bytes));
      const changes = TABLES.flatMap((name) =>
        records[name].map((it): Change => [name, it.id, it]),
      );
      await this.storage.write(last.id, changes);
      this.all.push(last);
      this.change(last, {});
    }
    await this.open(last);
  }

  private openLatest(): Promise<void> {
    const [latest] = present(this.all).sort((a, b) => b.opened - a.opened);
    return latest ? this.open(latest) : this.add(t("My class"));
  }

  private freeName(name: string): string {
    const taken = present(this.all).map((each) => each.name);
    return unusedName(name, taken);
  }

  private read({ id }: Class): Promise<Book> {
    const reading =
      this.books.get(id) ??
      this.storage.records(id).then((records) => {
        const book = new Book(id, records, this.storage);
        eraseWhere(book, isLongRemoved);
        void this.storage.tidy(id, book.needed);
        return book;
      });
    this.books.set(id, reading);
    return reading;
  }
}
