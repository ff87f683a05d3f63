// What the code expects at the cursor.

import type { Studio } from "../studio/tool";

/** The end of the code that comes before a look in a kit game. */
export const BEFORE_A_LOOK = /(\b(Sprite|image)\(|\blook *= *)$/;

/** The string or the comment that the cursor is in, or just after. */
export function literalAtCursor(studio: Pick<Studio, "cursor" | "script">) {
  const { file, from } = studio.cursor;
  const node = studio.script(file).tree.resolveInner(from, -1);
  return [node, node.parent].find((each) => /String$|^Comment$/.test(each?.name ?? ""));
}

/** The cursor's line, up to the cursor or to the start of the string that it is in. */
export function codeBeforeCursor(studio: Pick<Studio, "cursor" | "script">): string {
  const { file, from } = studio.cursor;
  const before = studio.script(file).text.slice(0, literalAtCursor(studio)?.from ?? from);
  return before.slice(before.lastIndexOf("\n") + 1);
}
