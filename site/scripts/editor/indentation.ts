// Enter and Tab indent as the code around the cursor does, be that by tabs or by two spaces.

import { indentUnit, syntaxTree } from "@codemirror/language";
import { type EditorState, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { wholeTree } from "./whole-tree";

type SyntaxNode = ReturnType<typeof syntaxTree>["topNode"];

const USUAL = "    ";

/** What a block's statements are indented by, beyond its first line. */
function stepOf({ doc }: EditorState, block: SyntaxNode | null): string | undefined {
  const statement = block?.getChild("Statement") ?? block?.getChild("MatchClause");
  if (!block?.parent || !block.name.endsWith("Body") || !statement) return undefined;
  const [outer, inner] = [block.parent, statement].map(({ from }) =>
    doc.lineAt(from).text.replace(/\S.*/, ""),
  );
  const step = inner.slice(outer.length);
  return inner.startsWith(outer) && /^( +|\t+)$/.test(step) ? step : undefined;
}

/** That of the innermost block at the cursor or, outside any, of the file's first block. */
function unitAt(state: EditorState): string {
  let line = state.doc.lineAt(state.selection.main.head);
  while (line.number > 1 && !line.text.trim()) line = state.doc.line(line.number - 1);
  const tree = syntaxTree(state);
  const end = line.from + line.text.trimEnd().length;
  for (let node: SyntaxNode | null = tree.resolveInner(end, -1); node; node = node.parent) {
    const step = stepOf(state, node);
    if (step) return step;
  }
  const steps = tree.topNode.getChildren("Statement").map((n) => stepOf(state, n.getChild("Body")));
  return steps.find(Boolean) ?? USUAL;
}

/** It changes with the text, and when more of the text has been parsed. */
const parsed = StateField.define({
  create: syntaxTree,
  update: (_, { state }) => syntaxTree(state),
});

export const usualIndentation = indentUnit.of(USUAL);
export const pythonIndentation = [
  parsed,
  indentUnit.compute([parsed, "selection"], unitAt),
  EditorView.domEventObservers({
    keydown({ key }, view) {
      if (key !== "Enter" && key !== "Tab") return;
      // Any transaction gives the new tree to the state, where the key's command looks for it.
      if (wholeTree(view.state) !== syntaxTree(view.state)) view.dispatch({});
    },
  }),
];
