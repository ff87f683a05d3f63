// A work's files are texts, which are edited, and media, which are not.

import type { Files } from "../loader/format";
import { type Bytes, toBytes } from "./encoding";

export const MAIN = "main.py";

/** Text is saved at every key press, in a storage of about 5 MB. */
export const MOST_TEXT = 1_000_000;

export const isScriptName = (name: string) => /\.py$/i.test(name);

/** The script that a work starts with, unless its settings name one: main.py, or else its first. */
export const mainOf = (files: Files) =>
  files.has(MAIN) ? MAIN : ([...files.keys()].find(isScriptName) ?? MAIN);

export type Texts = [name: string, text: string][];
export type Media = [name: string, content: Bytes][];

export const textsOf = (files: Files) =>
  [...files].filter((file): file is Texts[0] => typeof file[1] === "string");

export const mediaOf = (files: Files) =>
  [...files].filter((file): file is Media[0] => typeof file[1] !== "string");

export const joined = (texts: Texts, media: Media): Files =>
  new Map<string, string | Bytes>([...texts, ...media]);

export function sameTexts(a: Texts, b: Texts): boolean {
  const others = new Map(b);
  return a.length === b.length && a.every(([name, text]) => others.get(name) === text);
}

export function sameFiles(a: Files, b: Files): boolean {
  const isSame = (one: Bytes, other: Bytes) =>
    one.length === other.length && one.every((byte, at) => byte === other[at]);
  return (
    a.size === b.size &&
    [...a].every(([name, one]) => b.has(name) && isSame(toBytes(one), toBytes(b.get(name) ?? "")))
  );
}

/** A name that every system can give to a file. */
export const fileName = (name: string) =>
  name
    .normalize("NFC")
    .replace(/[\p{Cc}\\/:*?"<>|]+/gu, "-")
    .replace(/^[\s.~]+|[\s.~]+$/g, "");

/** `name`, or "name 2" if that is taken. */
export function unusedName(name: string, taken: string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return free;
}
