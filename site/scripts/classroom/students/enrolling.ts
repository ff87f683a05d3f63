// Adds a roster to a class that may have students and hand-ins already.

import type { Book } from "../book/book";
import type { Student } from "../book/records";
import { match } from "../lms/match";
import type { Person } from "../lms/people";
import { assign, newStudent, studentsOf } from "./assigning";

/** For each person, the student that an earlier roster has listed, if there is one. */
export function listedAlready(book: Book, people: Person[]): (Student | undefined)[] {
  const free = new Set(studentsOf(book).filter(({ isListed }) => isListed));
  return people.map((person) => {
    // Namesakes with no ids can't be told apart, so a second copy of their list adds nobody.
    const isTwin = (student: Student) =>
      student.name === person.name && !!match(person, [student]).sure;
    const student = match(person, [...free]).sure ?? [...free].find(isTwin);
    if (student) free.delete(student);
    return student;
  });
}

export function enrol(book: Book, people: Person[]): void {
  const unlisted = book.register.rows.filter(({ student }) => !student?.isListed);
  for (const [at, old] of listedAlready(book, people).entries()) {
    const { name, ids } = people[at];
    if (old) book.put("students", old, { name, ids: { ...old.ids, ...ids } });
    else book.put("students", newStudent(people[at], true));
  }
  const listed = studentsOf(book).filter(({ isListed }) => isListed);
  const found = unlisted
    .filter(({ handIns }) => !handIns.some(({ sender }) => sender.isAnonymous))
    .map((row) => ({ row, sure: match(row.student ?? { name: row.name, ids: {} }, listed).sure }));
  for (const { row, sure } of found) {
    const isAlone = found.filter((other) => other.sure === sure).length === 1;
    // A hand-in that was in doubt beside a student's own work is still in doubt.
    const hasWork = book.register.rows.some((it) => it.student === sure && it.works.size > 0);
    const student = isAlone && (row.student || !hasWork) ? sure : undefined;
    for (const handIn of row.handIns.toReversed()) assign(book, handIn, student);
    if (student) book.put("students", student, { ids: { ...row.student?.ids, ...student.ids } });
  }
}
