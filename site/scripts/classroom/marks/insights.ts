// Where a class is stuck.

import type { Task } from "../book/records";
import type { Row } from "../book/register";
import { scoreOf } from "./score";

export interface Insight {
  text: string;
  /** A check's task, or the plain words for an error. */
  about: string;
  /** Each student once, with a task that shows it. */
  cases: Map<Row, Task>;
}

/** Errors that differ only in their names and numbers are of one kind. */
const kindOf = (message: string) =>
  message.replace(/\. Did you .*/, "").replace(/'[^']*'|"[^"]*"|“[^”]*”|\d+/g, "…");

/** The failed checks and the errors, those of the most students first. */
export function insightsOf(rows: Row[], tasks: Task[]): Record<"checks" | "errors", Insight[]> {
  const [checks, errors] = [new Map<string, Insight>(), new Map<string, Insight>()];
  for (const task of tasks) {
    for (const row of rows) {
      const count = (all: typeof checks, key: string, text: string, about = "") => {
        const insight = all.get(key) ?? { text, about, cases: new Map() };
        if (insight.text !== text) Object.assign(insight, { text: key, about: "" });
        all.set(key, insight).get(key)?.cases.set(row, task);
      };
      const score = scoreOf(row, task);
      // One who has not started is not stuck on any check.
      if (!["crashed", "wrong", "partly"].includes(score.state)) continue;
      const { error, fingerprint } = score.outcome ?? {};
      if (error) count(errors, kindOf(error.message), error.message, error.hint);
      for (const { name, title, passed } of fingerprint ? score.checks : [])
        if (!passed) count(checks, `${task.id} ${name}`, title, task.title);
    }
  }
  const ranked = (all: typeof checks) =>
    [...all.values()].sort((a, b) => b.cases.size - a.cases.size);
  return { checks: ranked(checks), errors: ranked(errors) };
}
