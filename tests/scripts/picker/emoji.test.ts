import assert from "node:assert/strict";
import { test } from "node:test";
import { pythonLanguage } from "@codemirror/lang-python";
import { EditorState } from "@codemirror/state";
import { placeForValue } from "../../../site/scripts/editor/file-place";
import { insertEmoji } from "../../../site/scripts/emoji/insert";

/** A bar marks the cursor, before and after. */
function inserted(marked: string, file = "main.py"): string {
  const [text, at] = [marked.replace("|", ""), marked.indexOf("|")];
  let state = EditorState.create({
    doc: text,
    selection: { anchor: at },
    extensions: pythonLanguage,
  });
  insertEmoji(
    {
      cursor: { file, from: at, to: at },
      script: () => ({ text, tree: pythonLanguage.parser.parse(file.endsWith(".py") ? text : "") }),
      edit(_, changes) {
        state = state.update({ changes }).state;
      },
      putValue(insert) {
        const place = placeForValue(state);
        if (!place) return false;
        const selection = { anchor: place.from + insert.length };
        state = state.update({ changes: { ...place, insert }, selection }).state;
        return true;
      },
    },
    "🐈",
  );
  const { head } = state.selection.main;
  return `${state.sliceDoc(0, head)}|${state.sliceDoc(head)}`;
}

test("an emoji replaces a look, joins any other text, and gets quotes in code", () => {
  for (const [before, after] of [
    ['Sprite("🦅|", x=1)', 'Sprite("🐈"|, x=1)'],
    ['self.look = "a|.png"', 'self.look = "🐈"|'],
    ["Sprite(|)", 'Sprite("🐈"|)'],
    ['print("🦅|")', 'print("🦅🐈|")'],
    ['print(f"{name} |")', 'print(f"{name} 🐈|")'],
    ['print("a\\n|")', 'print("a\\n🐈|")'],
    ['print("Hello |', 'print("Hello 🐈|'],
    ["pets = [|]", 'pets = ["🐈"|]'],
    ["x = 1  # a |", "x = 1  # a 🐈|"],
    ['MAP = """\n.|.\n"""', 'MAP = """\n.🐈|.\n"""'],
  ]) {
    assert.equal(inserted(before), after);
  }
  assert.equal(inserted("ab|", "level.txt"), "ab🐈|");
});

test("a look is found beyond the part of a file that the editor has parsed", () => {
  const start = "x = 1\n".repeat(2000);
  assert.equal(inserted(`${start}Sprite("🦅|")`).slice(start.length), 'Sprite("🐈"|)');
});
