// Keeps a kit game's code in step with the number of rows in a picture.

import { parse } from "../editor/parse";
import { type Argument, Call } from "../studio/code/call";
import { calleeOf, nodesIn, sourceOf } from "../studio/code/script";
import { withFrames } from "./sheets";

const PLACE_OF_ROWS = 3; // among Sheet's arguments

const rowsArgument = (call: Call): Argument | undefined =>
  call.keyword("rows") ?? call.positional[PLACE_OF_ROWS];

/** Each `Sheet(…)` of this picture, the last first. */
function sheetsOf(code: string, name: string) {
  if (!code.includes(name)) return [];
  const script = parse(code);
  return nodesIn(script, script.tree.topNode, (node) => calleeOf(script, node) === "Sheet")
    .map((node) => ({ node, call: new Call(parse, sourceOf(script, node)) }))
    .filter(({ call }) => !call.isBroken && call.positional[0]?.value === name)
    .reverse();
}

export function rowsIn(code: string, name: string): number | undefined {
  const counts = sheetsOf(code, name).map(({ call }) => rowsArgument(call)?.value);
  return counts.find((count) => typeof count === "number");
}

/** The code, with each use of the picture as a Sheet of that many frames and rows. */
export function withGrid(code: string, name: string, frames: number, rows: number): string {
  // Several rows need a Sheet, even if each has only one frame.
  let changed = withFrames(rows > 1 ? withFrames(code, name, 2) : code, name, frames);
  for (const { node, call } of sheetsOf(changed, name)) {
    const given = rowsArgument(call);
    if (given ? typeof given.value !== "number" : rows === 1) continue;
    const { source } = given ? call.replace(given, `${rows}`) : call.setKeyword("rows", `${rows}`);
    changed = changed.slice(0, node.from) + source + changed.slice(node.to);
  }
  return changed;
}
