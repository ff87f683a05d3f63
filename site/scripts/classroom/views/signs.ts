// The small signs of marks, and a work's notes.

import { stamp } from "../../editor/parts";
import { make } from "../../player/make";
import type { Task } from "../book/records";
import type { Row } from "../book/register";
import { errorText, likeness, remarks } from "../marks/notes";
import type { Score } from "../marks/score";

export function tick({ passed, result, isOverridden }: Score["checks"][0]): HTMLElement {
  const sign = stamp(document, passed ? "passed" : result?.timedOut ? "timed-out" : "failed");
  sign.classList.toggle("overridden", isOverridden);
  return sign;
}

export type Note = [kind: "fault" | "flag", text: string];

export function notesOn(rows: Row[], row: Row, task: Task, score: Score): Note[] {
  const { error } = score.outcome ?? {};
  const flags = [...remarks(row, task, score), ...likeness(rows, row, task, score)];
  return [
    ...(error ? [["fault", errorText(error)] as Note] : []),
    ...flags.map((text): Note => ["flag", text]),
  ];
}

export const drawNotes = (notes: Note[]) =>
  notes.map(([kind, text]) => make("p", { class: kind }, text));

/** Namesakes get an id, or else a number, after their name. */
export function labelOf(rows: Row[], row: Row): string {
  const namesakes = rows.filter(({ name, student }) => student && name === row.name);
  if (!row.student || namesakes.length < 2) return row.name;
  return `${row.name} (${Object.values(row.student.ids)[0] ?? namesakes.indexOf(row) + 1})`;
}
