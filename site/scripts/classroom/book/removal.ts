// Whatever is removed stays in the book for a time, so that it can be brought back.

import type { Book } from "./book";
import { type HandIn, type Removable, TABLES } from "./records";

const STAYS_DAYS = 30;

export const isLongRemoved = ({ removed }: Removable) =>
  !!removed && Date.now() - removed > STAYS_DAYS * 24 * 60 * 60 * 1000;

/** Erases these records for good, and all that belongs to them. */
export function eraseWhere(book: Book, isDoomed: (record: Removable) => boolean): void {
  const { students, tasks, handIns, works } = book.tables;
  for (const table of TABLES) {
    for (const record of book.tables[table].values())
      if (isDoomed(record)) book.erase(table, record.id);
  }
  for (const task of tasks.values()) {
    const criteria = task.criteria.filter((each) => !isDoomed(each));
    if (criteria.length < task.criteria.length) book.put("tasks", task, { criteria });
  }
  for (const { id, student } of handIns.values())
    if (student && !students.has(student)) book.erase("handIns", id);
  for (const { id, handIn, task } of works.values())
    if (!handIns.has(handIn) || !tasks.has(task)) book.erase("works", id);
  const used = new Set([...works.values()].map(({ handIn }) => handIn));
  const isEmpty = ({ id, covers }: HandIn) => !used.has(id) && covers !== true && !covers.length;
  const active = new Set([...handIns.values()].flatMap((it) => (isEmpty(it) ? [] : it.student)));
  for (const handIn of handIns.values())
    if (isEmpty(handIn) && !(handIn.student && active.has(handIn.student)))
      book.erase("handIns", handIn.id);
  for (const { id, isListed } of students.values())
    if (!isListed && !active.has(id)) book.erase("students", id);
}
