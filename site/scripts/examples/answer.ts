// Asks the model answer what it prints, draws or gives back. testing/checks/model_runs.py is the other end.

import type { Marks } from "../marking/marker";
import type { Example } from "./example";
import { quoted } from "./literals";

/** Runs a check on the model answer. A crash's file has the name that the teacher knows it by. */
export type MarkAnswer = (check: string) => Promise<Marks>;

/** What the answer did, or why that can't be an example. */
export type Outcome = Partial<Example> | string;

export const ofRecording = (recording: string) => `keep_recorded_run(${quoted(recording)})`;

export const ofExample = ({ kind, call, typed }: Example) =>
  kind === "result" ? `keep_result(${quoted(call)})` : `keep_run([${typed.map(quoted).join()}])`;

/** One Python answers all of the `questions`, which the two functions above write. */
export async function askAnswer(mark: MarkAnswer, questions: string[]): Promise<Outcome[]> {
  const tests = questions.map((question, at) => `def test_${at}():\n    model_runs.${question}\n`);
  const marks = await mark(["from pygames.testing.checks import model_runs", ...tests].join("\n"));
  const { error } = marks;
  return questions.map((_, at) => {
    const { kept, message = error?.message ?? "" } = marks.tests[at] ?? {};
    if (kept) return JSON.parse(kept);
    const isCrash = error?.line && !error.isInCheck && error.message === message;
    return isCrash ? `${error.file}:${error.line}: ${message}` : message;
  });
}
