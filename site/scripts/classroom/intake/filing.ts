// Puts what the teacher has dropped into the book, each part under its task.

import { reportOf } from "../../errors/failure";
import { idOf } from "../../work/history/contents";
import { newId } from "../../work/media";
import type { Book } from "../book/book";
import type { HandIn, Sender, Task, Work } from "../book/records";
import { addTask, allTasks, joinSet, uncheckedTask } from "../book/tasks";
import type { Catalogue } from "../lessons/catalogue";
import { assignAll } from "../students/assigning";
import { type Arrival, shownName } from "./gather";
import { filesOf, type Parts, partsOf, printOf, type Target } from "./parts";

export interface Destination {
  target: Target;
  /** The task for work that names no lesson. */
  task(): Promise<Task>;
}

export interface Filed {
  /** The works that are new, or changed since the student's last hand-in. */
  works: Work[];
  /** Each hand-in, and how it arrived. */
  handIns: Map<HandIn, Arrival>;
  /** The files that could not be kept, and why. */
  refused: [name: string, reason: string][];
}

type Kept = Pick<Work, "files" | "print"> & { task: Task };

function senderOf(arrival: Arrival, typed: string): Sender {
  const { system, id, isAnonymous } = arrival;
  const source = system || (typed ? "typed" : "file");
  return { name: shownName(arrival, typed), source, key: system && id, isAnonymous };
}

/** The checks in a student's own copy of a lesson are never used. */
async function taskFor(
  book: Book,
  catalogue: Catalogue,
  slug: string,
  title: string,
): Promise<Task> {
  const known = allTasks(book).find(({ slugs }) => slugs.includes(slug));
  if (known) return known;
  const lesson = await catalogue.find(slug);
  if (lesson) return addTask(book, lesson);
  // Most likely it is another version of that lesson, and its row says so.
  const namesakes = book.register.tasks.filter((task) => task.scheme && task.title === title);
  return namesakes.length === 1 ? namesakes[0] : uncheckedTask(book, slug, title);
}

async function keepParts(book: Book, catalogue: Catalogue, found: Parts, to: Destination) {
  const inSet: Task[] = [];
  for (const [slug, title] of found.set?.tasks ?? [])
    inSet.push(await taskFor(book, catalogue, slug, title));
  if (found.set) joinSet(book, inSet, found.set.title);
  const kept: Kept[] = [];
  for (const part of found.parts) {
    const files = await book.keepFiles(await filesOf(part));
    const task = await (part.slug ? taskFor(book, catalogue, part.slug, part.title) : to.task());
    kept.push({ task, files, print: (await printOf(part)) ?? files });
  }
  return { kept, covers: found.isBackup || inSet.map(({ id }) => id) };
}

/** Adding the same file again adds only what the book lacks of it. */
function putWorks(book: Book, handIn: HandIn, { name, superseded }: Arrival, kept: Kept[]): Work[] {
  const had = [...book.tables.works.values()].filter((work) => work.handIn === handIn.id);
  return kept.flatMap(({ task: whole, ...rest }) => {
    // While the files were read, the task had no work, so it may have been tidied away.
    const each = { ...rest, task: book.put("tasks", whole).id };
    const old = had.find(({ task, print }) => task === each.task && print === each.print);
    if (old) return old.removed ? book.put("works", old, { removed: undefined }) : [];
    const work = { id: newId(), handIn: handIn.id, rank: handIn.time, name, superseded };
    return book.put("works", { ...work, ...each, chosen: {} });
  });
}

/** The hand-ins enter the book all at once, so that a reload leaves no half of a drop. */
export async function fileAll(
  book: Book,
  catalogue: Catalogue,
  arrivals: Arrival[],
  to: Destination,
): Promise<Filed> {
  const filed: Filed = { works: [], handIns: new Map(), refused: [] };
  const ready: [Arrival, HandIn, Kept[]][] = [];
  const added = Date.now();
  await catalogue.ours(); // without them, no hand-in can find its lesson
  for (const arrival of arrivals) {
    try {
      const found = await partsOf(arrival, to.target);
      const { kept, covers } = await keepParts(book, catalogue, found, to);
      const sender = senderOf(arrival, found.typed);
      const print = idOf(JSON.stringify([sender, found.time, kept.map((each) => each.print)]));
      const { id, items, isAnonymous } = arrival;
      // A hand-in's zip has the name that the student typed.
      const file = isAnonymous ? "" : items.length > 1 ? id : items[0].path;
      const time = Math.min(found.time ?? added, added);
      const handIn = { id: newId(), sender, file, time, added, print, covers, repeats: [] };
      ready.push([arrival, handIn, kept]);
    } catch (error) {
      filed.refused.push([arrival.name, reportOf(error).message]);
    }
  }
  for (const [arrival, fresh, kept] of ready) {
    const old = [...book.tables.handIns.values()].find(({ print }) => print === fresh.print);
    const handIn = book.put("handIns", old ?? fresh, { removed: undefined });
    filed.handIns.set(handIn, arrival);
    filed.works.push(...putWorks(book, handIn, arrival, kept));
  }
  assignAll(book, [...filed.handIns.keys()]);
  return { ...filed, works: filed.works.filter(({ id }) => book.tables.works.has(id)) };
}
