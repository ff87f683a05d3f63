// Where the files that a program has written are stored. docs/player.md has the format.

import type { Client, FileStore } from "./backing";
import type { Store } from "./store";
import { asJson, type Bytes, type Changes, fromJson, type Tree } from "./tree";

const DATABASE = "pygames files";
/** The version of the database is the format of its records. */
const FORMAT = 1;
const TABLE = "files";
const LARGEST_COPY = 200_000; // bytes, since localStorage is small

let opening: Promise<IDBDatabase> | undefined;

const done = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function database(): Promise<IDBDatabase> {
  opening ??= (async () => {
    const request = indexedDB.open(DATABASE, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    const opened = await done(request);
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      opening = undefined;
    };
    return opened;
  })();
  return opening;
}

/**
 * One game's files, in IndexedDB. A value in `store` says that there are some, so a game that has
 * none waits for no database. It changes with each write, which is how other tabs hear of that.
 *
 * A browser may drop a transaction that begins as the page closes. So the value then holds a copy
 * of the changes, which counts as written until a later write has put it in the database.
 */
export class BrowserFiles implements FileStore {
  /** What the browser has refused so far. It goes with the next write. */
  private refused: Changes = new Map();
  private client?: Client;
  private writes = 0;

  constructor(
    private store: Store,
    readonly key: string,
  ) {}

  private get id(): string {
    return this.store.prefix + this.key;
  }

  private get all(): IDBKeyRange {
    return IDBKeyRange.bound([this.id], [this.id, []]);
  }

  private get exists(): boolean {
    return this.store.read(this.key) !== undefined;
  }

  private get copied(): Changes {
    const value = this.store.read(this.key);
    return typeof value === "string" ? fromJson(value) : new Map();
  }

  connect(client: Client): void {
    this.client = client;
  }

  async read(): Promise<Changes> {
    // It is opened in any case, since a page that is closing has no time to open it for a write.
    const opened = database().catch(() => undefined);
    const table = this.exists && (await opened)?.transaction(TABLE).objectStore(TABLE);
    const records = table ? await done<[string, Bytes | null][]>(table.getAll(this.all)) : [];
    return new Map([...records, ...this.copied, ...this.refused]);
  }

  async write(changes: Changes, shipped: Tree, isLeaving = false): Promise<void> {
    const { copied } = this;
    const [all, isFirst] = [new Map([...copied, ...this.refused, ...changes]), !this.exists];
    const turn = ++this.writes;
    this.refused = new Map();
    const size = [...all.values()].reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
    if (isLeaving && size <= LARGEST_COPY) this.store.write(this.key, asJson(all));
    else if (isFirst || copied.size) this.announce();
    try {
      await this.transact((table) => {
        if (isFirst) table.delete(this.all);
        for (const [name, bytes] of all) {
          if (bytes || shipped.has(name)) table.put([name, bytes], [this.id, name]);
          else table.delete([this.id, name]);
        }
      });
    } catch (error) {
      this.refused = new Map([...all, ...this.refused]);
      throw error;
    }
    if (turn === this.writes) this.announce(); // a later write may have left a copy
    if (!this.store.keeps(this.key)) throw new Error("localStorage is blocked or full");
  }

  async erase(): Promise<void> {
    if (!this.exists) return;
    this.store.erase(this.key);
    await this.transact((table) => table.delete(this.all));
  }

  /** Call it when another tab has changed the value of `key`. */
  async refresh(): Promise<void> {
    const { writes } = this;
    const all = await this.read();
    this.client?.save();
    // A write of this tab's, made while it was reading, is newer than what it has read.
    if (writes === this.writes) this.client?.onStored(all);
    else await this.refresh();
  }

  private announce(): void {
    this.store.write(this.key, Math.random());
  }

  private async transact(change: (table: IDBObjectStore) => void): Promise<void> {
    const transaction = (await database()).transaction(TABLE, "readwrite");
    change(transaction.objectStore(TABLE));
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
