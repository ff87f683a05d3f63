import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "../../../site/scripts/editor/parse";
import { findMaps } from "../../../site/scripts/studio/map/finding";
import { BLOCK, type Format, listFormat, STRING } from "../../../site/scripts/studio/map/formats";
import { colorOf, Level } from "../../../site/scripts/studio/map/level";
import { cleanFindings, themeFor } from "../../../site/scripts/studio/map/looks";
import { emptyTileIn } from "../../../site/scripts/studio/map/text";

/** The text of each map that is found from the ¦ in main.py. */
function found(texts: Record<string, string>): string[] {
  const from = texts["main.py"].indexOf("¦");
  const files = new Map(Object.entries(texts).map(([name, text]) => [name, text.replace("¦", "")]));
  const script = (file: string) => parse(files.get(file) ?? "");
  const maps = findMaps({ files, cursor: { file: "main.py", from, to: from }, script, parse });
  return maps.map((map) => (files.get(map.file) as string).slice(map.from, map.to));
}

test("a TileMap's text is followed through names, lists, modules and files", () => {
  const [one, two] = ['"""\n##\n"""', '"""\n..\n"""'];
  assert.deepEqual(found({ "main.py": 'TileMap(¦"#.#")' }), ['"#.#"']);
  assert.deepEqual(found({ "main.py": `A: str = ${one}\nB = ${two}\nTileMap(tile=¦8, text=B)` }), [
    two,
  ]);
  assert.deepEqual(
    found({
      "main.py": "self.plan = data.ALL[n]\nTileMap(self.plan¦)",
      "data.py": `ALL = [${one}, ${two}]`,
    }),
    [one, two],
  );
  const levels = { "maps/Levels.txt": "##\n#.\n \n\n..\n" };
  assert.deepEqual(
    found({ "main.py": 'for p in read_levels("maps/levels.txt"): TileMap(p¦)', ...levels }),
    ["##\n#.", ".."],
  );
  assert.deepEqual(
    found({ "main.py": 'TileMap(open("maps/Levels.txt").read()¦)', ...levels }),
    Object.values(levels),
  );
  assert.deepEqual(found({ "main.py": "TileMap(¦)" }), []);
  assert.throws(() => found({ "main.py": "a = b\nb = a\nTileMap(maze(a)¦)" }), /made by code/);
});

function painted(format: Format, source: string, x: number, y: number, tile: string) {
  const level = new Level(format, source, () => {});
  level.drawing.color = colorOf(tile);
  level.drawing.press([x, y]);
  level.drawing.release();
  return level;
}

test("code keeps its indentation and its quotes", () => {
  for (const [before, tile, after] of [
    ["'''\n\t\t##  \n\t\t#.\n\t'''", "@", "'''\n\t\t##  \n\t\t#@\n\t'''"],
    ['"""\\\n##\n#."""', '"', '"""\\\n##\n#\\""""'],
    ["'##\\n#.'", "\\", "'##\\n#\\\\'"],
    ['r"""\n/\\/\n#..\n"""', "⭐", 'r"""\n/\\/\n#⭐.\n"""'],
  ]) {
    assert.equal(painted(STRING, before, 1, 1, tile).write(".").source, after);
  }
});

test("a list of rows grows and shrinks, and keeps its comments", () => {
  const source = "[\n  '###',  # roof\n  '#.#',\n]";
  const level = painted(listFormat(parse), source, 1, 1, "'");
  level.drawing.blank = colorOf(" ");
  level.resize({ height: 3 }, false);
  assert.equal(level.write(".").source, "[\n  '###',  # roof\n  '#\\'#',\n  '   ',\n]");
  level.resize({ height: 1 }, false);
  assert.equal(level.write(".").source, "[\n  '###',  # roof\n]");
  for (let undo = 0; undo < 3; undo++) level.drawing.undo();
  assert.equal(level.write(".").source, source);
});

test("the eraser leaves what the map has for an empty tile", () => {
  const maps = [["#.#", "#  "], ["#  .#"], ["101"], ["###"]];
  assert.deepEqual(maps.map(emptyTileIn), [".", " ", "0", undefined]);
});

test("an emptied row does not split a level in two", () => {
  assert.deepEqual(painted(BLOCK, "##\n#\n##", 0, 1, " ").write("."), {
    source: "##\n.\n##",
    isAnchored: true,
  });
});

test("a map gets the looks that the game gave it, and nonsense from the sandbox gets none", () => {
  const theme = (rows: string[], background: string, looks = {}) => ({ rows, background, looks });
  const findings = cleanFindings({
    themes: [theme(["#"], "red", { "#": {} }), theme(["#."], "blue")],
  });
  assert.equal(themeFor(["#."], findings)?.background, "blue");
  assert.equal(themeFor(["##"], findings)?.background, "red");
  assert.deepEqual(cleanFindings({ themes: 3, names: { "\n": "x", ab: "y" } }), {
    themes: [],
    names: new Map(),
    hasFailed: true,
  });
});
