import assert from "node:assert/strict";
import { test } from "node:test";
import { framesIn, withFrames } from "../../../site/scripts/playground/sheets";

const HEAD = "from pygames import Sheet, Sprite\n";

for (const [before, after] of [
  ['Sprite("a.png")', 'Sprite(Sheet("a.png", frames=3))'],
  ["look = 'a.png'", "look = Sheet('a.png', frames=3)"],
  ['Sheet("a.png")', 'Sheet("a.png", frames=3)'],
  ['Sheet("a.png", 12, fps=2)', 'Sheet("a.png", 3, fps=2)'],
  ['Sheet(\n  "a.png", fps=2, frames = 4)', 'Sheet(\n  "a.png", fps=2, frames = 3)'],
]) {
  test(`${before} gets the picture's three frames, once`, () => {
    const code = withFrames(HEAD + before, "a.png", 3);
    assert.deepEqual([code, framesIn(code, "a.png")], [HEAD + after, 3]);
    assert.equal(withFrames(code, "a.png", 3), code);
  });
}

test("other pictures, a count in a variable and a call that needs a name stay", () => {
  const code = `${HEAD}Sheet("ba.png", 2), "axpng", Sheet("a.png", N), open("a.png"), background="a.png"`;
  assert.equal(withFrames(code, "a.png", 3), code);
  assert.equal(withFrames('Sprite("a.png")', "a.png", 1), 'Sprite("a.png")');
});

test("Sheet is imported wherever it is not yet", () => {
  const headOf = (head: string) => withFrames(`${head}\n"a.png"`, "a.png", 2).replace(/\n.*$/, "");
  assert.equal(headOf("from pygames import Game"), "from pygames import Game, Sheet");
  assert.equal(
    headOf("from pygames import (\n  Game)"),
    "from pygames import (\n  Game,\n  Sheet)",
  );
  assert.equal(headOf("from pygames import *"), "from pygames import *");
  assert.equal(headOf("# Hi\nimport pygames"), "# Hi\nimport pygames\nfrom pygames import Sheet");
});
