import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, changesBetween, splitSaved, treeOf } from "../../../site/scripts/storage/tree";

const bytes = (text: string) => new TextEncoder().encode(text);

test("files are cut out of saved values, whose numbers stay as they were written", () => {
  const values = String.raw`"a":{"\u0000":[2.0,"},\""]},"big":123456789012345678901,"odd":NaN`;
  const files = String.raw`"\u0000/a,b.txt":"Юля\n","\u0000/c":["AP8="],"\u0000/d":null`;
  for (const text of [`{${values},${files}}`, `{${files},${values}}`]) {
    assert.deepEqual(splitSaved(text), [
      `{${values}}`,
      new Map([
        ["a,b.txt", bytes("Юля\n")],
        ["c", Uint8Array.of(0, 255)],
        ["d", null],
      ]),
    ]);
  }
});

test("the changes between two trees turn a file into a folder, and back", () => {
  const [one, other] = [treeOf(new Map([["a", "x"]])), treeOf(new Map([["a/b/c", "y"]]))];
  assert.deepEqual(changed(one, changesBetween(one, other)), other);
  assert.deepEqual([...changesBetween(other, one).keys()], ["a/b/c", "a/b/", "a/", "a"]);
  assert.deepEqual(changed(other, changesBetween(other, one)), one);
});

test("no name leads out of a tree", () => {
  const names = ["../a", "/a", "a/../../b", "a//b", "..", ""];
  assert.equal(changed(new Map(), new Map(names.map((name) => [name, bytes("x")]))).size, 0);
});
