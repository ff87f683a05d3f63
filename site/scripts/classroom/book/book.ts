// One class's records, in memory. Every change is stored as it is made.

import { Failure } from "../../errors/failure";
import type { Files } from "../../loader/format";
import { pack, unpack } from "../../loader/pack";
import { t } from "../../page/t";
import { type Bytes, bytesOf, toBytes } from "../../work/encoding";
import { idOf } from "../../work/history/contents";
import {
  type ContentId,
  contentsOf,
  type Records,
  TABLES,
  type Table,
  type Tables,
} from "./records";
import { Register } from "./register";
import type { Change, Storage } from "./storage";

/** It sends "change" after any change. What the browser won't keep is kept in memory. */
export class Book extends EventTarget {
  readonly tables: { [Name in Table]: Map<string, Tables[Name]> };
  /** False once the browser has refused to store something. */
  lasting = true;
  /** Resolves when all the changes so far are stored. */
  saved: Promise<void> = Promise.resolve();
  private changes: Change[] = [];
  private refused = new Map<ContentId, Bytes>();
  /** Contents that were kept on this visit, and that no record has named yet. */
  private pending = new Set<ContentId>();
  private known?: Register;

  constructor(
    readonly id: string,
    records: Records,
    private storage: Storage,
  ) {
    super();
    const entries = TABLES.map((name) => [name, new Map(records[name].map((it) => [it.id, it]))]);
    this.tables = Object.fromEntries(entries);
  }

  get records(): Records {
    const entries = TABLES.map((name) => [name, [...this.tables[name].values()]]);
    return Object.fromEntries(entries);
  }

  /** Who has handed in what, as things stand. */
  get register(): Register {
    this.known ??= new Register(this.records);
    return this.known;
  }

  /** The contents that some record needs, or may be about to. */
  get needed(): Set<ContentId> {
    return new Set([...contentsOf(this.records), ...this.pending]);
  }

  /** A record stays the same object for as long as the book is open. */
  put<Name extends Table>(table: Name, record: Tables[Name], more: Partial<Tables[Name]> = {}) {
    this.tables[table].set(record.id, Object.assign(record, more));
    for (const id of contentsOf({ tasks: [], works: [], [table]: [record] }))
      this.pending.delete(id);
    this.note([table, record.id, record]);
    return record;
  }

  erase(table: Table, id: string): void {
    this.tables[table].delete(id);
    this.note([table, id]);
  }

  async keep(content: string | Bytes): Promise<ContentId> {
    const bytes = toBytes(content);
    const id = idOf(bytes);
    this.pending.add(id);
    await this.storage.keep(this.id, id, bytes).catch(() => {
      this.refused.set(id, bytes);
      this.fail();
    });
    return id;
  }

  async content(id: ContentId): Promise<Bytes> {
    const bytes = this.refused.get(id) ?? (await this.storage.content(this.id, id));
    if (bytes) return bytes;
    throw new Failure(t("This browser has lost these files."), t("Add them again."));
  }

  async keepFiles(files: Files): Promise<ContentId> {
    return this.keep(await bytesOf(pack(files)));
  }

  async files(id: ContentId): Promise<Files> {
    return unpack((await this.content(id)).slice().buffer);
  }

  /** Changes that are made together are stored together. */
  private note(change: Change): void {
    this.known = undefined;
    if (this.changes.push(change) > 1) return;
    const writing = Promise.resolve().then(() => {
      const written = this.storage.write(this.id, this.changes.splice(0));
      this.dispatchEvent(new Event("change"));
      return written.catch(() => this.fail());
    });
    this.saved = this.saved.then(() => writing);
  }

  private fail(): void {
    this.lasting = false;
    this.dispatchEvent(new Event("change"));
  }
}
