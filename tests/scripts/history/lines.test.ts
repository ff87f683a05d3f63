import assert from "node:assert/strict";
import { test } from "node:test";
import { compareLines, unchangedLines } from "../../../site/scripts/history/lines";

const SIGNS = { same: " ", removed: "-", added: "+" };

test("a changed line shows the word that differs", () => {
  const lines = compareLines("a\nSPEED = 150\nb\n", "new\na\nSPEED = 275\n");
  assert.deepEqual(
    lines.map(({ kind, number, text }) => `${SIGNS[kind]}${number} ${text}`),
    ["+1 new", " 2 a", "-2 SPEED = 150", "-3 b", "+3 SPEED = 275"],
  );
  assert.deepEqual(lines[4].marks, [[8, 11]]);
});

test("both texts can be read back from the lines, however many there are", () => {
  for (const count of [0, 1, 500, 60_000]) {
    const before = Array.from({ length: count }, (_, at) => `line ${at}`);
    const after = before.filter((_, at) => at % 7).map((line, at) => (at % 50 ? line : "😀"));
    const lines = compareLines(before.join("\n"), after.join("\n"));
    const without = (kind: string) =>
      lines.filter((line) => line.kind !== kind).map(({ text }) => text);
    assert.deepEqual([without("added"), without("removed")], [before, after]);
  }
});

test("a line is found again after others are added, changed or indented", () => {
  const numbers = (later: string) => Object.fromEntries(unchangedLines("a\nb\nc\nd\n", later));
  assert.deepEqual(numbers("new\na\nB\nif x:\n    c\nd"), { 1: 2, 3: 5, 4: 6 });
  assert.deepEqual(numbers("d"), { 4: 1 });
  assert.deepEqual(numbers(""), {});
});
