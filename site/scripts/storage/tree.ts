// The contents of a folder, and the changes between two versions of it.

import type { Files } from "../loader/format";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A name that ends in a slash is a folder. Contents are never changed in place. */
export type Tree = Map<string, Bytes>;

/** `null` stands for a file or folder that is deleted. */
export type Changes = Map<string, Bytes | null>;

/** A file in JSON, as in a replay: its text, a list that holds its Base64, or null. */
type Entry = string | [string] | null;

export const FOLDER: Bytes = new Uint8Array();
/** Saved values used to hold each written file, under this and its name. */
const FILE_KEY = "\0/";
const FILE_MEMBER = '"\\u0000/';

export const isFolder = (name: string) => name.endsWith("/");

export const isInside = (name: string) => !/(^|\/)\.{0,2}\/|(^|\/)\.\.?$|^$|\0/.test(name);

export const foldersOf = (name: string) =>
  [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index + 1));

export function isSame(a?: Bytes | null, b?: Bytes | null): boolean {
  if (a === b) return true;
  if (!a || !b || a.length !== b.length) return !a && !b;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export function treeOf(files: Files): Tree {
  const encode = (file: string | Bytes) =>
    typeof file === "string" ? new TextEncoder().encode(file) : file;
  return changed(new Map(), new Map([...files].map(([name, file]) => [name, encode(file)])));
}

/** A copy of `tree` with the changes made. A file brings its folders with it. */
export function changed(tree: Tree, changes: Changes): Tree {
  const result = new Map(tree);
  for (const [name, bytes] of changes) {
    if (!bytes) result.delete(name);
    else if (isInside(name)) result.set(name, bytes);
  }
  for (const folder of [...result.keys()].flatMap(foldersOf)) {
    result.delete(folder.slice(0, -1));
    result.set(folder, FOLDER);
  }
  return result;
}

/** Deletions come first, and a folder is deleted after what is in it. */
export function changesBetween(before: Tree, after: Tree): Changes {
  const gone = [...before.keys()].filter((name) => !after.has(name));
  const changes: Changes = new Map(
    gone
      .sort()
      .reverse()
      .map((name) => [name, null]),
  );
  for (const [name, bytes] of after) if (!isSame(before.get(name), bytes)) changes.set(name, bytes);
  return changes;
}

/** The exact text of a file that is UTF-8 and has no NUL. */
export function textOf(bytes: Bytes): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function toEntry(bytes: Bytes | null): Entry {
  if (!bytes) return null;
  const text = textOf(bytes);
  if (text !== undefined) return text;
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return [btoa(binary)];
}

function fromEntry(entry: Entry): Bytes | null {
  if (Array.isArray(entry)) return Uint8Array.from(atob(entry[0]), (each) => each.charCodeAt(0));
  return entry === null ? null : new TextEncoder().encode(entry);
}

export const asJson = (changes: Changes) =>
  JSON.stringify(Object.fromEntries([...changes].map(([name, bytes]) => [name, toEntry(bytes)])));

export const fromJson = (text: string): Changes =>
  new Map(Object.entries<Entry>(JSON.parse(text)).map(([name, entry]) => [name, fromEntry(entry)]));

/**
 * Migrates saved values that hold files. Returns the text of the values alone, and the files.
 * The values are cut out of the text, since JSON.stringify would turn 2.0 into 2.
 */
export function splitSaved(text: string): [values: string, files: Changes] {
  const files: Changes = new Map();
  if (!text.includes(FILE_MEMBER)) return [text, files];
  const values: string[] = [];
  let [depth, start] = [0, text.indexOf("{") + 1];
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},]/g)) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    if (depth > 0 && !(depth === 1 && token === ",")) continue;
    const member = text.slice(start, index);
    if (member.trimStart().startsWith(FILE_MEMBER)) {
      const [[key, entry]] = Object.entries<Entry>(JSON.parse(`{${member}}`));
      files.set(key.slice(FILE_KEY.length), fromEntry(entry));
    } else values.push(member);
    start = index + 1;
  }
  return [`{${values}}`, files];
}
