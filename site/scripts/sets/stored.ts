// Sets in the browser's storage. Each is a work with one text, so that a backup takes it along.

import type { Portfolio } from "../work/portfolio";

const FORMAT = 1;
const FILE = "set.json";

/** A set that a teacher is making, or one that a student has been sent. */
export type Whose = "mine" | "sent";

export interface StoredSet {
  id: string;
  title: string;
  /** The slug of one of our lessons, or a work's key: `project/…` if "mine", `task/…` if "sent". */
  tasks: string[];
}

export const setKey = (whose: Whose, id: string) => `set/${whose}-${id}`;

/** Opens a teacher's set on the page `sets/`. */
export const editFragment = (id: string) => `#edit=${id}`;

export function storeSet(portfolio: Portfolio, whose: Whose, { id, title, tasks }: StoredSet) {
  const text = JSON.stringify({ format: FORMAT, tasks });
  const work = { name: title, start: [], media: [], updated: Date.now() };
  portfolio.setWork(setKey(whose, id), { ...work, texts: [[FILE, text]] });
  portfolio.askToPersist();
}

/** The latest first. */
export function storedSets(portfolio: Portfolio, whose: Whose): StoredSet[] {
  const start = setKey(whose, "");
  return portfolio.works().flatMap(([key, { name, texts }]) => {
    if (!key.startsWith(start)) return [];
    try {
      const { format, tasks } = JSON.parse(new Map(texts).get(FILE) ?? "");
      const set = { id: key.slice(start.length), title: name, tasks: tasks.map(String) };
      return format === FORMAT && (whose === "mine" || tasks.length) ? [set] : [];
    } catch {
      return []; // a backup may hold anything
    }
  });
}

export const storedSet = (portfolio: Portfolio, whose: Whose, id: string) =>
  storedSets(portfolio, whose).find((set) => set.id === id);
