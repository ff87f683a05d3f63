// Says whose each hand-in is. What is not sure is left for the teacher to answer.

import { newId } from "../../work/media";
import type { Book } from "../book/book";
import type { HandIn, Sender, Student, Work } from "../book/records";
import { present } from "../book/register";
import { match } from "../lms/match";
import { idsOf, type Person } from "../lms/people";
import { isReviewed } from "../marks/score";

export const idsIn = ({ key, source }: Sender) => idsOf({ id: key, system: source });

/** Moodle's participant number is left out, since it belongs to one assignment. */
function personOf(sender: Sender): Person {
  const { canvas } = idsIn(sender);
  return { name: sender.name, ids: canvas && !sender.isAnonymous ? { canvas } : {} };
}

export const studentsOf = (book: Book) => book.register.rows.flatMap((row) => row.student ?? []);

export function newStudent({ name, ids }: Person, isListed: boolean): Student {
  return { id: newId(), name, ids: { ...ids }, aliases: [], isListed };
}

/** The students that a hand-in may be from, the most likely first. */
export function candidates(book: Book, { sender }: HandIn): Student[] {
  const { sure, doubtful } = match(personOf(sender), studentsOf(book));
  return sure ? [sure] : doubtful;
}

const worksIn = (book: Book, { id }: HandIn) =>
  present([...book.tables.works.values()]).filter(({ handIn }) => handIn === id);

/** Work that has not changed since the student's last hand-in is not kept, or marked, twice. */
function dropRepeats(book: Book, handIn: HandIn): void {
  const { register } = book;
  const repeats = new Set(handIn.repeats);
  for (const work of worksIn(book, handIn)) {
    const versions = register.rowOf(work)?.works.get(work.task) ?? [];
    const before = versions.find((other) => other !== work && other.rank <= work.rank);
    if (before?.print !== work.print || isReviewed(work)) continue;
    book.erase("works", work.id);
    repeats.add(before.id);
  }
  book.put("handIns", handIn, { repeats: [...repeats] });
}

/** Gives a hand-in its own copy of each work that it shares with an earlier one. */
function unshare(book: Book, handIn: HandIn): void {
  for (const shared of handIn.repeats.flatMap((id) => book.tables.works.get(id) ?? [])) {
    const own = { id: newId(), handIn: handIn.id, rank: handIn.time };
    book.put("works", { ...shared, ...own, review: undefined, removed: undefined });
  }
  book.put("handIns", handIn, { repeats: [] });
}

/** With no student, the hand-in is asked about. */
export function assign(book: Book, handIn: HandIn, student?: Student): void {
  // Two students share no work, so both this hand-in and the last student's others stay whole.
  if (handIn.student && handIn.student !== student?.id) {
    const own = worksIn(book, handIn).map(({ id }) => id);
    for (const each of book.tables.handIns.values())
      if (each === handIn || each.repeats.some((id) => own.includes(id))) unshare(book, each);
  }
  if (student) book.put("students", student);
  book.put("handIns", handIn, { student: student?.id });
  if (student) dropRepeats(book, handIn);
}

/** The teacher's own answer. A name that could be only this student's is not asked about again. */
export function answer(book: Book, handIn: HandIn, chosen?: Student): void {
  const { name, source, isAnonymous } = handIn.sender;
  const person = personOf(handIn.sender);
  const student = chosen ?? newStudent(person, hasRoster(book));
  const isOnlyTheirs = candidates(book, handIn).every((each) => each === student);
  if (isOnlyTheirs && source !== "file" && !isAnonymous && name !== student.name)
    student.aliases = [...new Set([...student.aliases, name])];
  for (const other of book.tables.students.values()) {
    if (other.id !== handIn.student || other === student) continue;
    // What the wrong answer taught is forgotten.
    const { canvas, ...rest } = other.ids;
    const ids = canvas === person.ids.canvas ? rest : other.ids;
    book.put("students", other, { ids, aliases: other.aliases.filter((each) => each !== name) });
  }
  student.ids = { ...person.ids, ...student.ids };
  assign(book, handIn, student);
}

const hasRoster = (book: Book) => studentsOf(book).some(({ isListed }) => isListed);

/** The student that a course system's export had under the same number before. */
function senderBefore(book: Book, { sender }: HandIn): Student | undefined {
  const isSame = (other: HandIn) =>
    other.sender.key === sender.key && other.sender.source === sender.source;
  return sender.key
    ? book.register.rows.find((row) => row.student && row.handIns.some(isSame))?.student
    : undefined;
}

/** Assigns the hand-ins of one drop. With no roster, a new name is a new student. */
export function assignAll(book: Book, handIns: HandIn[]): void {
  const [known, isOpen] = [studentsOf(book), !hasRoster(book)];
  const { rows } = book.register;
  const fresh: Student[] = [];
  const claims = new Map<HandIn, Student>();
  const sure = new Map<HandIn, Student>();
  for (const handIn of handIns) {
    const person = personOf(handIn.sender);
    const before = book.tables.students.get(handIn.student ?? "") ?? senderBefore(book, handIn);
    if (before || handIn.sender.isAnonymous) {
      sure.set(handIn, before ?? newStudent(person, false));
      continue;
    }
    const found = match(person, known);
    if (found.sure) claims.set(handIn, found.sure);
    else if (isOpen && !found.doubtful.length) {
      const student = match(person, fresh).sure ?? newStudent(person, false);
      if (!fresh.includes(student)) fresh.push(student);
      claims.set(handIn, student);
    }
  }
  const tasksOf = (handIn: HandIn) => worksIn(book, handIn).map(({ task }) => task);
  for (const [handIn, student] of claims) {
    // Two hand-ins for one task under one name may be two students'.
    const isRival = ([other, theirs]: [HandIn, Student]) =>
      other !== handIn &&
      theirs === student &&
      (other.sender.key !== handIn.sender.key || !other.sender.key) &&
      (claims.has(other) || !!other.sender.key) &&
      tasksOf(other).some((task) => tasksOf(handIn).includes(task));
    // A file's name, such as main.py, may be anybody's.
    const row = rows.find((each) => each.student === student);
    const replaces = (work: Work) =>
      row?.works.get(work.task)?.every((it) => it.print !== work.print);
    const isVague = handIn.sender.source === "file" && !student.isListed;
    if (isVague && worksIn(book, handIn).some(replaces)) continue;
    if (![...claims, ...sure].some(isRival)) sure.set(handIn, student);
    else if (handIn.sender.key && fresh.includes(student))
      sure.set(handIn, newStudent(personOf(handIn.sender), false));
  }
  for (const [handIn, student] of sure) {
    Object.assign(student, { ids: { ...personOf(handIn.sender).ids, ...student.ids } });
    delete student.removed;
    assign(book, handIn, student);
  }
}
