// Asks pygames/project/ about some files. It runs in the sandbox, where others' code has run too,
// so its answers can name only the files that it was given.

import { Failure } from "../errors/failure";
import { type Files, KINDS, type Kind } from "../loader/format";
import { t } from "../page/t";
import { mainOf } from "../work/files";
import { type Item, itemsOf, readAll } from "./items";

export interface Python {
  /** Starts it if need be. Rejects with a Failure. */
  read(question: string, contents: Files): Promise<unknown>;
}

export interface Start {
  main: string;
  /** The working directory, which ends in a slash unless it is the root. */
  directory: string;
  kind: Kind;
  /** What it imports from outside the project. */
  modules: string[];
  /** Whether it may start before all of Python has arrived. */
  early: boolean;
}

export interface Programs {
  /** Every script that could start the project, the most likely first. */
  programs: string[];
  /** Whether the first is more likely than any other, and whether a setting or main.py says so. */
  isPlain: boolean;
  isSet: boolean;
}

/** Each file or folder, and why. */
export type LeftOut = [name: string, reason: string][];

export interface Project extends Start, Programs {
  items: Item[];
  leftOut: LeftOut;
}

export interface Choices {
  /**
   * "build" takes what `pygames build` does. "edit" adds tests and a lesson's answer, and "whole"
   * all that is not hidden. "needed" takes only what the program shows a sign of using.
   */
  use: "needed" | "build" | "edit" | "whole";
  /** That of the zip or the folder. */
  name: string;
  main?: string;
  kind?: Kind;
  /** Whether the script's folder becomes the root, if it uses nothing outside it. */
  narrows?: boolean;
  /** Whether the files have no folder around them, even if all are in one. */
  isRoot?: boolean;
}

const SENT_AT_ONCE = /\.py$|^pyproject\.toml$/i;
const MOST_AT_ONCE = 200; // files
const MOST_ROUNDS = 60;

const say = (sentence: unknown) => t(String(Object(sentence).template), Object(sentence).values);
const list = <Each>(value: unknown): Each[] => (Array.isArray(value) ? value : []);
export const reasons = (value: unknown): LeftOut =>
  list<unknown[]>(value).map(([name, reason]) => [`${name}`, say(reason)]);

/** Only what the reader asks for is unpacked. */
export async function ask(python: Python, job: string, items: Item[], more: object) {
  const question = JSON.stringify({
    job,
    sizes: items.map(({ path, size }) => [path, size]),
    ...more,
  });
  const contents: Files = new Map();
  const small = items.filter(({ path, size }) => SENT_AT_ONCE.test(path) && size < 200_000);
  let next = small.length <= MOST_AT_ONCE ? small : [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const [path, bytes] of await readAll(next)) contents.set(path, bytes);
    const { result, refusal, wanted } = Object(await python.read(question, contents));
    if (result) return result;
    if (refusal) throw new Failure(list(refusal).map(say).join(" "));
    const names = new Set(list(wanted));
    next = items.filter(({ path }) => names.has(path) && !contents.has(path));
    if (!next.length) break;
  }
  throw new Failure(t("The files could not be read."), t("Reload the page, then try again."));
}

/** The items that an answer names, each under the path that it gives. */
export function picked(items: Item[], pairs: unknown): Item[] {
  const byPath = new Map(items.map((item) => [item.path, item]));
  return list<string[]>(pairs).flatMap(([path, source]) => {
    const item = byPath.get(source);
    return item ? [{ ...item, path: `${path}` }] : [];
  });
}

const startIn = ({ main, directory, kind, modules, early }: Record<string, unknown>): Start => ({
  main: `${main}`,
  directory: `${directory}`,
  kind: KINDS.find((each) => each === kind) ?? "kit",
  modules: list(modules).map(String),
  early: early === true,
});

const programsIn = ({ programs, isPlain, isSet }: Record<string, unknown>): Programs => ({
  programs: list(programs).map(String),
  isPlain: isPlain === true,
  isSet: isSet === true,
});

/** For a work in the editor, which has been read before and may have changed since. */
export const howToStart = async (python: Python, files: Files) =>
  startIn(await ask(python, "start", itemsOf(files), { main: mainOf(files) }));

export const findPrograms = async (python: Python, items: Item[], name: string) =>
  programsIn(await ask(python, "programs", items, { name, use: "edit" }));

export async function readProject(
  python: Python,
  items: Item[],
  choices: Choices,
): Promise<Project> {
  const found = await ask(python, "project", items, choices);
  const own = { items: picked(items, found.files), leftOut: reasons(found.leftOut) };
  return { ...startIn(found), ...programsIn(found), ...own };
}

/** Reads a work in the editor, with the script that Run starts. */
export async function readWork(python: Python, files: Files, use: Choices["use"]) {
  const { main } = await howToStart(python, files);
  return readProject(python, itemsOf(files), { use, name: "", main, isRoot: true });
}

/** Such as "a.pdf, b.pdf (a document); id_rsa (a key or a secret)". */
export function listed(leftOut: LeftOut, most = Infinity): string {
  const byReason = new Map<string, string[]>();
  for (const [name, reason] of leftOut)
    byReason.set(reason, [...(byReason.get(reason) ?? []), name]);
  const some = (names: string[]) => [
    ...names.slice(0, most),
    ...(names.length > most ? ["…"] : []),
  ];
  return [...byReason].map(([reason, names]) => `${some(names).join(", ")} (${reason})`).join("; ");
}

export const kindNames = (): Record<Kind, string> => ({
  kit: t("Kit game"),
  text: t("Text program"),
  turtle: "turtle",
  pygame: "pygame",
  pgzero: "Pygame Zero",
});
