// Recolours a picture in place.

import { mix, OPAQUE, type Picture, RGB } from "./picture";

export function invert(picture: Picture): void {
  picture.change((pixel) => pixel ^ RGB);
}

export function solidify(picture: Picture): void {
  picture.change((pixel) => (pixel >>> 24 ? pixel | OPAQUE : 0));
}

export function premultiply(picture: Picture): void {
  picture.change(
    (pixel) => (mix(0, pixel, (pixel >>> 24) + (pixel >>> 31)) & RGB) | (pixel & OPAQUE),
  );
}

export function grayscale(picture: Picture): void {
  picture.change((pixel) => {
    const light =
      0.299 * (pixel & 255) + 0.587 * ((pixel >> 8) & 255) + 0.114 * ((pixel >> 16) & 255);
    return ((light | 0) * 0x010101) | (pixel & OPAQUE);
  });
}

/** The mean of each channel, as a pixel. */
export function average(picture: Picture): number {
  const { memory, width, height } = picture;
  let [r, g, b, a] = [0, 0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let at = picture.index(0, y), end = at + width; at < end; at++) {
      const pixel = memory[at];
      r += pixel & 255;
      g += (pixel >> 8) & 255;
      b += (pixel >> 16) & 255;
      a += pixel >>> 24;
    }
  }
  const count = width * height;
  return (r / count) | ((g / count) << 8) | ((b / count) << 16) | ((a / count) << 24);
}
