// Marks the work that has no mark yet, one student after another.

import { Failure, type Report, reportOf } from "../../errors/failure";
import type { Marker, Options } from "../../marking/marker";
import { t } from "../../page/t";
import type { Python } from "../../project/reader";
import type { Book } from "../book/book";
import type { Task, Work } from "../book/records";
import { judge } from "./judging";
import { errorText } from "./notes";
import { outcomeOf } from "./score";

/** Work with a test that runs for longer is put off until the rest is done. */
const SLOW = 3000; // ms
const INTERRUPTED = Symbol();

/** It sends "change" when it starts, ends or meets trouble. */
export class Queue extends EventTarget {
  /** What keeps the marking from going on. */
  trouble?: Report;
  /** Why the checks of a scheme can't run, by its version. The other tasks are marked all the same. */
  readonly broken = new Map<string, Report>();
  /** The task that the teacher is looking at, whose work goes first. */
  first?: Task;
  private book?: Book;
  private slow = new WeakSet<Work>();
  /** It doubles with each work that is put off, since on a slow device every work would be. */
  private patience = SLOW;
  private isBusy = false;

  constructor(
    private marker: Marker,
    private python: Python,
  ) {
    super();
  }

  get isDone(): boolean {
    return !this.unlisted() && !this.waiting().length;
  }

  follow(book: Book): void {
    this.book = book;
    book.addEventListener("change", () => this.trouble || this.resume());
    void this.resume();
  }

  async resume(): Promise<void> {
    if (this.isBusy) return;
    this.trouble = undefined;
    this.isBusy = true;
    this.patience = SLOW;
    let hasMarked = false;
    for (let step = this.next(); step && !this.trouble; step = this.next()) {
      hasMarked ||= this.waiting().length > 0;
      this.dispatchEvent(new Event("change"));
      await step().catch((error) => {
        if (error !== INTERRUPTED) this.trouble = reportOf(error);
      });
    }
    this.isBusy = false;
    // After a listing alone, Python stays ready for the hand-ins.
    if (hasMarked) this.marker.close();
    this.dispatchEvent(new Event("change"));
  }

  private get tasks(): Task[] {
    const { tasks = [] } = this.book?.register ?? {};
    return tasks.filter(({ scheme }) => !this.broken.has(scheme?.version ?? ""));
  }

  private unlisted(): Task | undefined {
    return this.tasks.find(({ scheme, checks }) => scheme?.check && !checks);
  }

  /** In the order of marking. */
  private waiting(): [Work, Task][] {
    const { tasks, slow, first } = this;
    const all = (this.book?.register.rows ?? []).flatMap(({ works }) =>
      tasks.flatMap((task) =>
        (works.get(task.id) ?? [])
          .filter((work) => !outcomeOf(work, task))
          .map((work): [Work, Task] => [work, task]),
      ),
    );
    const place = ([work, task]: [Work, Task]) => (slow.has(work) ? 2 : task === first ? 0 : 1);
    return all.sort((a, b) => place(a) - place(b));
  }

  private next(): (() => Promise<void>) | undefined {
    const [book, task] = [this.book, this.unlisted()];
    if (book && task) return () => this.list(book, task);
    const [next] = this.waiting();
    return book && next && (() => this.mark(book, ...next));
  }

  private async list(book: Book, task: Task): Promise<void> {
    const { check = "", version = "" } = task.scheme ?? {};
    const { tests, error } = await this.marker.list(check);
    if (!tests.length) {
      const why = error && `${errorText(error)} ${error.hint ?? ""}`;
      this.broken.set(version, new Failure(t("The lesson's checks can't run."), why));
    } else if (book.tables.tasks.has(task.id) && task.scheme?.version === version) {
      book.put("tasks", task, { checks: tests.map(({ name, title }) => ({ name, title })) });
    }
  }

  /** Rejects with INTERRUPTED if the work is put off, or is no longer to be marked in this way. */
  private async mark(book: Book, work: Work, task: Task): Promise<void> {
    const [{ chosen }, version] = [work, task.scheme?.version];
    const isWanted = () =>
      book === this.book &&
      book.tables.works.has(work.id) &&
      !work.removed &&
      work.task === task.id &&
      work.chosen === chosen &&
      task.scheme?.version === version;
    const stopper = new AbortController();
    let since = Number.POSITIVE_INFINITY;
    const timer = setInterval(() => {
      if (performance.now() - since > this.patience && !this.slow.has(work)) {
        this.slow.add(work);
        this.patience *= 2;
      }
      const isPutOff = this.slow.has(work) && !this.slow.has(this.waiting()[0]?.[0] ?? work);
      if (isPutOff || !isWanted()) stopper.abort(INTERRUPTED);
    }, 250);
    const options: Options = {
      signal: stopper.signal,
      author: work.handIn,
      onTest() {
        since = performance.now();
      },
    };
    const outcome = await judge(book, work, task, this.python, (files, check) =>
      this.marker.mark(files, check, options),
    ).finally(() => clearInterval(timer));
    if (isWanted()) book.put("works", work, { outcome });
  }
}
