// A class book in memory, and hand-ins that are put straight into it.

import { Book } from "../../../site/scripts/classroom/book/book";
import type { HandIn, Sender, Task } from "../../../site/scripts/classroom/book/records";
import { workOf } from "../../../site/scripts/classroom/book/register";
import type { Change } from "../../../site/scripts/classroom/book/storage";
import { uncheckedTask } from "../../../site/scripts/classroom/book/tasks";
import { assignAll } from "../../../site/scripts/classroom/students/assigning";
import { enrol } from "../../../site/scripts/classroom/students/enrolling";

export type Sent = [who: string | Partial<Sender>, prints: Record<string, string>, time?: number];

export class Class {
  /** What a reload would find. */
  readonly stored = new Map<string, object>();
  readonly book = new Book(
    "class",
    { students: [], tasks: [], handIns: [], works: [] },
    {
      write: async (_, changes: Change[]) => {
        for (const [table, id, record] of changes) {
          if (record) this.stored.set(`${table} ${id}`, structuredClone(record));
          else this.stored.delete(`${table} ${id}`);
        }
      },
      content: async () => undefined,
      keep: async () => {},
    },
  );
  private clock = 1000;

  constructor(...roster: string[]) {
    this.enrol(...roster);
  }

  enrol(...names: string[]): void {
    enrol(
      this.book,
      names.map((name) => ({ name, ids: {} })),
    );
  }

  task = (slug: string): Task => uncheckedTask(this.book, slug);

  drop(...sent: Sent[]): HandIn[] {
    const added = this.clock++;
    const handIns = sent.map(([who, prints, time = added], at) => {
      const given = typeof who === "string" ? { name: who } : who;
      const sender = { name: "", source: "typed", key: "", isAnonymous: false, ...given };
      const id = `${added}.${at}`;
      for (const [slug, print] of Object.entries(prints)) {
        const work = { handIn: id, task: this.task(slug).id, files: print, print, rank: time };
        this.book.put("works", {
          ...work,
          id: `${id} ${slug}`,
          name: "",
          superseded: [],
          chosen: {},
        });
      }
      const handIn = { id, sender, file: "", time, added, print: id, covers: [], repeats: [] };
      return this.book.put("handIns", handIn);
    });
    assignAll(this.book, handIns);
    return handIns;
  }

  student(name: string) {
    return this.row(name).student;
  }

  row(name: string) {
    const row = this.book.register.rows.find((each) => each.student && each.name === name);
    if (!row) throw new Error(`${name} has no row`);
    return row;
  }

  /** Each row with the work that counts, such as "Ada King: a". A question starts with "?". */
  table(slug: string): string[] {
    const task = this.task(slug);
    return this.book.register.rows
      .map((row) => `${row.student ? "" : "?"}${row.name}: ${workOf(row, task)?.print ?? "-"}`)
      .sort();
  }
}
