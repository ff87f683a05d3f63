// Turns a picture's file into pixels.

import { canDecode } from "../../pixels/chunks";
import { decodePixels } from "../../pixels/decode";
import { OPAQUE, type Picture, RGB } from "./picture";

export interface Decoded {
  width: number;
  height: number;
  data: Uint8ClampedArray;
  /** The transparent colour, for a format that has one instead of an alpha channel. */
  key?: number;
  hasAlpha: boolean;
}

/** A canvas forgets the colour of a transparent pixel, which `convert()` brings back. */
function decodePng(bytes: Uint8Array): Decoded {
  const { png, rgba: data } = decodePixels(bytes);
  const { width, height, channels, palette = [], transparency } = png;
  const faint = channels === 1 ? palette.filter(([, , , alpha = 255]) => alpha < 255) : [];
  // As in SDL, a single fully transparent colour becomes the colour key.
  let key: number | undefined;
  if (transparency) key = new Int32Array(data.buffer).find((pixel) => pixel >>> 24 === 0);
  else if (faint.length === 1 && faint[0][3] === 0) {
    key = new Int32Array(Uint8Array.from(faint[0]).buffer)[0];
  }
  const hasAlpha = key === undefined && (channels % 2 === 0 || faint.length > 0);
  return { width, height, data, key, hasAlpha };
}

export function decodeImage(bytes: Uint8Array<ArrayBuffer>): Decoded | Promise<Decoded> {
  try {
    if (canDecode(bytes)) return decodePng(bytes);
  } catch {
    // fast-png refuses a file with a faulty optional chunk, which SDL and browsers ignore.
  }
  return decodeInBrowser(bytes);
}

/** The colour that a GIF's first frame leaves clear, if the file is a GIF. */
function gifKey(bytes: Uint8Array): number | undefined {
  if (String.fromCharCode(...bytes.subarray(0, 3)) !== "GIF") return;
  const control = bytes.indexOf(0xf9, 13 + 3 * (2 << (bytes[10] & 7)));
  const at = 13 + 3 * bytes[control + 5];
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
}

async function decodeInBrowser(bytes: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  const isSolid = new Int32Array(data.buffer).every((pixel) => pixel >>> 24 === 255);
  const key = isSolid ? undefined : gifKey(bytes);
  return { width, height, data, key, hasAlpha: !isSolid && key === undefined };
}

/** Fills a new picture. Returns its colour key, or -1. */
export function unpack({ data, key }: Decoded, picture: Picture): number {
  picture.bytes.set(data);
  if (key === undefined) return -1;
  // A palette may hold the clear colour twice, and the solid one must stay solid.
  const used = new Set(new Int32Array(data.buffer));
  let free = key;
  while (used.has(free | OPAQUE)) free = (free + 1) & RGB;
  picture.change((pixel) => (pixel >>> 24 ? pixel : free));
  return free;
}
