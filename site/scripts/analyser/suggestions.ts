import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import { BEFORE_A_FILE } from "../editor/file-place";
import { wholeTree } from "../editor/whole-tree";
import type { Files } from "../loader/format";
import { type Analyser, placeOf } from "./client";

const NAME = /[\p{L}\p{N}_]*$/u;
/** A name that is being made up is none of those that exist. */
const NEW_NAME = /\b(class|as|for) +[\p{L}\p{N}_]*$/u;
const NUMBER = /(^|[^\p{L}\p{N}_])\d[\w.]*$/u;

export function suggestions(
  analyser: Analyser,
  file: string,
  files: () => Files,
): CompletionSource {
  return async ({ state, pos, explicit }) => {
    const node = wholeTree(state).resolveInner(pos, -1).name;
    const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const offer = (typed: string, options: Completion[]) => ({
      from: pos - typed.length,
      options,
      // The analyser lists only what starts as `typed` does, and private names only after a _.
      validFor: (text: string) =>
        NAME.exec(text)?.[0] === text && text.startsWith(typed) && (!!typed || text[0] !== "_"),
    });
    if (node === "Comment" || node === "FormatString") return null;
    if (node === "String") {
      const [, before = "", typed = ""] = /^(.*)["']([^"']*)$/.exec(line) ?? [];
      if (BEFORE_A_FILE.test(before)) {
        const names = [...files().keys()].filter((name) => !/\.(py|html|md|toml)$/.test(name));
        return offer(
          typed,
          names.map((label) => ({ label })),
        );
      }
    } else if (!explicit) {
      if (!/[\p{L}\p{N}_.]$/u.test(line) || NEW_NAME.test(line) || NUMBER.test(line)) return null;
    }
    const job = node === "String" ? "suggest-text" : "suggest";
    const found = await analyser.ask(job, placeOf(file, state, pos));
    const options = found?.options.map((each) => ({ ...each, apply: each.apply || undefined }));
    return found && offer(found.typed, options ?? []);
  };
}
