// CodeMirror parses for 20 ms after a change, and leaves the rest until the page is idle.
// A slow device soon uses that up, so whatever acts on the code's structure finishes the parse.

import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

const LONGEST_WAIT = 2000; // ms

export function wholeTree(state: EditorState): ReturnType<typeof syntaxTree> {
  return ensureSyntaxTree(state, state.doc.length, LONGEST_WAIT) ?? syntaxTree(state);
}
