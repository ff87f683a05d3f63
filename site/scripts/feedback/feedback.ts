// What a teacher says to one student about one or several tasks.

import type { Texts } from "../work/files";

export interface LineComment {
  file: string;
  /** The first line is 1. */
  line: number;
  text: string;
}

export interface TaskFeedback {
  /** The lesson's slug. It is empty for a project that was marked with no lesson. */
  slug: string;
  title: string;
  /** The text files as they were marked. */
  files: Texts;
  main: string;
  /** Checks and criteria together. With a total of 0, no mark is shown. */
  points: number;
  total: number;
  checks: { title: string; passed: boolean; message?: string; isOverridden?: boolean }[];
  /** `points` is null for a criterion that has not been marked. */
  criteria: { title: string; points: number | null; total: number }[];
  /** On the whole work. */
  comment: string;
  comments: LineComment[];
}

export interface Feedback {
  student: string;
  /** When it was returned, in ms since 1970. */
  time: number;
  tasks: TaskFeedback[];
}

function text(value: unknown): string {
  if (typeof value !== "string") throw new TypeError("not a text");
  return value;
}

function number(value: unknown): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw new TypeError("not a number");
  return value;
}

const checkedTask = (task: TaskFeedback): TaskFeedback => ({
  slug: text(task.slug),
  title: text(task.title),
  files: task.files.map(([name, content]) => [text(name), text(content)]),
  main: text(task.main),
  points: number(task.points),
  total: number(task.total),
  checks: task.checks.map(({ title, passed, message, isOverridden }) => ({
    title: text(title),
    passed: passed === true,
    ...(message ? { message: text(message) } : {}),
    ...(isOverridden ? { isOverridden: true } : {}),
  })),
  criteria: task.criteria.map(({ title, points, total }) => ({
    title: text(title),
    points: points === null ? null : number(points),
    total: number(total),
  })),
  comment: text(task.comment),
  comments: task.comments.map((each) => ({
    file: text(each.file),
    line: Math.max(1, Math.floor(number(each.line))),
    text: text(each.text),
  })),
});

/**
 * A copy with only the fields above, so that nothing else of a class book can reach a student.
 * Throws if a field has the wrong type.
 */
export function checkedFeedback({ student, time, tasks }: Feedback): Feedback {
  if (Number.isNaN(+new Date(number(time)))) throw new TypeError("not a time");
  return { student: text(student), time, tasks: tasks.map(checkedTask) };
}
