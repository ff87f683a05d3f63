// Reads one work, and runs its task's checks on it.

import { withGivenData } from "../../course/given-data";
import { reportOf } from "../../errors/failure";
import type { Files } from "../../loader/format";
import type { Marks } from "../../marking/marker";
import { t } from "../../page/t";
import type { Python } from "../../project/reader";
import type { Book } from "../book/book";
import type { Outcome, Task, Work } from "../book/records";
import { lessonOf } from "../book/tasks";
import { fingerprint, prying } from "../intake/comparison";
import { openWork } from "../intake/opening";
import { remarksOn } from "../intake/remarks";
import { NoPython } from "../reading";
import { outcomeOf } from "./score";

/** The mark of a version that the student has gone back to. */
function earlierOutcome(book: Book, work: Work, task: Task): Outcome | undefined {
  const essence = ({ print, chosen, superseded }: Work) =>
    JSON.stringify([print, chosen, superseded]);
  const versions = book.register.rowOf(work)?.works.get(task.id) ?? [];
  return versions.find((other) => outcomeOf(other, task) && essence(other) === essence(work))
    ?.outcome;
}

/** Rejects only for what is no fault of the work's, such as a Python that can't start. */
export async function judge(
  book: Book,
  work: Work,
  task: Task,
  python: Python,
  mark: (files: Files, check: string) => Promise<Marks>,
): Promise<Outcome> {
  const earlier = earlierOutcome(book, work, task);
  if (earlier) return earlier;
  const blank = { version: task.scheme?.version ?? "", results: [], warnings: [] };
  const lesson = await lessonOf(book, task);
  const opened = await openWork(python, book, work, { lesson }).catch((error) => {
    if (error instanceof NoPython) throw error;
    return reportOf(error);
  });
  if ("message" in opened) return { ...blank, error: opened };
  const warnings = remarksOn(work.superseded, opened, lesson);
  const outcome: Outcome = { ...blank, warnings, fingerprint: fingerprint(opened.files) };
  if (!lesson) return outcome;
  // It earns nothing, just as a task that the student never opened.
  if (outcome.fingerprint === fingerprint(lesson.starter)) return { ...outcome, isStarter: true };
  if (!lesson.check) return outcome;
  const name = prying(
    new Map([...opened.files].filter(([file, text]) => text !== lesson.starter.get(file))),
  );
  if (name) warnings.push(t("Read this one: {name} can be used to fool the checks.", { name }));
  const { files, news } = withGivenData(opened.files, lesson, lesson.slugs.includes(opened.lesson));
  if (news) warnings.push(news);
  const { tests, error } = await mark(new Map([...lesson.hidden, ...files]), lesson.check);
  const late = tests.flatMap(({ timedOut }, index) => (timedOut ? [index + 1] : []));
  if (late.length)
    warnings.push(t("Tests that took too long: {numbers}.", { numbers: late.join(", ") }));
  const evidence = tests.flatMap(({ name, evidence }) => (evidence ? [[name, evidence]] : []));
  return {
    ...outcome,
    error: error && {
      message: error.message,
      hint: error.hint,
      file: error.file,
      line: error.line,
    },
    results: tests.map(({ name, passed, timedOut, message }) => ({
      name,
      passed,
      timedOut,
      message,
    })),
    evidence: evidence.length ? await book.keep(JSON.stringify(evidence)) : undefined,
  };
}
