// What every part of the class page shares: the open class, the tasks in view, and the notice.

import { Notice, type Offers } from "../editor/notice";
import { part } from "../editor/parts";
import { t } from "../page/t";
import type { Python } from "../project/reader";
import { explain } from "../work/explain";
import type { Book } from "./book/book";
import type { Classes } from "./book/classes";
import type { Removable, Table, Task } from "./book/records";
import type { Row } from "./book/register";
import type { Queue } from "./marks/queue";

/** Marking changes the book many times a second. */
const LEAST_BETWEEN = 200; // ms

export const find = <Kind extends Element = HTMLElement>(name: string) =>
  part<Kind>(document, name);

/** Whatever goes wrong in `work` is said in the part of that name. */
export async function attempt(name: string, work: () => Promise<unknown>): Promise<void> {
  find(name).textContent = "";
  await work().catch((error) => {
    find(name).textContent = explain(error);
  });
}

export const viewOf = ({ id }: Task) => `task:${id}`;
export const viewOfSet = (title: string) => `set:${title}`;

export class Context {
  readonly notice = new Notice(find("notice"));
  /** The viewer supplies this. */
  openWork: (row: Row, task: Task) => void = () => {};
  private drawers: (() => void)[] = [];
  private pause?: ReturnType<typeof setTimeout>;
  private isStale = false;

  constructor(
    readonly classes: Classes,
    readonly queue: Queue,
    readonly python: Python,
  ) {
    const later = () => this.drawSoon();
    const follow = () => {
      this.book.addEventListener("change", later);
      queue.follow(this.book);
      this.draw();
    };
    classes.addEventListener("open", follow);
    for (const source of [classes, queue]) source.addEventListener("change", later);
    follow();
  }

  get book(): Book {
    return this.classes.book;
  }

  get rows(): Row[] {
    return this.book.register.rows;
  }

  /** One task, a set, or "" for all. */
  get view(): string {
    const { view = "" } = this.classes.about;
    return this.tasksIn(view).length ? view : "";
  }

  get tasks(): Task[] {
    return this.tasksIn(this.view);
  }

  /** None where the grid is in view. */
  get task(): Task | undefined {
    return this.view.startsWith("task:") ? this.tasks[0] : undefined;
  }

  get title(): string {
    return this.task?.title ?? (this.view.replace("set:", "") || t("All tasks"));
  }

  show(view: string): void {
    this.classes.change(this.classes.about, { view });
    this.queue.first = this.task;
    this.draw();
  }

  onDraw(drawer: () => void): void {
    this.drawers.push(drawer);
    drawer();
  }

  draw(): void {
    this.isStale = false;
    for (const drawer of this.drawers) drawer();
  }

  /** Removes records, and gives the offer to undo that. */
  remove(records: [Table, Removable][]): Offers {
    const { book } = this;
    const set = (removed?: number) => {
      for (const [table, record] of records)
        if (book.tables[table].has(record.id)) book.put(table, record as never, { removed });
    };
    set(Date.now());
    return { [t("Undo")]: () => set(undefined) };
  }

  private tasksIn(view: string): Task[] {
    return this.book.register.tasks.filter(
      (task) => !view || view === viewOf(task) || task.sets.map(viewOfSet).includes(view),
    );
  }

  private drawSoon(): void {
    this.isStale = true;
    if (this.pause) return;
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.isStale) this.drawSoon();
    }, LEAST_BETWEEN);
    this.draw();
  }
}
