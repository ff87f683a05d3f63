// The class books in IndexedDB. Each record has a key of its own, so a change writes only itself.

import { createStore, get, promisifyRequest, set, type UseStore } from "idb-keyval";
import type { Bytes } from "../../work/encoding";
import { type Class, type ContentId, type Records, TABLES, type Table } from "./records";

/** A record to write or, with none, to erase. */
export type Change = [table: Table, id: string, record?: object];

/** Every key that starts with these parts. An array sorts after any text. */
const within = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

export interface Storage {
  write(book: string, changes: Change[]): Promise<void>;
  content(book: string, id: ContentId): Promise<Bytes | undefined>;
  keep(book: string, id: ContentId, bytes: Bytes): Promise<void>;
}

export class BrowserStorage implements Storage {
  private use: UseStore;

  constructor(name: string) {
    this.use = createStore(name, "records");
  }

  /** From now on nothing is read or written, and whoever asks waits for ever. */
  close(): void {
    this.use = () => new Promise(() => {});
  }

  classes(): Promise<Class[]> {
    return this.all("classes");
  }

  putClass(record: Class): Promise<void> {
    return set(["classes", record.id], record, this.use);
  }

  async records(book: string): Promise<Records> {
    const tables = TABLES.map(async (table) => [table, await this.all("books", book, table)]);
    return Object.fromEntries(await Promise.all(tables));
  }

  /** All of the changes are made, or none. */
  write(book: string, changes: Change[]): Promise<void> {
    return this.use("readwrite", (store) => {
      for (const [table, id, record] of changes) {
        if (record) store.put(record, ["books", book, table, id]);
        else store.delete(["books", book, table, id]);
      }
      return promisifyRequest(store.transaction);
    });
  }

  content(book: string, id: ContentId): Promise<Bytes | undefined> {
    return get(["books", book, "contents", id], this.use);
  }

  keep(book: string, id: ContentId, bytes: Bytes): Promise<void> {
    // A copy, because IndexedDB would store all of the buffer that the bytes are a view of.
    return set(["books", book, "contents", id], bytes.slice(), this.use);
  }

  /** Frees every content that is not `needed`. */
  tidy(book: string, needed: Set<ContentId>): Promise<void> {
    return this.use("readwrite", (store) => {
      const listing = store.getAllKeys(within("books", book, "contents"));
      listing.onsuccess = () => {
        for (const key of listing.result as string[][]) if (!needed.has(key[3])) store.delete(key);
      };
      return promisifyRequest(store.transaction);
    });
  }

  eraseClass(book: string): Promise<void> {
    return this.use("readwrite", (store) => {
      store.delete(within("books", book));
      store.delete(["classes", book]);
      return promisifyRequest(store.transaction);
    });
  }

  private all<Each>(...start: string[]): Promise<Each[]> {
    return this.use("readonly", (store) => promisifyRequest(store.getAll(within(...start))));
  }
}
