// A picture's frames as a grid, in which each row is an animation. All rows are equally long.

import { type Frame, type Picture, part } from "./picture";

/** A changed picture, and the frame to draw on next. */
type Changed = [picture: Picture, index: number];

export const columnsOf = ({ frames, rows }: Picture) => frames.length / rows;

export function placeOf(picture: Picture, index: number) {
  const columns = columnsOf(picture);
  return { row: Math.floor(index / columns), column: index % columns };
}

export function rowsOf(picture: Picture): Frame[][] {
  const columns = columnsOf(picture);
  return Array.from({ length: picture.rows }, (_, row) =>
    picture.frames.slice(row * columns, (row + 1) * columns),
  );
}

function withRows(picture: Picture, rows: Frame[][], row: number, column: number): Changed {
  const columns = rows[0].length;
  const index = Math.min(row, rows.length - 1) * columns + Math.min(column, columns - 1);
  return [{ ...picture, rows: rows.length, frames: rows.flat() }, index];
}

const doubled = <T>(list: T[], at: number) => [...list.slice(0, at + 1), ...list.slice(at)];
const without = <T>(list: T[], at: number) => list.filter((_, index) => index !== at);

/** A new frame starts as a copy, since the next one of an animation differs only a little. */
export function addFrame(picture: Picture, index: number): Changed {
  const { row, column } = placeOf(picture, index);
  const rows = rowsOf(picture).map((frames) => doubled(frames, column));
  return withRows(picture, rows, row, column + 1);
}

export function removeFrame(picture: Picture, index: number): Changed {
  const { row, column } = placeOf(picture, index);
  const rows = rowsOf(picture).map((frames) => without(frames, column));
  return withRows(picture, rows, row, column);
}

/** A copy of the current row goes last, so that each `row=` in the code still means the same. */
export function addRow(picture: Picture, index: number): Changed {
  const { row, column } = placeOf(picture, index);
  const rows = rowsOf(picture);
  return withRows(picture, [...rows, rows[row]], rows.length, column);
}

export function removeRow(picture: Picture, index: number): Changed {
  const { row, column } = placeOf(picture, index);
  return withRows(picture, without(rowsOf(picture), row), row, column);
}

/** All the frames in one, as a `Sheet` takes them. */
export function joined(picture: Picture): Picture {
  const { width, height, frames, rows } = picture;
  const across = width * columnsOf(picture);
  const sheet = new Uint32Array(across * height * rows);
  frames.forEach((frame, index) => {
    const { row, column } = placeOf(picture, index);
    for (let y = 0; y < height; y++) {
      const at = (row * height + y) * across + column * width;
      sheet.set(frame.subarray(y * width, (y + 1) * width), at);
    }
  });
  return { width: across, height: height * rows, frames: [sheet], rows: 1 };
}

/** The same pixels, cut into another grid of frames. */
export function cut(picture: Picture, columns: number, rows: number): Picture {
  const sheet = joined(picture);
  const [width, height] = [sheet.width / columns, sheet.height / rows];
  const frames = Array.from({ length: columns * rows }, (_, index) => {
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    return part(sheet, sheet.frames[0], { left, top, width, height });
  });
  return { width, height, frames, rows };
}
