// Decodes a PNG to exact RGBA pixels, for the pixel editor and for pygame. A canvas would alter the
// colours of transparent pixels, and returns noise in a browser that resists fingerprinting.

import { convertIndexedToRgb, type DecodedPng, decode } from "fast-png";

export interface DecodedPixels {
  /** What the file says about itself. */
  png: DecodedPng;
  rgba: Uint8ClampedArray;
}

/** Throws if the file is damaged. Check `canDecode` first. */
export function decodePixels(bytes: Uint8Array): DecodedPixels {
  const png = decode(bytes);
  const count = png.width * png.height;
  const palette = png.channels === 1 ? (png.palette ?? greyPalette(png)) : undefined;
  const samples = palette ? convertIndexedToRgb({ ...png, palette }) : png.data;
  const channels = samples.length / count;
  if (channels === 4 && png.depth <= 8) return { png, rgba: new Uint8ClampedArray(samples) };

  const shift = png.depth === 16 ? 8 : 0;
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  const key = palette ? undefined : png.transparency;
  const rgba = new Uint8ClampedArray(count * 4);
  for (let from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
    rgba[to] = samples[from] >> shift;
    rgba[to + 1] = samples[from + green] >> shift;
    rgba[to + 2] = samples[from + blue] >> shift;
    if (channels % 2 === 0) rgba[to + 3] = samples[from + channels - 1] >> shift;
    else rgba[to + 3] = key?.every((value, at) => value === samples[from + at]) ? 0 : 255;
  }
  return { png, rgba };
}

/** Lets a grey picture with several pixels in a byte be unpacked as an indexed one is. */
function greyPalette({ depth, transparency }: DecodedPng): number[][] | undefined {
  if (depth >= 8) return undefined;
  return Array.from({ length: 2 ** depth }, (_, level) => {
    const grey = (level * 255) / (2 ** depth - 1);
    return [grey, grey, grey, level === transparency?.[0] ? 0 : 255];
  });
}
