// Marks the work that has no mark yet, a few students at a time.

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
  /** The markers that are busy, and the hand-in that each has taken. */
  private taken = new Map<Marker, string | undefined>();

  constructor(
    private markers: Marker[],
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
    this.resume();
  }

  resume(): void {
    if (!this.taken.size) this.patience = SLOW;
    this.trouble = undefined;
    for (const marker of this.markers) if (!this.taken.has(marker)) void this.run(marker);
  }

  private async run(marker: Marker): Promise<void> {
    let hasMarked = false;
    for (let step = this.next(marker); step && !this.trouble; step = this.next(marker)) {
      hasMarked ||= !!step.handIn;
      this.taken.set(marker, step.handIn);
      this.dispatchEvent(new Event("change"));
      await step.take().catch((error) => {
        if (error !== INTERRUPTED) this.trouble = reportOf(error);
      });
    }
    // After a listing alone, Python stays ready for the hand-ins.
    if (hasMarked) marker.close();
    if (this.taken.delete(marker)) this.dispatchEvent(new Event("change"));
  }

  private get tasks(): Task[] {
    const { tasks = [] } = this.book?.register ?? {};
    return tasks.filter(({ scheme }) => !this.broken.has(scheme?.version ?? ""));
  }

  private unlisted(): Task | undefined {
    return this.tasks.find(({ scheme, checks }) => scheme?.check && !checks);
  }

  /** In the order of marking. One hand-in's tasks go to one marker, where they share a Python. */
  private waiting(marker?: Marker): [Work, Task][] {
    const { tasks, slow, first } = this;
    const others = [...this.taken].flatMap(([each, id]) => (marker && each !== marker ? id : []));
    const all = (this.book?.register.rows ?? []).flatMap(({ works }) =>
      tasks.flatMap((task) =>
        (works.get(task.id) ?? [])
          .filter((work) => !outcomeOf(work, task) && !others.includes(work.handIn))
          .map((work): [Work, Task] => [work, task]),
      ),
    );
    const own = marker && this.taken.get(marker);
    const place = ([work, task]: [Work, Task]) =>
      slow.has(work) ? 3 : task === first ? 0 : work.handIn === own ? 1 : 2;
    return all.sort((a, b) => place(a) - place(b));
  }

  private next(marker: Marker): { handIn?: string; take(): Promise<void> } | undefined {
    const [book, task] = [this.book, marker === this.markers[0] && this.unlisted()];
    if (book && task) return { take: () => this.list(marker, book, task) };
    const [next] = this.waiting(marker);
    return book && next && { handIn: next[0].handIn, take: () => this.mark(marker, book, ...next) };
  }

  private async list(marker: Marker, book: Book, task: Task): Promise<void> {
    const { check = "", version = "" } = task.scheme ?? {};
    const { tests, error } = await marker.list(check);
    if (!tests.length) {
      const why = error && `${errorText(error)} ${error.hint ?? ""}`;
      this.broken.set(version, new Failure(t("The lesson's checks can't run."), why));
    } else if (book.tables.tasks.has(task.id) && task.scheme?.version === version) {
      book.put("tasks", task, { checks: tests.map(({ name, title }) => ({ name, title })) });
    }
  }

  /** Rejects with INTERRUPTED if the work is put off, or is no longer to be marked in this way. */
  private async mark(marker: Marker, book: Book, work: Work, task: Task): Promise<void> {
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
      const isPutOff = this.slow.has(work) && !this.slow.has(this.waiting(marker)[0]?.[0] ?? work);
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
      marker.mark(files, check, options),
    ).finally(() => clearInterval(timer));
    if (isWanted()) book.put("works", work, { outcome });
  }
}
