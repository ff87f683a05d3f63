// A map's rows in a text, as pygames/engine/tilemap.py reads them. tests/studio compares the two.

/** Each is as long as the others, and has one code point a tile. */
export type Rows = string[];

/** One character a tile: without a file's BOM, an emoji's style mark or an accent set apart. */
export const plain = (text: string) => text.normalize("NFC").replace(/\ufeff|\ufe0f/g, "");

export const widthOf = (row: string) => [...row].length;

export function padded(rows: string[]): Rows {
  const width = Math.max(0, ...rows.map(widthOf));
  return rows.map((row) => row + " ".repeat(width - widthOf(row)));
}

function sharedIndent(lines: string[]): string {
  const indents = lines.filter(Boolean).map((line) => /^[ \t]*/.exec(line)?.[0] ?? "");
  let [indent = ""] = indents;
  while (!indents.every((each) => each.startsWith(indent))) indent = indent.slice(0, -1);
  return indent;
}

/** A block in code loses its indentation and the blank lines around it. A drawing keeps them. */
function layoutOf(text: string, isFromFile: boolean) {
  const written = text.split("\n");
  const lines = written.map((line) => plain(line).trimEnd());
  const widest = Math.max(...lines.map(widthOf));
  const isDrawing = isFromFile || (/^\s+$/.test(written[0]) && written[0].length >= widest);
  const end = lines.findLastIndex(Boolean) + 1;
  if (!end) {
    // The rows of an empty block go between its first line and the rest.
    const first = !isFromFile && written.length > 1 ? 1 : 0;
    return { written, first, end: written.length > 1 ? first : 1, indent: "", rows: [] };
  }
  const [first, indent] = isDrawing ? [0, ""] : [lines.findIndex(Boolean), sharedIndent(lines)];
  const rows = lines.slice(first, end).map((line) => line.slice(indent.length));
  return { written, first, end, indent, rows };
}

export const rowsIn = (text: string, isFromFile: boolean): Rows =>
  padded(layoutOf(text, isFromFile).rows);

/** The text with other rows. What is around them, and each row that is the same, stays as written. */
export function withRows(text: string, isFromFile: boolean, rows: Rows): string {
  const { written, first, end, indent, rows: old } = layoutOf(text, isFromFile);
  const lines = rows.map((full, at) => {
    const row = full.trimEnd();
    return row === old[at] ? written[first + at] : row && indent + row;
  });
  return [...written.slice(0, first), ...lines, ...written.slice(end)].join("\n");
}

/**
 * The rows with `filler` in each blank row, and in a blank first or last column. Without it, spaces
 * at the edges are not read back, and a blank row ends a level.
 */
export function anchored(rows: Rows, filler: string): Rows {
  const cells = rows.map((row) => [...row]);
  for (const row of cells) if (!row.join("").trim()) row[0] = filler;
  for (const column of [0, cells[0].length - 1]) {
    if (cells.every((row) => row[column] === " ")) cells[0][column] = filler;
  }
  return cells.map((row) => row.join(""));
}

/** Where each level of a file is, as `read_levels` finds them. */
export function blocksIn(text: string): { from: number; to: number }[] {
  return [...text.matchAll(/^.*\S.*(\n.*\S.*)*/gm)].map(({ index, 0: block }) => ({
    from: index,
    to: index + block.length,
  }));
}

/** The character that a map seems to have for an empty tile, which is what the eraser leaves. */
export function emptyTileIn(rows: Rows): string | undefined {
  const text = rows.map((row) => row.trimEnd()).join("");
  const count = (character: string) => text.split(character).length - 1;
  return count(" ") > count(".") ? " " : [".", "0", "-", "_"].find(count);
}
