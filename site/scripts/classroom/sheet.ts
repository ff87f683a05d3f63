// The class: its rows, and the marking that fills them in, one after another.

import { withGivenData } from "../course/given-data";
import { Failure, type Report } from "../errors/failure";
import type { Files } from "../loader/format";
import type { Mark, Marker } from "../marking/marker";
import { t } from "../page/t";
import type { Python } from "../project/reader";
import { fingerprint, prying } from "./intake/comparison";
import { type HandIn, shownName } from "./intake/gather";
import { remarksOn } from "./intake/remarks";
import { openWork } from "./intake/work";
import type { Lesson } from "./lessons";

/** A row with a test that runs for longer is put off until the others are done. */
const SLOW = 3000; // ms
const INTERRUPTED = Symbol();

export interface Row {
  handIn: HandIn;
  name: string;
  /** The same for rows that were added together. */
  batch: object;
  /** None while it waits. */
  outcome?: Outcome;
  /** Counts the teacher's changes, so that marks from before one are dropped. */
  changes?: number;
  /** Whether it has been put off. */
  isSlow?: boolean;
}

export interface Outcome {
  /** By the name of each test. */
  tests: Map<string, Mark>;
  error?: Report;
  /** None if the hand-in could not be read. */
  fingerprint?: string;
  warnings: string[];
}

export interface Check {
  name: string;
  title: string;
}

export function reportOf(error: unknown): Report {
  if (error instanceof Failure) return { message: error.message, hint: error.hint };
  return { message: `${error}` };
}

export function errorText({ message, file, line }: Report): string {
  return line ? t("{file}, line {line}: {message}", { file: file ?? "", line, message }) : message;
}

/** Whether the same work was added twice, as when a teacher adds a newer export of the class. */
function isRepeat(row: Row, other: Row): boolean {
  const essence = ({ handIn, name, outcome }: Row) =>
    JSON.stringify([handIn.id, name, outcome?.fingerprint ?? outcome?.error]);
  return !!other.outcome && row.batch !== other.batch && essence(row) === essence(other);
}

/** It sends "row" when one has changed, and "change" when anything else has. */
export class Sheet extends EventTarget {
  rows: Row[] = [];
  lesson?: Lesson;
  /** The lesson's tests. None until they have been listed. */
  checks?: Check[];
  /** What keeps the marking from going on. */
  trouble?: Report;
  private isBusy = false;

  constructor(
    private marker: Marker,
    readonly python: Python,
  ) {
    super();
  }

  get done(): number {
    return this.rows.filter(({ outcome }) => outcome).length;
  }

  passed({ outcome }: Row): boolean[] {
    return (this.checks ?? []).map(({ name }) => outcome?.tests.get(name)?.passed ?? false);
  }

  choose(lesson?: Lesson): void {
    this.lesson = lesson;
    this.checks = undefined;
    for (const row of this.rows) row.outcome = row.isSlow = undefined;
    void this.resume();
  }

  add(handIns: HandIn[]): void {
    const batch = {};
    this.rows.push(...handIns.map((handIn) => ({ handIn, name: handIn.name, batch })));
    this.sort();
    void this.resume();
  }

  /** Marks a row again, after the teacher has changed how it is read. */
  redo(row: Row): void {
    row.outcome = row.isSlow = undefined;
    row.changes = (row.changes ?? 0) + 1;
    void this.resume();
  }

  remove(rows: Row[]): void {
    this.rows = this.rows.filter((row) => !rows.includes(row));
    this.tell();
  }

  async resume(): Promise<void> {
    this.trouble = undefined;
    this.tell();
    if (this.isBusy) return;
    this.isBusy = true;
    while (!this.trouble && (await this.step()));
    this.isBusy = false;
    // With no rows yet, Python stays ready for them.
    if (this.rows.length) this.marker.close();
    this.sort();
    this.tell();
  }

  /** Whether there was anything to do. What was begun for another lesson is dropped. */
  private async step(): Promise<boolean> {
    const { lesson } = this;
    const row = this.next();
    try {
      if (lesson && !this.checks) {
        const checks = await this.listChecks(lesson);
        if (lesson === this.lesson) this.checks = checks;
        this.tell();
      } else if (row) {
        const { changes } = row;
        const outcome = await this.judge(row, lesson);
        if (lesson === this.lesson && changes === row.changes) row.outcome = outcome;
        if (this.rows.some((other) => isRepeat(row, other))) this.remove([row]);
        this.dispatchEvent(new CustomEvent("row", { detail: row }));
      } else return false;
    } catch (error) {
      if (lesson === this.lesson && error !== INTERRUPTED) this.trouble = reportOf(error);
    }
    return true;
  }

  private async listChecks({ check }: Lesson): Promise<Check[]> {
    const { tests, error } = await this.marker.list(check);
    if (tests.length) return tests;
    throw new Failure(
      t("The lesson's checks can't run."),
      error && `${errorText(error)} ${error.hint}`,
    );
  }

  private async judge(row: Row, lesson?: Lesson): Promise<Outcome> {
    const onStudent = (typed: string) => Object.assign(row, { name: shownName(row.handIn, typed) });
    const work = await openWork(this.python, row.handIn, { lesson, onStudent }).catch(reportOf);
    if ("message" in work) return { tests: new Map(), error: work, warnings: [] };
    const outcome: Outcome = {
      tests: new Map(),
      fingerprint: fingerprint(work.files),
      warnings: remarksOn(row.handIn, work, lesson),
    };
    if (!lesson) return outcome;
    const name = prying(
      new Map([...work.files].filter(([file, text]) => text !== lesson.starter.get(file))),
    );
    if (name)
      outcome.warnings.push(t("Read this one: {name} can be used to fool the checks.", { name }));
    const { files, news } = withGivenData(work.files, lesson, lesson.slugs.includes(work.lesson));
    if (news) outcome.warnings.push(news);
    return this.withMarks(outcome, row, new Map([...lesson.hidden, ...files]), lesson);
  }

  private next(): Row | undefined {
    const waiting = this.rows.filter(({ outcome }) => !outcome);
    return waiting.find(({ isSlow }) => !isSlow) ?? waiting[0];
  }

  /** Rejects with INTERRUPTED if the row is removed or put off, or the lesson is changed. */
  private async withMarks(outcome: Outcome, row: Row, files: Files, lesson: Lesson) {
    const stopper = new AbortController();
    let since = Number.POSITIVE_INFINITY;
    const timer = setInterval(() => {
      const isWanted = lesson === this.lesson && this.rows.includes(row);
      row.isSlow ||= isWanted && performance.now() - since > SLOW;
      if (!isWanted || (row.isSlow && !this.next()?.isSlow)) stopper.abort(INTERRUPTED);
    }, 250);
    const onTest = () => {
      since = performance.now();
    };
    const { tests, error } = await this.marker
      .mark(files, lesson.check, { signal: stopper.signal, onTest })
      .finally(() => clearInterval(timer));
    const late = tests.flatMap(({ timedOut }, index) => (timedOut ? [index + 1] : []));
    if (late.length) {
      outcome.warnings.push(
        t("Tests that took too long: {numbers}.", { numbers: late.join(", ") }),
      );
    }
    return { ...outcome, error, tests: new Map(tests.map((test) => [test.name, test])) };
  }

  private sort(): void {
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    this.rows.sort((a, b) => compare(a.name, b.name));
  }

  private tell(): void {
    this.dispatchEvent(new Event("change"));
  }
}
