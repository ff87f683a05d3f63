// Turns a grid of letters into pixels.

import { readFileSync } from "node:fs";
import { settingsIn } from "./source.mjs";

const PALETTE = new Map(
  readFileSync("stock/palette.txt", "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .map(([letter, color]) => [letter, Number.parseInt(color.slice(1), 16)]),
);

/** @param {string} letter */
function colorOf(letter) {
  const color = PALETTE.get(letter);
  if (color === undefined) throw new Error(`“${letter}” is not in palette.txt.`);
  return color;
}

/**
 * @param {string[]} words
 * @param {string[]} lines
 */
export function picture(words, lines) {
  const known = ["fps", "rows", "first", "last", "once", "joins"];
  const { rows = 1, ...settings } = settingsIn(words, known);
  if (!lines.length || lines.length % rows) throw new Error("Its rows need equal heights.");
  const grid = lines.map((line) => line.split(" "));
  const [frames, width] = [grid[0].length, grid[0][0].length];
  const uneven = grid.findIndex(
    (parts) => parts.length !== frames || parts.some((part) => part.length !== width),
  );
  if (uneven >= 0)
    throw new Error(`Line ${uneven + 1} of the grid needs ${frames} × ${width} letters.`);
  const pixels = Uint32Array.from(grid.flat().join(""), colorOf);
  return { width, height: lines.length / rows, frames, rows, ...settings, pixels };
}
