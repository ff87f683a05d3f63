// A script with the syntax tree that the editor's parser gives it.

import type { syntaxTree } from "@codemirror/language";

export type Tree = ReturnType<typeof syntaxTree>;
export type Node = Tree["topNode"];

export interface Span {
  from: number;
  to: number;
}

export interface Change extends Span {
  insert: string;
}

export interface Script {
  tree: Tree;
  /** A string, or the editor's document, which is not copied. */
  text: { readonly length: number; slice(from: number, to?: number): string };
}

/** Reads any Python with the editor's parser, which a tool's own download does not carry. */
export type Parse = (code: string) => Script;

export const sourceOf = ({ text }: Script, { from, to }: Span) => text.slice(from, to);

export const wholeText = ({ text }: Script) => text.slice(0, text.length);

export function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** `Sound` for `Sound(…)` and `pygames.Sound(…)`. Another library's, as pygame's, keeps its dots. */
export const calleeOf = (script: Script, call: Node) =>
  call.name === "CallExpression" && call.firstChild
    ? sourceOf(script, call.firstChild).replace(/^pygames\./, "")
    : "";

/** The nodes that `wanted` accepts and that overlap a span, outermost first. */
export function nodesIn({ tree }: Script, span: Span, wanted: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  tree.iterate({
    from: span.from,
    to: span.to,
    enter: ({ node }) => void (wanted(node) && found.push(node)),
  });
  return found;
}
