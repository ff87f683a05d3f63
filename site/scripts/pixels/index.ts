// What a page needs before it fetches the pixel editor. Nothing else here goes into its bundle.

import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { loadScript } from "../page/updates";
import type { Bytes } from "../work/encoding";
import { canDecode, chunksOf, noteIn, ROWS_NOTE, viewOf } from "./chunks";

export interface Opening {
  /** The file's name, for the line of code that shows it. */
  name: string;
  /** With none, it is a new picture. */
  bytes?: Bytes;
  /** How many frames each row has, and how many rows, if the file itself doesn't say. */
  frames?: number;
  rows?: number;
  onChange(bytes: Bytes): void;
}

export interface PixelEditor {
  /** The picture as it is now. Until it is changed, these are the bytes that it was given. */
  readonly bytes: Bytes;
  readonly frames: number;
  readonly rows: number;
  rename(name: string): void;
  close(): void;
}

/** Throws a Failure if the picture is damaged. */
export type OpenPixels = (parent: HTMLElement, opening: Opening) => PixelEditor;

declare global {
  var pygamesPixels: OpenPixels | undefined;
}

export const LONGEST_SIDE = 128; // px, of one frame
export const MOST_FRAMES = 16; // in a row
export const MOST_ROWS = 16;

/** The first of the counts that cuts a side evenly. Another program may have cropped the picture. */
export const fittingCount = (pixels: number, most: number, counts: (number | undefined)[]) =>
  counts.find(
    (count = 0) => Number.isInteger(count) && count > 0 && count <= most && pixels % count === 0,
  ) ?? 1;

/**
 * Whether this is a still PNG with small frames. Saving an animated one would lose its animation.
 * `rows` is how many it has, if the file itself doesn't say.
 */
export function canEdit(bytes: Bytes, rows?: number): boolean {
  const types = canDecode(bytes) ? chunksOf(bytes).map(({ type }) => type) : [];
  if (types[0] !== "IHDR" || types.includes("acTL")) return false;
  const [width, height] = [16, 20].map((at) => viewOf(bytes).getUint32(at));
  const side = height / fittingCount(height, MOST_ROWS, [noteIn(bytes, ROWS_NOTE), rows]);
  return width * height > 0 && side <= LONGEST_SIDE && width <= LONGEST_SIDE * MOST_FRAMES;
}

/** `address` is that of the bundle `pixels.js`. After a Failure it can be tried again. */
export async function loadPixels(address: string): Promise<OpenPixels> {
  if (!globalThis.pygamesPixels) await loadScript(address);
  if (globalThis.pygamesPixels) return globalThis.pygamesPixels;
  throw new Failure(
    t("The picture editor did not arrive."),
    t("Check the connection, then try again."),
  );
}
