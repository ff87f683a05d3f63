// The table's only store is check.py. A row is a test that is one plain call of an `expect_…` helper.
// Every other line of the file is the teacher's own, and is never changed.

import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { blank, type Example, type Figure, FORGIVEN, type Kind, usualTitle } from "./example";
import {
  childrenOf,
  holds,
  isPlain,
  type Node,
  NotPlain,
  type Parser,
  plainValue,
  quoted,
} from "./literals";

const WIDTH = 100;
const KEYWORDS: Record<Kind, (keyof Example)[]> = {
  output: ["typed", "prompts", "printed", "ends", "forgive"],
  drawing: ["typed", "drawn", "forgive"],
  result: ["forgive"],
};
const HELPER = /^expect_(output|drawing|result)$/;
const IMPORT = /^from pygames\.checks import ((?:expect_(?:output|drawing|result)(?:, )?)+)\n/m;

interface Found {
  example: Example;
  from: number;
  to: number;
}

const isTexts = (value: unknown) =>
  Array.isArray(value) && value.every((each) => typeof each === "string");
const isPoint = (value: unknown) =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
const isFigure = (value: unknown) =>
  Array.isArray(value) &&
  isTexts(value.slice(0, 2)) &&
  Array.isArray(value[2]) &&
  value[2].every(isPoint);

function fits(keyword: string, value: unknown): boolean {
  if (keyword === "ends") return typeof value === "boolean";
  return keyword === "drawn" ? Array.isArray(value) && value.every(isFigure) : isTexts(value);
}

function exampleIn(test: Node, source: string): Found {
  const code = ({ from, to }: Node) => source.slice(from, to);
  const [, name] = /^def (test\w*)\(\):/.exec(code(test)) ?? [];
  const statements = childrenOf(test.getChild("Body") ?? test);
  // A comment after the last statement is outside the row, though the parser may put it in the body.
  while (statements.at(-1)?.name === "Comment") statements.pop();
  const [docstring, call] = [statements.at(-2), statements.at(-1)].map((each) =>
    each?.name === "ExpressionStatement" ? childrenOf(each) : [],
  );
  const isSimple = statements.length === docstring.length + 1 && call.length === 1;
  if (!name || !isSimple || call[0].name !== "CallExpression") throw new NotPlain();
  const [helper, list] = childrenOf(call[0]);
  const kind = HELPER.exec(code(helper))?.[1] as Kind | undefined;
  const isOdd = (node: Node) =>
    node.type.isError || (node.name === "Comment" && node.from < list.to);
  if (!kind || holds(test, isOdd)) throw new NotPlain();
  const example = blank(kind, name);
  const given = childrenOf(list);
  if (kind === "result") {
    const [first, second] = given.splice(0, 2);
    if (first?.name !== "String" || !second || !isPlain(second)) throw new NotPlain();
    Object.assign(example, { call: plainValue(first, source), result: code(second) });
  }
  while (given.length) {
    const [keyword, sign, node] = given.splice(0, 3);
    const isKnown = KEYWORDS[kind].includes(code(keyword) as keyof Example);
    const value = isKnown && node && code(sign) === "=" ? plainValue(node, source) : undefined;
    if (!fits(code(keyword), value)) throw new NotPlain();
    Object.assign(example, { [code(keyword)]: value });
  }
  const title = docstring.length ? plainValue(docstring[0], source) : "";
  if (typeof title !== "string" || title.includes("\n")) throw new NotPlain();
  example.title = title === usualTitle(example) ? "" : title;
  return { example, from: test.from, to: list.to };
}

function find(parser: Parser, source: string): Found[] {
  const found: Found[] = [];
  for (const test of parser.parse(source).topNode.getChildren("FunctionDefinition")) {
    try {
      const row = exampleIn(test, source);
      // Of two tests with one name only the later runs, and the table can't tell them apart.
      if (source.split(`def ${row.example.name}(`).length === 2) found.push(row);
    } catch (error) {
      if (!(error instanceof NotPlain)) throw error;
    }
  }
  return found;
}

export const readExamples = (parser: Parser, source: string) =>
  find(parser, source).map(({ example }) => example);

/** How many of its tests the table does not show. */
export const countOthers = (parser: Parser, source: string) =>
  (source.match(/^\s*def test/gm)?.length ?? 0) - find(parser, source).length;

export function freeName(source: string, taken: string[]): string {
  for (let number = 1; ; number++) {
    const name = `test_example_${number}`;
    if (!taken.includes(name) && !new RegExp(`\\b${name}\\b`).test(source)) return name;
  }
}

/** On one line if it is short. Otherwise each item has a line, or shares one if they are `packed`. */
function listed(start: string, items: string[], end: string, depth: number, packed = false) {
  const [indent, line] = ["    ".repeat(depth), `${start}${items.join(", ")}${end}`];
  if (indent.length + line.length < WIDTH && !line.includes("\n")) return line;
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)} ${item},`;
    if (packed && lines.length && joined.length <= WIDTH) lines[lines.length - 1] = joined;
    else lines.push(`${indent}    ${item},`);
  }
  return [start, ...lines, indent + end].join("\n");
}

function figureCode([kind, color, points, detail]: Figure): string {
  const more =
    detail === undefined ? "" : `, ${typeof detail === "string" ? quoted(detail) : detail}`;
  const pairs = points.map((point) => `(${point.join(", ")})`);
  return listed(`(${quoted(kind)}, ${quoted(color)}, [`, pairs, `]${more})`, 3, true);
}

function codeOf(example: Example): string {
  const { kind, name, title, call, result, drawn, ends, forgive } = example;
  const texts = (keyword: "typed" | "prompts" | "printed" | "forgive") =>
    listed(`${keyword}=[`, example[keyword].map(quoted), "]", 2);
  const isUsual = [...forgive].sort().join() === [...FORGIVEN].sort().join();
  const given = [
    ...(kind === "result" ? [quoted(call), result] : []),
    example.typed.length > 0 && texts("typed"),
    example.prompts.some(Boolean) && texts("prompts"),
    kind === "output" && texts("printed"),
    kind === "drawing" && listed("drawn=[", drawn.map(figureCode), "]", 2),
    ends && "ends=True",
    !isUsual && texts("forgive"),
  ].filter((each): each is string => !!each);
  const docstring = (title || usualTitle(example)).replace(/\\|"(?="|$)/g, "\\$&");
  return `def ${name}():\n    """${docstring}"""\n    ${listed(`expect_${kind}(`, given, ")", 1)}`;
}

/** Keeps one line of the helpers that are used, unless the teacher imports them in another way. */
function withImport(parser: Parser, source: string): string {
  const rest = source.replace(IMPORT, "");
  const top = childrenOf(parser.parse(rest).topNode);
  const code = ({ from, to }: Node) => rest.slice(from, to);
  const theirs = top.filter(({ name }) => name === "ImportStatement").map(code);
  const names = [...new Set(rest.match(/\bexpect_(output|drawing|result)\b/g))]
    .filter((name) => !theirs.some((each) => each.includes(name)))
    .sort();
  const line = names.length ? `from pygames.checks import ${names.join(", ")}\n` : "";
  if (IMPORT.test(source)) return source.replace(IMPORT, line).replace(/^\n+/, "");
  const isHead = (node: Node) =>
    node.name === "Comment" || /^(["']|from __future__)/.test(code(node));
  const first = top.find((node) => !isHead(node));
  if (!line || !first) return source;
  // A comment right above a statement stays with it.
  const at = /(^#.*\n)*$(?![\s\S])/m.exec(rest.slice(0, first.from))?.index ?? first.from;
  const gap = first.name === "ImportStatement" ? "" : "\n\n";
  return rest.slice(0, at) + line + gap + rest.slice(at);
}

/** `source` with just these rows. One that has not changed keeps its text. */
export function withExamples(parser: Parser, source: string, examples: Example[]): string {
  const found = find(parser, source);
  let text = source;
  for (const { example: old, from, to } of found.toReversed()) {
    const now = examples.find(({ name }) => name === old.name);
    if (!now) text = text.slice(0, from) + text.slice(to).replace(/^\n+/, "");
    else if (codeOf(now) !== codeOf(old)) text = text.slice(0, from) + codeOf(now) + text.slice(to);
  }
  const added = examples.filter(({ name }) => !found.some(({ example }) => example.name === name));
  const whole = [text.trimEnd(), ...added.map(codeOf)].filter(Boolean).join("\n\n\n");
  const result = withImport(parser, whole && `${whole}\n`);
  if (find(parser, result).length === examples.length) return result;
  throw new Failure(t("check.py has a syntax error, so the table can't be saved. Fix that first."));
}
