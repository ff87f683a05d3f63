// Reads Python's literals. Nothing here runs any code.

import { type Node, type Script, sourceOf } from "./script";

export type Literal = string | number | boolean;

const ESCAPES: Record<string, string> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|([0-7]{1,3})|(.))/gs;

export interface Quoted {
  prefix: string;
  quote: string;
  /** What is between the quotes, as it is written. */
  body: string;
  value: string;
}

/** Nothing for bytes, an f-string, a string with no end, or one that names a character. */
export function quotedIn(source: string): Quoted | undefined {
  const [, prefix, quote, body] = /^([ru]?)("""|'''|"(?!"")|'(?!''))(.*)\2$/is.exec(source) ?? [];
  if (!quote || body.includes("\\N{")) return undefined;
  if (/r/i.test(prefix)) return { prefix, quote, body, value: body };
  const value = body.replace(ESCAPE, (whole, x, u, long, octal, other) => {
    if (other) return ESCAPES[other] ?? whole;
    return String.fromCodePoint(Number.parseInt(octal ?? x ?? u ?? long, octal ? 8 : 16));
  });
  return { prefix, quote, body, value };
}

export function literalOf(script: Script, node: Node): Literal | undefined {
  const source = sourceOf(script, node);
  if (node.name === "String") return quotedIn(source)?.value;
  if (node.name === "Boolean") return source === "True";
  const number = node.name === "Number" ? Number(source.replaceAll("_", "")) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

export function codeFor(value: Literal, quote = '"'): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "string" ? quote + value + quote : `${value}`;
}
