import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parser } from "@lezer/python";
import { countOthers, readExamples, withExamples } from "../../../site/scripts/examples/check-file";
import { blank, caution, type Example } from "../../../site/scripts/examples/example";

const read = (source: string) => readExamples(parser, source);
const write = (source: string, examples: Example[]) => withExamples(parser, source, examples);
const sum = { ...blank("output", "test_example_1"), typed: ["3", "4"], printed: ["7"] };
const double = { ...blank("result", "test_example_2"), call: 'twice("a")', result: '"aa"' };

const BY_HAND = `"""Marks the sum."""

import math  # for later

from pygames.checks import expect_reply


# Mine.
def test_mine():
    expect_reply([1, 2], 3)  # easy
`;

test("a new check.py reads as a teacher would write it", () => {
  const expected = `from pygames.checks import expect_output, expect_result


def test_example_1():
    """It prints the right lines for 3, 4."""
    expect_output(typed=["3", "4"], printed=["7"])


def test_example_2():
    """twice("a") gives "aa"."""
    expect_result('twice("a")', "aa")
`;
  assert.equal(write("", [sum, double]), expected);
  assert.equal(write(expected, []), "");
});

test("whatever a row holds comes back as it was", () => {
  const odd = ['say "hi"', 'it\'s "both"', "back\\slash\\", "\ttab", "", "ёж 🦔", '"""', "# no"];
  const points = Array.from({ length: 40 }, (_, at) => [at, -at / 2 || 0]);
  const examples: Example[] = [
    { ...sum, typed: odd, prompts: odd, printed: [...odd, ...odd], ends: true, forgive: [] },
    { ...double, title: 'A """ title \\ that ends in "', result: "{'a': [(1, -2.5e3), None]}" },
    {
      ...blank("drawing", "test_picture"),
      drawn: [
        ["line", "red", points],
        ["dot", "#ff0000", [[0, 0]], 20],
        ["text", "black", [[1, 1]], '"Hi"'],
      ],
    },
  ];
  const source = write(BY_HAND, examples);
  assert.deepEqual(read(source), examples);
  assert.ok(source.split("\n").every((line) => line.length <= 100));
});

test("tests that are written by hand are left alone", () => {
  const source = write(BY_HAND, [sum, double]);
  assert.equal(countOthers(parser, source), 1);
  assert.ok(source.startsWith('"""Marks the sum."""\n\nfrom pygames.checks import expect_output'));
  assert.equal(write(source, []), BY_HAND);
  const later = `${source}    # about the last one\n\n\nLIMIT = 3\n`;
  const changed = write(later, [sum, { ...double, result: "2" }]);
  assert.ok(changed.endsWith(", 2)\n    # about the last one\n\n\nLIMIT = 3\n"));
});

test("a row that has not changed keeps its layout", () => {
  const source = `from pygames.checks import talk, expect_output

def test_a():
    expect_output(printed=('x',),
                  typed=['1'])
`;
  const [row] = read(source);
  assert.deepEqual([row.typed, row.printed], [["1"], ["x"]]);
  assert.ok(write(source, [row, sum]).startsWith(source));
});

test("a test that the table could not write back is no row", () => {
  for (const body of [
    "expect_output(printed=[str(7)])",
    'expect_output(printed=[f"{7}"])',
    'expect_output(printed=[r"\\d"])',
    'expect_output(printed=["a" "b"])',
    'expect_output(printed=["\\N{BULLET}"])',
    'expect_output(printed=["7"], seed=2)',
    'expect_output(\n        printed=["7"],  # why\n    )',
    'expect_output(printed=["7"])\n    assert True',
    'x = 1\n    expect_output(printed=["7"])',
    'print(1)\n    expect_output(printed=["7"])',
    'expect_result("f()", math.pi)',
  ]) {
    assert.deepEqual(read(`def test_a():\n    ${body}\n`), [], body);
  }
});

test("a broken check.py is not written to", () => {
  assert.throws(() => write('x = """\n', [sum]), /syntax error/);
});

test("the new lessons' checks are just what the table writes", () => {
  for (const kind of ["text", "turtle"]) {
    const source = readFileSync(`site/lessons/${kind}/check.py`, "utf8");
    assert.equal(countOthers(parser, source), 0);
    assert.ok(source.endsWith(write("", read(source))), kind);
  }
});

test("an example whose point would be forgiven gets a caution", () => {
  assert.match(caution({ ...sum, typed: ["hi"], printed: ["HI"] }), /capitals/);
  assert.match(caution({ ...double, call: 'trim(" a")', result: '"a"' }), /spaces/);
  assert.match(caution({ ...sum, printed: [" *", "***"] }), /spaces/);
  assert.equal(caution({ ...sum, typed: ["hi"], printed: ["HI"], forgive: [] }), "");
  assert.equal(caution(sum), "");
});
