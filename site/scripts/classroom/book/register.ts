// The students by the tasks: which work counts, and which it has replaced.

import type { HandIn, Records, Removable, Student, Task, Work } from "./records";

/** A student, or a hand-in whose student is not yet known. */
export interface Row {
  id: string;
  name: string;
  student?: Student;
  /** The latest first. */
  handIns: HandIn[];
  /** By the id of each task, the one that counts first. */
  works: Map<string, Work[]>;
}

export const present = <Each extends Removable>(all: Each[]) => all.filter((it) => !it.removed);

const { compare } = new Intl.Collator(document.documentElement.lang, {
  numeric: true,
});

/** A set's tasks and the teacher's own stand as they were added, and ours in the course's order. */
function inOrder(one: Task, other: Task): number {
  const [a, b] = [one, other].map(({ number, sets }) => (sets.length ? "" : (number ?? "")));
  return compare(a, b) || one.added - other.added;
}

export class Register {
  readonly rows: Row[];
  readonly tasks: Task[];
  private rowsByHandIn = new Map<string, Row>();

  constructor({ students, tasks, handIns, works }: Records) {
    this.tasks = present(tasks).sort(inOrder);
    const rows = new Map<string, Row>();
    const add = (id: string, name: string, student?: Student) =>
      rows.set(id, { id, name, student, handIns: [], works: new Map() });
    for (const student of present(students)) add(student.id, student.name, student);
    for (const handIn of present(handIns).sort((a, b) => b.time - a.time)) {
      if (!handIn.student) add(handIn.id, handIn.sender.name);
      const row = rows.get(handIn.student ?? handIn.id);
      row?.handIns.push(handIn);
      if (row) this.rowsByHandIn.set(handIn.id, row);
    }
    const taskIds = new Set(this.tasks.map(({ id }) => id));
    for (const work of present(works).sort((a, b) => b.rank - a.rank)) {
      const row = taskIds.has(work.task) ? this.rowOf(work) : undefined;
      row?.works.set(work.task, [...(row.works.get(work.task) ?? []), work]);
    }
    this.rows = [...rows.values()]
      // A row that only a hand-in made goes when that does.
      .filter(({ student, works, handIns }) => student?.isListed || works.size || covers(handIns))
      .sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
  }

  rowOf({ handIn }: Work): Row | undefined {
    return this.rowsByHandIn.get(handIn);
  }

  /** The work of each student that counts for this task. */
  worksFor(task: Task): Work[] {
    return this.rows.flatMap((row) => workOf(row, task) ?? []);
  }
}

const covers = (handIns: HandIn[]) => handIns.some((it) => it.covers === true || it.covers.length);

export const workOf = (row: Row, task: Task): Work | undefined => row.works.get(task.id)?.[0];

/** The hand-in that holds the work or, with no work, the latest that would have held it. */
export function handInOf(row: Row, task: Task, work = workOf(row, task)): HandIn | undefined {
  return row.handIns.find(({ id, covers }) =>
    work ? id === work.handIn : covers === true ? task.slugs.length : covers.includes(task.id),
  );
}
