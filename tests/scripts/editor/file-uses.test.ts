import assert from "node:assert/strict";
import { test } from "node:test";
import { firstUse } from "../../../site/scripts/editor/file-uses";

const CASES: [path: string, uses: string[], others: string[]][] = [
  ["cat (1).png", ['Sprite("cat (1).png")', "<img src='art/cat (1).png'>"], ['"bobcat (1).png"']],
  ["cat.png", ["![](cat.png)"], ['# Sprite("cat.png")', '"cat"', '"cat.png.txt"']],
  [
    "lib/tools.py",
    ["import os, tools", "  from lib.tools import x", "from . import tools"],
    ["import toolsy", "import itertools", "tools = 1"],
  ],
  ["sounds/beep.wav", ["sounds.beep.play()", 'sounds.load("beep")'], ["sounds.beep2.play()"]],
];

for (const [path, uses, others] of CASES) {
  test(`the lines that use ${path} are found, and no others`, () => {
    for (const line of uses) {
      const text = [...others, line].join("\n");
      assert.deepEqual(firstUse([["main.py", text]], path), ["main.py", others.length + 1], line);
    }
  });
}
