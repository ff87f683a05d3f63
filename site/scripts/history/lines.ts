// The differences between two texts, line by line.

import { diff, presentableDiff } from "@codemirror/merge";

export interface Line {
  kind: "same" | "removed" | "added";
  /** In the earlier text for a removed line, and otherwise in the later one. */
  number: number;
  text: string;
  /** The parts of a changed line that differ from its counterpart. */
  marks: [from: number, to: number][];
}

/** Past this, the comparison settles for a longer list of changes, which is still right. */
const PATIENCE = { timeout: 200 }; // ms
/** The characters below the surrogates, which `diff` would take in pairs. */
const MOST_LETTERS = 0xd800;

const linesOf = (text: string) => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []);

/** `diff` compares characters, so each distinct line is given one. */
function changedRanges(before: string[], after: string[]) {
  const letters = new Map([...new Set([...before, ...after])].map((line, at) => [line, at]));
  if (letters.size > MOST_LETTERS) {
    return [{ fromA: 0, toA: before.length, fromB: 0, toB: after.length }];
  }
  const spelt = (lines: string[]) =>
    lines.map((line) => String.fromCharCode(letters.get(line) ?? 0)).join("");
  return diff(spelt(before), spelt(after), PATIENCE);
}

/** Marks would only clutter two lines that have little in common. */
function markWords(removed: Line, added: Line): void {
  const changes = presentableDiff(removed.text, added.text, { scanLimit: 200 });
  const size = changes.reduce(
    (sum, each) => sum + each.toA - each.fromA + each.toB - each.fromB,
    0,
  );
  if (size > (removed.text.length + added.text.length) * 0.6) return;
  for (const { fromA, toA, fromB, toB } of changes) {
    if (toA > fromA) removed.marks.push([fromA, toA]);
    if (toB > fromB) added.marks.push([fromB, toB]);
  }
}

/** For each line of `earlier` that `later` still has, its number there. Indentation may differ. */
export function unchangedLines(earlier: string, later: string): Map<number, number> {
  const [before, after] = [earlier, later].map((text) => linesOf(text).map((line) => line.trim()));
  const end = { fromA: before.length, toA: before.length, toB: after.length };
  const numbers = new Map<number, number>();
  let [a, b] = [0, 0];
  for (const { fromA, toA, toB } of [...changedRanges(before, after), end]) {
    while (a < fromA) numbers.set(++a, ++b);
    [a, b] = [toA, toB];
  }
  return numbers;
}

export function compareLines(earlier: string, later: string): Line[] {
  const [before, after] = [linesOf(earlier), linesOf(later)];
  const take = (kind: Line["kind"], from: number, to: number): Line[] =>
    (kind === "removed" ? before : after)
      .slice(from, to)
      .map((text, at) => ({ kind, number: from + at + 1, text, marks: [] }));
  const runs: Line[][] = [];
  let done = 0;
  for (const { fromA, toA, fromB, toB } of changedRanges(before, after)) {
    const [removed, added] = [take("removed", fromA, toA), take("added", fromB, toB)];
    for (const [at, line] of removed.slice(0, added.length).entries()) markWords(line, added[at]);
    runs.push(take("same", done, fromB), removed, added);
    done = toB;
  }
  return [...runs, take("same", done, after.length)].flat();
}
