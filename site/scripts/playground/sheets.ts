// Keeps a kit game's code in step with the number of frames in a picture.

import { escaped } from "../editor/file-uses";
import { parse } from "../editor/parse";
import { importing } from "../studio/code/additions";

const quoted = (name: string) => `["']${escaped(name)}["']`;
/** Up to the number in `Sheet("name", 4)` or `Sheet("name", fps=2, frames=4)`. */
const beforeCount = (name: string) =>
  `Sheet\\(\\s*${quoted(name)}(?:\\s*,\\s*|[^()]*?\\bframes\\s*=\\s*)`;
/** These take a file's name, and no Sheet. */
const NEEDS_A_NAME = /\b(?:(?:Sheet|open|load|image)\(\s*|(?:background|image|picture)\s*=\s*)$/;

/** The count that the code gives, as for a strip that was drawn elsewhere. */
export function framesIn(code: string, name: string): number | undefined {
  return Number(new RegExp(`${beforeCount(name)}(\\d+)`).exec(code)?.[1]) || undefined;
}

function withImport(code: string): string {
  const [change] = importing(parse(code), ["Sheet"]);
  return change ? code.slice(0, change.from) + change.insert + code.slice(change.to) : code;
}

/** The code, with each use of the picture as a Sheet of that many frames. */
export function withFrames(code: string, name: string, count: number): string {
  const counted = code
    .replace(new RegExp(`(${beforeCount(name)})\\d+`, "g"), (_, start) => start + count)
    .replace(new RegExp(`Sheet\\(${quoted(name)}(?=\\))`, "g"), `$&, frames=${count}`);
  const wrapped = counted.replace(new RegExp(quoted(name), "g"), (text, at) =>
    count > 1 && !NEEDS_A_NAME.test(counted.slice(0, at))
      ? `Sheet(${text}, frames=${count})`
      : text,
  );
  return wrapped === counted ? counted : withImport(wrapped);
}
