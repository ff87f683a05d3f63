import { Drawing } from "../../pixels/drawing";
import { type Picture, part } from "../../pixels/picture";
import type { Format } from "./formats";
import { anchored, type Rows, widthOf } from "./text";

/** A map is drawn as a picture, with a solid "colour" for each character. */
export const colorOf = (character: string) => (character.codePointAt(0) ?? 0) * 256 + 255;
export const characterOf = (color: number) => String.fromCodePoint(color >>> 8);

export const blankRows = (width: number, height: number, blank = "."): Rows =>
  Array(height).fill(blank.repeat(width));

export const NEW_SIZE = [15, 10] as const; // tiles of 32 px fill the usual stage

/** One map: its text, and the drawing that changes it. */
export class Level {
  readonly drawing: Drawing;
  private first: Picture;

  constructor(
    private format: Format,
    /** The text as it was found. Each change starts from it, so that Undo gives back every space. */
    private original: string,
    onChange: () => void,
  ) {
    const found = format.read(original);
    const rows = found.length ? found : blankRows(...NEW_SIZE);
    const frames = [Uint32Array.from([...rows.join("")], colorOf)];
    this.first = { width: widthOf(rows[0]), height: rows.length, frames, rows: 1 };
    this.drawing = new Drawing(this.first, colorOf("#"), onChange);
  }

  get rows(): Rows {
    const { picture, frame } = this.drawing;
    return Array.from({ length: picture.height }, (_, y) =>
      Array.from(frame.subarray(y * picture.width, (y + 1) * picture.width), characterOf).join(""),
    );
  }

  /** The text for the drawing. `isAnchored` if that needed `filler` to read back at the same size. */
  write(filler: string): { source: string; isAnchored: boolean } {
    const { format, original, rows } = this;
    if (this.drawing.picture === this.first) return { source: original, isAnchored: false };
    const source = format.write(original, rows);
    if (format.read(source).join("\n") === rows.join("\n")) return { source, isAnchored: false };
    return { source: format.write(original, anchored(rows, filler)), isAnchored: true };
  }

  /** Adds or removes tiles at the right and the bottom or, if `isAtStart`, at the left and the top. */
  resize(size: { width?: number; height?: number }, isAtStart: boolean): void {
    const { drawing } = this;
    drawing.release();
    const { picture, frame, blank } = drawing;
    const { width, height } = { ...picture, ...size };
    const [left, top] = isAtStart ? [picture.width - width, picture.height - height] : [0, 0];
    const frames = [part(picture, frame, { left, top, width, height }, blank)];
    drawing.change({ width, height, frames, rows: 1 });
  }
}
