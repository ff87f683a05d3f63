// Where in a script a file's name belongs.

import type { EditorState } from "@codemirror/state";
import { wholeTree } from "./whole-tree";

/** The end of the code that comes before a file's name in quotes. */
export const BEFORE_A_FILE =
  /((Sprite|Sheet|Actor|Sound|Font|play|music|image|load|open)\(|(look|background|font) *= *)$/;
/** An empty string, one emoji, or a file's name. */
const STANDS_FOR_A_FILE = /^(["'])(|\p{Extended_Pictographic}\P{ASCII}*|[^\n]*\.[a-z]\w{2,3})\1$/iu;

/** What a file's name in quotes may replace at the cursor. None where it would harm the code. */
export function placeForFile(state: EditorState): { from: number; to: number } | undefined {
  const cursor = state.selection.main;
  const tree = wholeTree(state);
  for (const side of [1, -1] as const) {
    const { name, from, to } = tree.resolveInner(cursor.from, side);
    if (["Comment", "FormatString", "Escape"].includes(name)) return undefined;
    if (name !== "String") continue;
    const text = state.sliceDoc(from, to);
    const before = state.sliceDoc(state.doc.lineAt(from).from, from);
    const isLook = BEFORE_A_FILE.test(before) && !text.includes("\n");
    return cursor.to <= to && (isLook || STANDS_FOR_A_FILE.test(text)) ? { from, to } : undefined;
  }
  const isFree = cursor.empty && cursor.from > 0 && !state.wordAt(cursor.from);
  return isFree ? cursor : undefined;
}

/** The same for any expression: a look, a file's name, or the gap where a value is missing. */
export function placeForValue(state: EditorState): { from: number; to: number } | undefined {
  const place = placeForFile(state);
  if (!place || place.from < place.to) return place;
  const before = state.sliceDoc(0, place.from);
  const after = state.sliceDoc(place.to, state.doc.lineAt(place.to).to);
  const isGap = /([(,[]\s*|(=|\breturn |["']:) *)$/.test(before) && /^ *($|[),\]}#])/.test(after);
  return isGap ? place : undefined;
}
