// Takes what is dropped on the page, and says where it went.

import { t } from "../../page/t";
import type { Item } from "../../project/items";
import { type Copy, readBackup } from "../book/backup";
import type { Book } from "../book/book";
import type { HandIn, Removable, Table, Task } from "../book/records";
import { lessonOf, uncheckedTask } from "../book/tasks";
import { attempt, type Context, find, viewOf, viewOfSet } from "../context";
import type { Catalogue } from "../lessons/catalogue";
import type { LessonChoice } from "../lessons/choosing";
import { say } from "../views/redrawing";
import { type Filed, fileAll } from "./filing";
import { type Arrival, gather } from "./gather";

const MOST_TITLES = 3;

export async function restore(context: Context, copies: Copy[]): Promise<void> {
  await context.classes.restore(copies);
  const names = copies.map(({ about }) => about.name).join(", ");
  context.notice.show(t("These classes are back: {names}.", { names }));
}

export class Intake {
  /** The zip or folder that each hand-in was taken from. It is known only on this visit. */
  readonly origins = new WeakMap<HandIn, Arrival>();
  private waiting = 0;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    private context: Context,
    private catalogue: Catalogue,
    private choice: LessonChoice,
  ) {
    context.onDraw(() => {
      const title = context.task?.title ?? t("Other work");
      say(
        find("target"),
        t("Each goes to the lesson that it names, and any other to “{title}”.", { title }),
      );
    });
  }

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** A backup of the class book may be dropped here too. */
  take(dropping: Promise<Item[]>): Promise<void> {
    return this.inTurn(async (book) => {
      const items = await dropping;
      const copies = await readBackup(items);
      if (copies) return restore(this.context, copies);
      await this.choice.settled;
      const task = book === this.context.book ? this.context.task : undefined;
      await this.file(book, await gather(this.context.python, items), task);
    });
  }

  /** Reads files again in another way, in place of the records `old`. */
  replace(old: [Table, Removable][], arriving: Promise<Arrival[]>, task: Task): Promise<void> {
    return this.inTurn(async (book) => {
      const arrivals = await arriving;
      this.context.remove(old);
      await this.file(book, arrivals, task);
    });
  }

  private inTurn(work: (book: Book) => Promise<void>): Promise<void> {
    const { book } = this.context;
    this.count(1);
    this.turn = this.turn
      .then(() => attempt("hand-in-news", () => work(book)))
      .finally(() => this.count(-1));
    return this.turn;
  }

  private count(step: number): void {
    this.waiting += step;
    this.context.draw();
    find("reading-news").hidden = !this.waiting;
  }

  private async file(book: Book, arrivals: Arrival[], inView?: Task): Promise<void> {
    const before = new Set(book.tables.handIns.values());
    const filed = await fileAll(book, this.catalogue, arrivals, {
      target:
        inView && ((await lessonOf(book, inView)) ?? (inView.slugs.length ? undefined : "other")),
      task: async () => (inView ? book.put("tasks", inView) : uncheckedTask(book)),
    });
    for (const [handIn, { origin }] of filed.handIns) if (origin) this.origins.set(handIn, origin);
    const refusals = filed.refused.map(([name, reason]) => `${name}: ${reason}`);
    find("hand-in-news").textContent = arrivals.length
      ? refusals.join(" ")
      : t("There are no hand-ins in it.");
    if (!filed.handIns.size || book !== this.context.book) return;
    const fresh = [...filed.handIns.keys()].filter((handIn) => !before.has(handIn));
    this.report(filed, fresh);
    // Firefox puts this question to the teacher, so it waits until there are marks to keep.
    void navigator.storage?.persist().catch(() => {});
  }

  private report({ works, handIns }: Filed, fresh: HandIn[]): void {
    const { context } = this;
    const ids = new Set(works.map(({ task }) => task));
    const all = [...context.book.tables.tasks.values()].filter(({ id }) => ids.has(id));
    const [tasks, removed] = [all.filter((it) => !it.removed), all.filter((it) => it.removed)];
    const titles = (some: Task[]) => some.map(({ title }) => title).join(", ");
    // What the teacher has chosen stays in view, if any of the work is for it.
    if (tasks.length && !(context.view && tasks.some((task) => context.tasks.includes(task)))) {
      const set = tasks[0].sets.find((title) => tasks.every(({ sets }) => sets.includes(title)));
      const isCourse = fresh.some(({ covers }) => covers === true);
      const one = tasks.length === 1 && (!isCourse || !tasks[0].slugs.length);
      context.show(one ? viewOf(tasks[0]) : set && !isCourse ? viewOfSet(set) : "");
    }
    const news = [
      t("Hand-ins: {count}.", { count: handIns.size }),
      tasks.length
        ? tasks.length > MOST_TITLES
          ? t("Tasks with new work: {count}.", { count: tasks.length })
          : t("There is new work for: {titles}.", { titles: titles(tasks) })
        : t("There is no new work in them."),
      removed.length &&
        t("Some is for tasks that you have removed: {titles}.", { titles: titles(removed) }),
    ];
    const undo = () =>
      context.remove([
        ...works
          .filter((work) => !fresh.some(({ id }) => id === work.handIn))
          .map((work): [Table, Removable] => ["works", work]),
        ...fresh.map((handIn): [Table, Removable] => ["handIns", handIn]),
      ]);
    context.notice.show(news.filter(Boolean).join(" "), {
      offers: works.length ? { [t("Undo")]: undo } : {},
    });
  }
}
