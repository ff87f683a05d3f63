// Sorts whatever the teacher drops into one hand-in a student. pygames/project/hand_ins.py decides.

import { type Item, isZip } from "../../project/items";
import { ask, type Python, picked } from "../../project/reader";
import { unzipped } from "../../project/unzip";

/** One student's files, before they are in the book. */
export interface Arrival {
  /** The same for all of one student's files, and different for two students of one name. */
  id: string;
  name: string;
  /** The course system that gave the name. */
  system: string;
  isAnonymous: boolean;
  items: Item[];
  /** Earlier versions of its files, which are not marked. */
  superseded: string[];
  /** The zip or the folder that was taken to hold a class, with this hand-in among the others. */
  origin?: Arrival;
}

/** Gives none for one student's work. */
async function sort(python: Python, items: Item[], how: object): Promise<Arrival[]> {
  const found: Record<string, unknown>[] = await ask(python, "hand-ins", items, how);
  return found.map(({ id, name, system, is_anonymous, files, superseded }) => ({
    id: `${id}`,
    name: `${name}`,
    system: `${system}`,
    isAnonymous: is_anonymous === true,
    items: picked(items, Object.entries(Object(files))),
    superseded: [superseded].flat().map(String),
  }));
}

/** A folder or a zip is one student's, or else it holds a class's. */
export async function opened(python: Python, arrival: Arrival, isClass?: true): Promise<Arrival[]> {
  const [first, ...more] = arrival.items;
  try {
    const items = !more.length && isZip(first) ? await unzipped(first) : arrival.items;
    const found = await sort(python, items, { isClass });
    if (found.length)
      return found.map((each) => (each.system ? each : { ...each, origin: arrival }));
  } catch {
    // Its row says what is wrong, when it is read.
  }
  return [arrival];
}

/** Files from several folders can be dropped at once, and share a name. */
function numbered(items: Item[]): Item[] {
  const taken = new Set<string>();
  return items.map((item) => {
    let { path } = item;
    for (let n = 2; taken.has(path); n++) path = item.path.replace(/(\.[^./]*)?$/, ` (${n})$1`);
    taken.add(path);
    return { ...item, path };
  });
}

export async function gather(python: Python, dropped: Item[]): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const each of await sort(python, numbered(dropped), { isClass: true, isLoose: true })) {
    const isContainer = !each.system && (each.id.endsWith("/") || isZip(each.items[0]));
    arrivals.push(...(isContainer ? await opened(python, each) : [each]));
  }
  return arrivals;
}

const letters = (name: string) => [...name.normalize("NFD").toLowerCase().replace(/\P{L}/gu, "")];

/** A student can type any name, so a course system's comes first. */
export function shownName({ name, system, isAnonymous }: Arrival, typed: string): string {
  // Canvas runs a name together, as "kingada". The typed one reads better, if it is the same.
  const isSame = letters(name).sort().join() === letters(typed).sort().join();
  const isTyped = typed && !isAnonymous && (!system || (system === "Canvas" && isSame));
  return isTyped ? typed : name;
}
