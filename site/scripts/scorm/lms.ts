// One session with a SCORM 1.2 learning management system.

interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

const STATUS = "cmi.core.lesson_status";
const GRADE = "cmi.core.score.raw";
const FINISHED = ["completed", "passed", "failed"];
const UNTOUCHED = ["", "not attempted"];
const LOOKING = ["browse", "review"];
// A commit often blocks the page for a round trip, and a score may change every frame.
const COMMIT_EVERY = 5000; // ms

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = (frame as Window & { API?: Api }).API;
      if (api?.LMSInitialize) return api;
    } catch {
      // This frame is another origin's. One above it may still be ours.
    }
  }
  return undefined;
}

/** A duration as SCORM writes it: HH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

const asGrade = (percent: number) => Math.round(Math.min(100, Math.max(0, percent)) * 100) / 100;

export class Lms {
  private best: number;
  private shown: number;
  private completed: boolean;
  /** False while a student only looks: in a preview, a review, or a visit for no credit. */
  readonly counts: boolean;
  /** By default, Moodle opens every visit after a completed one as a review. */
  readonly isReview: boolean;
  private unsaved = false;
  private resting = false;
  private finished = false;

  constructor(private readonly api: Api) {
    const grade = Number.parseFloat(this.get(GRADE));
    this.best = Number.isNaN(grade) ? -1 : grade;
    this.shown = this.best;
    const status = this.get(STATUS);
    const mode = this.get("cmi.core.lesson_mode");
    this.completed = FINISHED.includes(status);
    this.counts = this.get("cmi.core.credit") !== "no-credit" && !LOOKING.includes(mode);
    this.isReview = mode === "review";
    if (!this.completed) this.record(STATUS, "incomplete");
    if (mode === "browse" && UNTOUCHED.includes(status)) this.set(STATUS, "browsed");
    // Otherwise an LMS may start the next visit from nothing, and the best grade is lost.
    this.set("cmi.core.exit", "suspend");
    document.addEventListener("visibilitychange", () => this.commit());
    addEventListener("pagehide", (event) => (event.persisted ? this.commit() : this.finish()));
  }

  /** The LMS's name for this student's account. */
  get student(): string {
    return this.get("cmi.core.student_id");
  }

  /** Up to 4,096 characters that the LMS keeps for this student. */
  get memory(): string {
    return this.get("cmi.suspend_data");
  }

  set memory(text: string) {
    this.record("cmi.suspend_data", text);
    this.commitSoon();
  }

  /** Where the student was, in up to 255 characters. */
  get bookmark(): string {
    return this.get("cmi.core.lesson_location");
  }

  set bookmark(place: string) {
    this.record("cmi.core.lesson_location", place);
    this.commitSoon();
  }

  /** A grade that has been earned is never lowered, and what was completed stays so. */
  report(percent: number, completed: boolean): void {
    this.best = Math.max(this.best, asGrade(percent));
    this.estimate(percent);
    if (completed) this.complete();
  }

  /** It leaves the grade as it is, so an activity with none gets none. */
  complete(): void {
    if (!this.completed) this.record(STATUS, "completed");
    this.completed = true;
    this.commit();
  }

  /** The grade if the student were to leave now. It may fall again, to the best one earned. */
  estimate(percent: number): void {
    const grade = Math.max(this.best, asGrade(percent));
    if (grade === this.shown) return;
    this.shown = grade;
    this.record("cmi.core.score.min", "0");
    this.record("cmi.core.score.max", "100");
    this.record(GRADE, String(grade));
    this.commitSoon();
  }

  /** Sends what has been set at once, without waiting for `COMMIT_EVERY`. */
  commit(): void {
    if (this.unsaved) this.api.LMSCommit("");
    this.unsaved = false;
  }

  private get(name: string): string {
    return String(this.api.LMSGetValue(name) ?? "");
  }

  private set(name: string, value: string): void {
    if (this.finished) return;
    this.api.LMSSetValue(name, value);
    this.unsaved = true;
  }

  /** Sets a part of the student's record, unless this visit does not count. */
  private record(name: string, value: string): void {
    if (this.counts) this.set(name, value);
  }

  /** Commits at the end of this task, and then at most once in `COMMIT_EVERY`. */
  private commitSoon(): void {
    if (this.resting || !this.unsaved) return;
    this.resting = true;
    queueMicrotask(() => this.commit());
    setTimeout(() => {
      this.resting = false;
      this.commitSoon();
    }, COMMIT_EVERY);
  }

  private finish(): void {
    this.set("cmi.core.session_time", timespan(performance.now()));
    this.commit();
    this.api.LMSFinish("");
    this.finished = true;
  }
}

/** Starts the session, or gives null where there is no LMS. */
export function connect(): Lms | null {
  const api = apiAbove(window) ?? apiAbove(window.top?.opener);
  return api && String(api.LMSInitialize("")) === "true" ? new Lms(api) : null;
}
