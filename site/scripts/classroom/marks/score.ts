// What one student has for one task: the checks, and the teacher's own marks on top of them.

import { t } from "../../page/t";
import type { Check, Criterion, Outcome, Result, Review, Task, Work } from "../book/records";
import { handInOf, present, type Row, workOf } from "../book/register";

export const STATES = ["missing", "unstarted", "crashed", "wrong", "partly", "passed"] as const;
/** Work is "unchecked" if its task has no checks, and "waiting" until it has been marked. */
export type State = (typeof STATES)[number] | "unchecked" | "waiting";

export const stateNames = (): Record<State, string> => ({
  missing: t("Not handed in"),
  unstarted: t("Not started"),
  crashed: t("Crashed"),
  wrong: t("Not right yet"),
  partly: t("Partly right"),
  passed: t("Passed"),
  unchecked: t("Handed in"),
  waiting: t("Not marked yet"),
});

export interface Score {
  state: State;
  work?: Work;
  outcome?: Outcome;
  checks: (Check & { result?: Result; passed: boolean; isOverridden: boolean })[];
  /** `points` is null until the teacher has given some. */
  criteria: (Criterion & { points: number | null })[];
  points: number;
  total: number;
}

export const reviewOf = (work?: Work): Review =>
  work?.review ?? { comment: "", comments: [], points: {}, overrides: {} };

export function isReviewed(work?: Work): boolean {
  const { comment, comments, points, overrides } = reviewOf(work);
  return !!(comment || comments.length || Object.keys({ ...points, ...overrides }).length);
}

/** None if the work has yet to be marked by the task's present checks. */
export const outcomeOf = ({ outcome }: Work, { scheme }: Task) =>
  outcome?.version === (scheme?.version ?? "") ? outcome : undefined;

/** Tenths add up to numbers such as 0.30000000000000004. */
export const sum = (numbers: number[]) => +numbers.reduce((a, b) => a + b, 0).toFixed(2);

export function scoreOf(row: Row, task: Task, work = workOf(row, task)): Score {
  const outcome = work && outcomeOf(work, task);
  const { points: given, overrides } = reviewOf(work);
  const checks = (task.checks ?? []).map((check) => {
    const result = outcome?.results.find(({ name }) => name === check.name);
    const own = result?.passed ?? false;
    const passed = Object.hasOwn(overrides, check.name) ? overrides[check.name] : own;
    return { ...check, result, passed, isOverridden: passed !== own };
  });
  const criteria = present(task.criteria).map((it) => ({ ...it, points: given[it.id] ?? null }));
  const passed = checks.filter((check) => check.passed).length;
  const points = sum([passed, ...criteria.map((it) => it.points ?? 0)]);
  const total = sum([checks.length, ...criteria.map((it) => it.total)]);
  const state = (): State => {
    if (!work) return handInOf(row, task) ? "unstarted" : "missing";
    if (!outcome) return "waiting";
    if (checks.length && passed === checks.length) return "passed";
    if (outcome.isStarter && !points) return "unstarted";
    if (outcome.error) return "crashed";
    return passed ? "partly" : checks.length ? "wrong" : "unchecked";
  };
  return { state: state(), work, outcome, checks, criteria, points, total };
}

/** The points for several tasks. `isIn` is false if the student has handed in none of them. */
export function totalOf(row: Row, tasks: Task[]) {
  const scores = tasks.map((task) => scoreOf(row, task));
  return {
    points: sum(scores.map(({ points }) => points)),
    total: sum(scores.map(({ total }) => total)),
    isIn: scores.some(({ state }) => state !== "missing"),
  };
}

const { format } = new Intl.NumberFormat(document.documentElement.lang);

export const outOf = ({ points, total }: { points: number; total: number }) =>
  total ? `${format(points)} / ${format(total)}` : "";
