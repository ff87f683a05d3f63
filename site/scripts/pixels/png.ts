// Reads and writes the pixel editor's PNG files.

import { encode } from "fast-png";
import type { Bytes } from "../work/encoding";
import { type Chunk, chunksOf, FRAMES_NOTE, noteIn, ROWS_NOTE, viewOf } from "./chunks";
import { decodePixels } from "./decode";

export interface Png {
  width: number;
  height: number;
  /** Row by row, each as 0xRRGGBBAA. */
  pixels: Uint32Array;
  /** How many frames lie side by side in it, if it says. */
  frames?: number;
  rows?: number;
  /** The chunks of its colour profile, to be saved again. */
  profile: Chunk[];
}

const HEADER_LENGTH = 33; // bytes: the signature and the IHDR chunk

/** Throws if the file is damaged. Ask `canEdit` first, which bounds its size. */
export function readPng(bytes: Bytes): Png {
  const { png, rgba } = decodePixels(bytes);
  const view = new DataView(rgba.buffer);
  // A grey picture's ICC profile would be wrong for the colours that it is saved in.
  const isGrey = png.channels < 3 && !png.palette;
  const kept = ["gAMA", "cHRM", "sRGB", "cICP", isGrey ? "" : "iCCP"];
  return {
    width: png.width,
    height: png.height,
    pixels: new Uint32Array(rgba.length / 4).map((_, at) => view.getUint32(4 * at)),
    profile: chunksOf(bytes).filter(({ type }) => kept.includes(type)),
    frames: noteIn(bytes, FRAMES_NOTE),
    rows: noteIn(bytes, ROWS_NOTE),
  };
}

/** Uses a palette if the colours fit in one, which keeps a picture small enough for a link. */
export function writePng({ width, height, pixels, frames = 1, rows = 1, profile }: Png): Bytes {
  // PNG lists only the transparent colours' alphas, so those must come first.
  const colors = [...new Set(pixels)].sort((a, b) => (a & 255) - (b & 255));
  const indexes = new Map(colors.map((color, index) => [color, index]));
  const channelsOf = (color: number) => {
    const channels = new Uint8Array(4);
    viewOf(channels).setUint32(0, color);
    return [...channels];
  };
  const hasAlpha = (colors[0] & 255) < 255;
  const content =
    colors.length <= 256
      ? {
          channels: 1,
          data: Uint8Array.from(pixels, (color) => indexes.get(color) as number),
          palette: colors.map((color) => channelsOf(color).slice(0, hasAlpha ? 4 : 3)),
        }
      : { data: Uint8Array.from([...pixels].flatMap(channelsOf)) };
  const text = {
    ...(frames * rows > 1 && { [FRAMES_NOTE]: `${frames}` }),
    ...(rows > 1 && { [ROWS_NOTE]: `${rows}` }),
  };
  const file = encode({ width, height, text, ...content }, { zlib: { level: 9 } });
  return Uint8Array.from([
    ...file.subarray(0, HEADER_LENGTH),
    ...profile.flatMap(({ bytes }) => [...bytes]),
    ...file.subarray(HEADER_LENGTH),
  ]);
}
