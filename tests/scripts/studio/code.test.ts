import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "../../../site/scripts/editor/parse";
import { rowsIn, withGrid } from "../../../site/scripts/playground/sheet-rows";
import {
  belowImports,
  gameIn,
  importing,
  setupPlace,
} from "../../../site/scripts/studio/code/additions";
import { Call } from "../../../site/scripts/studio/code/call";
import type { Change } from "../../../site/scripts/studio/code/script";
import { subjectAt } from "../../../site/scripts/studio/code/subject";

const applied = (code: string, changes: Change[]) =>
  changes.reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    code,
  );

test("the tool is the one for what the cursor is in, or for what is on its line", () => {
  for (const [code, tool] of [
    ["CO¦IN = Sound(988)", "sound"],
    ["game.play(pygames.Sound(988))¦", "sound"],
    ['both = Sound(1), Tune("C¦4")', "tune"],
    ['T = Tune(\n  "C4",\n  bpm=¦90,\n)', "tune"],
    ["add(TileMap(plan,¦ 32))", "map"],
    ['PLAN = """\n#¦.#\noo oo oo\n"""', "map"],
    ['PLAN = [\n  "###¦",\n  "#.#",\n]', "map"],
    ['hit = pygame.mixer.Sound("hit¦.wav")', undefined],
    ["# Sound(¦440)", undefined],
    ['print("Sound(4¦40)")', undefined],
    ["A = Sound(440)\n¦", undefined],
    ['"""Dodge\n¦###\n"""', undefined],
    ['INTRO = """\nYou wake in the dark¦ cave.\n"""', undefined],
    ['WORDS = [\n  "crane¦",\n  "slate",\n]', undefined],
    ["constructor(¦)", undefined],
  ] as const) {
    const found = subjectAt("main.py", parse(code.replace("¦", "")), code.indexOf("¦"));
    assert.equal(found?.tool, tool, code);
  }
  assert.equal(subjectAt("levels/one.txt", parse(""), 0)?.tool, "map");
  assert.equal(subjectAt("requirements.txt", parse(""), 0), undefined);
});

test("a name is imported once, among the others", () => {
  for (const [code, expected] of [
    ["from pygames import Game, run\n", "from pygames import Game, Sound, run\n"],
    ["from pygames import Game  # kit\n", "from pygames import Game, Sound  # kit\n"],
    [
      "from pygames import (\n  Game,\n  run,\n)",
      "from pygames import (\n  Game,\n  Sound,\n  run,\n)",
    ],
    ["from pygames import Sound as S", "from pygames import Sound as S, Sound"],
    ["from pygames import *", "from pygames import *"],
    [
      "from pygames import run\nfrom pygames import Sound",
      "from pygames import run\nfrom pygames import Sound",
    ],
    [
      '"""Hi."""\nimport pygames\nx = 1',
      '"""Hi."""\nimport pygames\nfrom pygames import Sound\nx = 1',
    ],
    ["x = 1", "from pygames import Sound\nx = 1"],
  ]) {
    assert.equal(applied(code, importing(parse(code), ["Sound"])), expected);
  }
});

test("a constant goes below the imports", () => {
  const code = "import random  # dice\ngame = 1\n";
  assert.equal(
    applied(code, [belowImports(parse(code), "A = 1")]),
    "import random  # dice\n\nA = 1\n\ngame = 1\n",
  );
});

test("a statement joins the setting up of a game, with a class or without", () => {
  for (const [code, expected] of [
    [
      "maze = Game(\n  lives=3)  # hi\nrun(maze)",
      "maze = Game(\n  lives=3)  # hi\nmaze.go()\nrun(maze)",
    ],
    [
      'class Maze(Game):\n\tdef setup(self):\n\t\t"Doc."\n\t\tpass\n',
      'class Maze(Game):\n\tdef setup(self):\n\t\t"Doc."\n\t\tself.go()\n\t\tpass\n',
    ],
    ["class Maze(Game):\n  lives = 3\n", undefined],
  ] as const) {
    const change = setupPlace(parse(code), `${gameIn(parse(code))}.go()`);
    assert.equal(change && applied(code, [change]), expected);
  }
});

test("changing an argument keeps the layout and the comments", () => {
  const call = new Call(parse, "Sound(\n  220,  # low\n  f(1, 2),\n  seconds = 1,\n)");
  assert.deepEqual(
    call.all.map(({ name, code, value }) => [name, code, value]),
    [
      [undefined, "220", 220],
      [undefined, "f(1, 2)", undefined],
      ["seconds", "1", 1],
    ],
  );
  assert.equal(
    call
      .remove(call.all[1])
      .addPositional("5")
      .setKeyword("seconds", "2")
      .setKeyword("slide", "True").source,
    "Sound(\n  220,  # low\n  5,\n  seconds = 2,\n  slide=True,\n)",
  );
  assert.match(call.remove(call.all[0]).source, /# low/);
  assert.ok(new Call(parse, "Sound(220 330)").isBroken);
});

test("the code follows a sheet's rows", () => {
  const code =
    'from pygames import Sheet\nSheet("a.png", 2, row=1, rows=2), Sheet("b.png", 2), Sheet("a.png", 2, 8, 2), "a.png"';
  assert.equal(rowsIn(code, "a.png"), 2);
  assert.equal(rowsIn(code, "b.png"), undefined);
  assert.equal(
    withGrid(code, "a.png", 1, 3),
    'from pygames import Sheet\nSheet("a.png", 1, row=1, rows=3), Sheet("b.png", 2), Sheet("a.png", 1, 8, 3), Sheet("a.png", frames=1, rows=3)',
  );
});
