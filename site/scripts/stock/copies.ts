// The forms in which a picture is copied into a project.

import { type Png, readPng, writePng } from "../pixels/png";
import type { Bytes } from "../work/encoding";
import type { Picture } from "./item";

/** A terminal shows a pixel as two spaces, so a picture is reduced to this many. */
const CONSOLE_WIDTH = 32;
const RESET = "\x1b[0m";

function crop(png: Png, left: number, top: number, width: number, height: number, scale: number) {
  const line = width * scale;
  const pixels = new Uint32Array(line * height * scale);
  for (let y = 0; y < height * scale; y++) {
    const source = (top + Math.floor(y / scale)) * png.width + left;
    for (let x = 0; x < line; x++)
      pixels[y * line + x] = png.pixels[source + Math.floor(x / scale)];
  }
  return { width: width * scale, height: height * scale, pixels, profile: [] };
}

export function enlarged(bytes: Bytes, scale: number): Bytes {
  const png = readPng(bytes);
  return writePng({ ...png, ...crop(png, 0, 0, png.width, png.height, scale) });
}

/** Each frame as a file of its own, row by row. */
export function framesOf({ width, height, frames, rows }: Picture, bytes: Bytes, scale: number) {
  const png = readPng(bytes);
  return Array.from({ length: frames * rows }, (_, at) =>
    writePng(
      crop(png, (at % frames) * width, Math.floor(at / frames) * height, width, height, scale),
    ),
  );
}

/** The first frame, as spaces with ANSI background colours. */
export function asText({ width, height }: Picture, bytes: Bytes): string {
  const png = readPng(bytes);
  const step = Math.ceil(width / CONSOLE_WIDTH);
  let text = "";
  for (let y = 0; y < height; y += step) {
    let last = RESET;
    for (let x = 0; x < width; x += step) {
      const pixel = png.pixels[y * png.width + x];
      const channels = [24, 16, 8].map((shift) => (pixel >>> shift) & 255);
      const code = (pixel & 255) === 255 ? `\x1b[48;2;${channels.join(";")}m` : RESET;
      text += code === last ? "  " : `${code}  `;
      last = code;
    }
    text += `${RESET}\n`;
  }
  return text;
}
