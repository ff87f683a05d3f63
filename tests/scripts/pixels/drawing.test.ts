import assert from "node:assert/strict";
import { test } from "node:test";
import { Drawing, type Tool } from "../../../site/scripts/pixels/drawing";
import type { Point } from "../../../site/scripts/pixels/picture";
import { addFrame, addRow, cut, joined, removeFrame } from "../../../site/scripts/pixels/sheet";

const colorOf = (mark: string) => (mark === "." ? 0 : mark.charCodeAt(0) * 256 + 255);

function drawingOf(text: string): Drawing {
  const rows = text.split(" ");
  const frames = [Uint32Array.from([...rows.join("")], colorOf)];
  return new Drawing(
    { width: rows[0].length, height: rows.length, frames, rows: 1 },
    colorOf("#"),
    () => {},
  );
}

function shown({ picture }: Drawing): string {
  const { width, frames } = joined(picture);
  const marks = Array.from(frames[0], (color) => (color ? String.fromCharCode(color >>> 8) : "."));
  return marks.join("").replace(new RegExp(`.{${width}}(?=.)`, "g"), "$& ");
}

function stroke(drawing: Drawing, tool: Tool, first: Point, ...points: Point[]): string {
  drawing.press(first, tool);
  for (const point of points) drawing.drag(point);
  drawing.release();
  return shown(drawing);
}

test("a shape runs from where the stroke began to where it ended, in one step of Undo", () => {
  for (const [tool, expected] of [
    ["line", "#... .#.. ..#."],
    ["outline", "###. #.#. ###."],
    ["box", "###. ###. ###."],
  ] as const) {
    const drawing = drawingOf(".... .... ....");
    assert.equal(stroke(drawing, tool, [2, 2], [9, -3], [0, 0]), expected);
    assert.equal(drawing.past.length, 1);
  }
});

test("a selection passes over other pixels and off the edge, and loses nothing", () => {
  const drawing = drawingOf("a.xy .b..");
  stroke(drawing, "select", [1, 1], [-4, -4]);
  assert.equal(drawing.past.length, 0);
  assert.equal(stroke(drawing, "select", [0, 0], [2, 0]), "..ay ...b");
  assert.equal(stroke(drawing, "select", [2, 0], [3, 0]), "..xa ....");
  assert.equal(stroke(drawing, "select", [3, 0], [0, 0]), "a.xy .b..");
  drawing.press([0, 0], "select");
  drawing.drag([1, 0]);
  drawing.cancel();
  assert.deepEqual([shown(drawing), drawing.selected?.left], ["a.xy .b..", 0]);
  drawing.undo();
  assert.deepEqual([shown(drawing), drawing.selected], ["..xa ....", undefined]);
});

test("every row of a sheet has as many frames as the others", () => {
  const drawing = drawingOf("ab cd");
  drawing.change(cut(drawing.picture, 2, 2), 2);
  drawing.change(...addFrame(drawing.picture, drawing.index));
  assert.deepEqual([shown(drawing), drawing.index], ["aab ccd", 4]);
  drawing.change(...addRow(drawing.picture, 2));
  assert.deepEqual([shown(drawing), drawing.index], ["aab ccd aab", 8]);
  drawing.change(...removeFrame(drawing.picture, drawing.index));
  assert.deepEqual([shown(drawing), drawing.index], ["aa cc aa", 5]);
});
