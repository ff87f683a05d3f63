// Reads and changes the voices of a `Tune(…)`. Only the words that change are written again, so
// bar lines, spacing, line breaks and the spelling of the other notes all stay.

import type { Argument, Call } from "../code/call";
import { literalOf, quotedIn } from "../code/literals";
import { childrenOf, type Node, type Script, type Span, sourceOf } from "../code/script";
import { BAR, REST } from "./notes";

const WORD = /[^\s|]+/g;
const LONGEST = 100_000; // characters that `*` may make
const USUAL_BAR = 4; // beats

export interface Voice {
  /** Empty if only running the code would tell. */
  words: string[];
  /** The code that gives it, if that is not plain text. Such a voice can't be changed. */
  lockedBy?: string;
}

const operandsOf = (node: Node) => childrenOf(node).filter(({ name }) => name !== "Comment");

/** The text that an expression of strings, `+` and `*` comes to. */
function textOf(script: Script, node: Node): string | undefined {
  const parts = operandsOf(node);
  const joined = (nodes: Node[]) => {
    const texts = nodes.map((each) => textOf(script, each));
    return texts.includes(undefined) ? undefined : texts.join("");
  };
  if (node.name === "String") return quotedIn(sourceOf(script, node))?.value;
  if (node.name === "ContinuedString") return joined(parts);
  if (node.name === "ParenthesizedExpression") return joined(parts.slice(1, -1));
  if (node.name !== "BinaryExpression") return undefined;
  const [left, operator, right] = parts;
  if (sourceOf(script, operator) === "+") return joined([left, right]);
  const [text, times] = [textOf(script, left), literalOf(script, right)];
  const repeats = sourceOf(script, operator) === "*" && Number.isInteger(times);
  if (!repeats || text === undefined || text.length * Number(times) > LONGEST) return undefined;
  return text.repeat(Number(times));
}

/** What is between the quotes of each of the strings that stand side by side in an argument. */
function bodiesOf({ script }: Call, { node }: Argument): Span[] {
  const pieces = node?.name === "ContinuedString" ? operandsOf(node) : node ? [node] : [];
  const bodies = pieces.flatMap((piece) => {
    const quoted = piece.name === "String" && quotedIn(sourceOf(script, piece));
    if (!quoted || quoted.body !== quoted.value) return [];
    const to = piece.to - quoted.quote.length;
    return { from: to - quoted.body.length, to };
  });
  return bodies.length === pieces.length ? bodies : [];
}

function wordSpans(call: Call, argument: Argument): Span[] {
  return bodiesOf(call, argument).flatMap((body) =>
    [...sourceOf(call.script, body).matchAll(WORD)].map(({ index, 0: word }) => ({
      from: body.from + index,
      to: body.from + index + word.length,
    })),
  );
}

export function voicesOf(call: Call): Voice[] {
  return call.positional.map((argument) => {
    const words = [...((argument.node && textOf(call.script, argument.node))?.match(WORD) ?? [])];
    // A word that runs from one string into the next has no one place.
    const isPlain =
      bodiesOf(call, argument).length > 0 && wordSpans(call, argument).length === words.length;
    return isPlain ? { words } : { words, lockedBy: argument.code };
  });
}

/** These words from a beat on, each after a space, with a bar line every `bar` beats. */
const barred = (words: string[], first: number, bar: number) =>
  words
    .slice(first)
    .map((word, at) =>
      first + at > 0 && (first + at) % bar === 0 ? ` ${BAR} ${word}` : ` ${word}`,
    )
    .join("");

/** How many beats come before the first bar line. Infinity with none. */
export function barOf(call: Call, voice: number): number {
  const node = call.positional[voice]?.node;
  const bars = ((node && textOf(call.script, node)) ?? "").split(BAR).filter((bar) => bar.trim());
  return (bars.length > 1 && bars[0].match(WORD)?.length) || Number.POSITIVE_INFINITY;
}

export function withWords(call: Call, voice: number, words: string[]): Call {
  const argument = call.positional[voice];
  const [spans, bodies] = [wordSpans(call, argument), bodiesOf(call, argument)];
  const kept = spans.slice(0, words.length);
  const end = kept.at(-1)?.to ?? bodies[0].from;
  let code = call.source;
  const splice = ({ from, to }: Span, text: string) => {
    code = code.slice(0, from) + text + code.slice(to);
  };
  // From the end, so that each place is still right when its turn comes.
  for (const body of bodies.toReversed()) {
    const last = spans.findLast(
      ({ from, to }) => from >= Math.max(end, body.from) && to <= body.to,
    );
    if (last) splice({ from: Math.max(end, body.from), to: last.to }, "");
  }
  const added = barred(words, kept.length, barOf(call, voice));
  splice({ from: end, to: end }, kept.length ? added : added.trimStart());
  for (const [at, span] of [...kept.entries()].reverse()) splice(span, words[at]);
  const to = argument.to + code.length - call.source.length;
  return call.replace(argument, code.slice(argument.from, to));
}

/** Cuts or pads with rests each voice that can be changed. */
export function withLength(call: Call, beats: number): Call {
  return voicesOf(call).reduce((changed, { words, lockedBy }, voice) => {
    const fitted = Array.from({ length: beats }, (_, at) => words[at] ?? REST);
    return lockedBy ? changed : withWords(changed, voice, fitted);
  }, call);
}

export function withNewVoice(call: Call, beats: number): Call {
  const bar = call.positional.length ? barOf(call, 0) : USUAL_BAR;
  const quote = call.positional[0]?.code.startsWith("'") ? "'" : '"';
  return call.addPositional(quote + barred(Array(beats).fill(REST), 0, bar).trim() + quote);
}
