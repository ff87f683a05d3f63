// Finds the sound, the tune or the map that the cursor is on.

import { quotedIn } from "./literals";
import { calleeOf, childrenOf, type Node, nodesIn, type Script, sourceOf } from "./script";

export interface Subject {
  tool: "sound" | "tune" | "map";
  /** A call, or the text of a map. A level file has none. */
  node?: Node;
}

const CALLS: Record<string, Subject["tool"]> = { Sound: "sound", Tune: "tune", TileMap: "map" };
/** Three words in a row. A run of one letter, as in "oo oo oo", is tiles. */
const WORDS = /(?:(\p{Ll})(?!\1)\p{Ll}+ ){2}\p{Ll}{2}/u;
/** How far to look for the ends of the cursor's line. */
const LONGEST_LINE = 500;

export const isLevelFile = (file: string) =>
  /\.txt$/i.test(file) && !/(^|\/)(requirements|readme|licen[cs]e)[^/]*$/i.test(file);

/** Several lines in triple quotes, which are not a docstring and don't read as sentences. */
export function mayBeMap(script: Script, node: Node): boolean {
  if (node.name !== "String" || node.parent?.name === "ExpressionStatement") return false;
  const source = sourceOf(script, node);
  return /^r?("""|''').*\n/i.test(source) && !WORDS.test(source);
}

/** A list with a string on each line, all of one length, which are not just words. */
export function isListOfRows(script: Script, node: Node): boolean {
  if (node.name !== "ArrayExpression") return false;
  const items = childrenOf(node).filter(({ name }) => !["[", "]", ",", "Comment"].includes(name));
  if (items.length < 2 || items.some(({ name }) => name !== "String")) return false;
  const rows = items.map((item) => quotedIn(sourceOf(script, item))?.value ?? "\n");
  const isEven = rows.every(
    (row) => !row.includes("\n") && [...row].length === [...rows[0]].length,
  );
  const isDrawn = rows.some((row) => /(.)\1\1/u.test(row) && !/^#\w{6}$/.test(row));
  return isEven && isDrawn && sourceOf(script, node).includes("\n");
}

function toolFor(script: Script, node: Node): Subject["tool"] | undefined {
  const callee = calleeOf(script, node);
  if (Object.hasOwn(CALLS, callee)) return CALLS[callee];
  return mayBeMap(script, node) || isListOfRows(script, node) ? "map" : undefined;
}

/** The innermost one around the cursor or, failing that, the first on the cursor's line. */
export function subjectAt(file: string, script: Script, at: number): Subject | undefined {
  if (isLevelFile(file)) return { tool: "map" };
  if (!file.endsWith(".py")) return undefined;
  const before = script.text.slice(Math.max(at - LONGEST_LINE, 0), at).split("\n");
  const [after] = script.text
    .slice(at, Math.min(at + LONGEST_LINE, script.text.length))
    .split("\n");
  const line = { from: at - before[before.length - 1].length, to: at + after.length };
  const found = nodesIn(script, line, (node) => !!toolFor(script, node));
  const node = found.findLast(({ from, to }) => from <= at && at <= to) ?? found[0];
  const tool = node && toolFor(script, node);
  return tool && { tool, node };
}
