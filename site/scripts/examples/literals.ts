// Python's plain values, read from a syntax tree and written as source.

import type { pythonLanguage } from "@codemirror/lang-python";

/** The page's own is handed in, so that this bundle carries no second copy. */
export type Parser = typeof pythonLanguage.parser;
export type Node = ReturnType<Parser["parse"]>["topNode"];

/** Thrown at anything that the table could not write back. */
export class NotPlain extends Error {}

const SIGNS = /^[()[\]{},:]$/;
const PLAIN =
  /^(Number|String|Escape|Boolean|None|ArithOp|(Array|Tuple|Dictionary|Set|Unary|Parenthesized)Expression)$/;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

/** Without brackets, commas and colons. */
export function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!SIGNS.test(child.name)) children.push(child);
  return children;
}

export const holds = (node: Node, test: (each: Node) => boolean): boolean =>
  test(node) || childrenOf(node).some((child) => holds(child, test));

export const isPlain = (node: Node) => !holds(node, ({ name }) => !PLAIN.test(name));

/** Undefined unless `source` is one whole expression. */
export function expressionIn(parser: Parser, source: string): Node | undefined {
  const script = parser.parse(`${source}\n`).topNode;
  const [statement, ...more] = childrenOf(script);
  if (more.length || statement?.name !== "ExpressionStatement") return undefined;
  const [expression, ...rest] = childrenOf(statement);
  return rest.length || holds(script, ({ type }) => type.isError) ? undefined : expression;
}

function textIn(code: string): string {
  const [, , inside] = /^("""|'''|"|')(.*)\1$/s.exec(code) ?? [];
  if (inside === undefined) throw new NotPlain();
  return inside.replace(/\\(?:x(\w\w)|u(\w{4})|(.))/gs, (_, byte, unit, sign) => {
    if (!sign) return String.fromCharCode(Number.parseInt(byte ?? unit, 16));
    if (!/[ntrbf\\"']/.test(sign)) throw new NotPlain();
    return ESCAPES[sign] ?? sign;
  });
}

/** A text, a number, a truth value, or a list or a tuple of those. */
export function plainValue(node: Node, source: string): unknown {
  const code = source.slice(node.from, node.to);
  if (node.name === "String") return textIn(code);
  if (node.name === "Boolean") return code === "True";
  if (/^-?\d+(\.\d+)?$/.test(code)) return Number(code);
  if (!/^(Array|Tuple)Expression$/.test(node.name)) throw new NotPlain();
  return childrenOf(node).map((child) => plainValue(child, source));
}

/** JSON's escapes are Python's too. */
export function quoted(text: string): string {
  const code = JSON.stringify(text);
  if (!text.includes('"') || text.includes("'")) return code;
  return `'${code.slice(1, -1).replace(/\\(.)/g, (whole, sign) => (sign === '"' ? sign : whole))}'`;
}
