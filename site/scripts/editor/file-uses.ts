// Finds where a project's texts use one of its files.

import type { Texts } from "../work/files";

export const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function patternFor(path: string): RegExp {
  const name = path.replace(/^.*\//, "");
  const stem = `${escaped(name.replace(/\.\w+$/, ""))}(?![\\p{L}\\p{N}_])`;
  const ways = [`["'/\\\\(]${escaped(name)}["')]`];
  if (name.endsWith(".py")) ways.push(`^\\s*(from|import)\\s(.*[\\s.,])?${stem}`);
  // Pygame Zero needs no ending.
  if (/(^|\/)(images|sounds|music|fonts)\//.test(path)) {
    ways.push(`["']${stem}["']`, `\\b(images|sounds)\\.${stem}`);
  }
  return new RegExp(ways.join("|"), "u");
}

/** The first line that names the file, other than a comment. */
export function firstUse(texts: Texts, path: string): [file: string, line: number] | undefined {
  const pattern = patternFor(path);
  for (const [file, text] of texts) {
    const at = text.split("\n").findIndex((line) => !/^\s*#/.test(line) && pattern.test(line));
    if (at >= 0) return [file, at + 1];
  }
  return undefined;
}
