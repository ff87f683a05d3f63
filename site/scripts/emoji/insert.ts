// Puts an emoji into the code.

import { BEFORE_A_LOOK, codeBeforeCursor, literalAtCursor } from "../picker/before-cursor";
import { sourceOf } from "../studio/code/script";
import type { Studio } from "../studio/tool";

/** It replaces a sprite's look, goes bare into any other text, and gets quotes in code. */
export function insertEmoji(
  studio: Pick<Studio, "cursor" | "script" | "putValue" | "edit">,
  emoji: string,
): void {
  const quoted = `"${emoji}"`;
  if (BEFORE_A_LOOK.test(codeBeforeCursor(studio)) && studio.putValue(quoted)) return;
  const { file, from, to } = studio.cursor;
  const script = studio.script(file);
  const literal = literalAtCursor(studio);
  const isClosed =
    literal?.name !== "Comment" && /.["']$/s.test(literal ? sourceOf(script, literal) : "");
  const isText = !file.endsWith(".py") || (literal && (to < literal.to || !isClosed));
  // The cursor stays in front of a plain insertion, but moves past a change that ends at it.
  const start = Math.max(from - 1, 0);
  const kept = script.text.slice(start, from);
  studio.edit(file, [{ from: start, to, insert: kept + (isText ? emoji : quoted) }]);
}
