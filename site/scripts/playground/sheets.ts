// Keeps a kit game's code in step with the number of frames in a picture.

import { escaped } from "../editor/file-uses";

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
  const imports = code.match(/^from pygames import (\([^)]*|.*)/gm) ?? [];
  if (imports.some((line) => /\bSheet\b|\*/.test(line))) return code;
  if (imports.length) return code.replace(/^from pygames import (\(\s*)?/m, "$&Sheet, ");
  const place = Math.max(code.search(/^(import|from(?! __future__)) /m), 0);
  return `${code.slice(0, place)}from pygames import Sheet\n${code.slice(place)}`;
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
