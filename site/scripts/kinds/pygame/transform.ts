// Fills one picture from another that is stretched, turned or recoloured.

import { mix, OPAQUE, type Picture, RGB } from "./picture";

function nearest(target: Picture, source: Picture): void {
  const { memory, width, height } = target;
  const solid = target.hasAlpha ? 0 : OPAQUE;
  // In 16.16 fixed point and from the middle of each pixel, to choose the pixels that SDL does.
  const places = (count: number, length: number) => {
    const step = Math.floor((length * 65536) / count);
    return Int32Array.from(
      { length: count },
      (_, at) => (Math.floor(step / 2) + at * step) / 65536,
    );
  };
  const [columns, rows] = [places(width, source.width), places(height, source.height)];
  for (let y = 0; y < height; y++) {
    const [from, to] = [source.index(0, rows[y]), target.index(0, y)];
    for (let x = 0; x < width; x++) memory[to + x] = memory[from + columns[x]] | solid;
  }
}

/** For each new pixel of a row or column: the first old pixel in it, and each one's share. */
function shares(count: number, length: number): [number, number[]][] {
  return Array.from({ length: count }, (_, at) => {
    if (count > length) {
      const place = (at * (length - 1)) / count;
      const part = place % 1;
      return [Math.floor(place), part ? [1 - part, part] : [1]];
    }
    const [from, to] = [(at * length) / count, ((at + 1) * length) / count];
    const weights = [];
    for (let old = Math.floor(from); old < to; old++) {
      weights.push((Math.min(old + 1, to) - Math.max(old, from)) / (to - from));
    }
    return [Math.floor(from), weights];
  });
}

function weighed(pixels: Int32Array, start: number, step: number, weights: number[]): number {
  let [r, g, b, a] = [0.5, 0.5, 0.5, 0.5];
  for (let at = 0; at < weights.length; at++) {
    const pixel = pixels[start + at * step];
    r += (pixel & 255) * weights[at];
    g += ((pixel >> 8) & 255) * weights[at];
    b += ((pixel >> 16) & 255) * weights[at];
    a += (pixel >>> 24) * weights[at];
  }
  return r | (g << 8) | (b << 16) | (a << 24);
}

function smooth(target: Picture, source: Picture): void {
  const { width } = target;
  const [columns, rows] = [shares(width, source.width), shares(target.height, source.height)];
  const narrowed = new Int32Array(width * source.height);
  for (let y = 0; y < source.height; y++) {
    columns.forEach(([first, weights], x) => {
      narrowed[y * width + x] = weighed(source.memory, source.index(first, y), 1, weights);
    });
  }
  target.change((_, x, y) => weighed(narrowed, rows[y][0] * width + x, width, rows[y][1]));
}

/** The pixel at a place, or the nearest one on the edge. */
function near(picture: Picture, x: number, y: number): number {
  const column = Math.min(Math.max(x, 0), picture.width - 1);
  return picture.memory[picture.index(column, Math.min(Math.max(y, 0), picture.height - 1))];
}

/** Scale2x: a corner takes the colour of its two neighbours when they agree. */
function double(target: Picture, source: Picture): void {
  target.change((_, column, row) => {
    const [x, y, dx, dy] = [column >> 1, row >> 1, column & 1 ? 1 : -1, row & 1 ? 1 : -1];
    const [beside, above] = [near(source, x + dx, y), near(source, x, y + dy)];
    const isCorner =
      beside === above && beside !== near(source, x - dx, y) && above !== near(source, x, y - dy);
    return isCorner ? beside : near(source, x, y);
  });
}

/** Across and then down. Beyond the edge there is either its nearest pixel, or nothing. */
export function blur(target: Picture, source: Picture, repeats: boolean, weights: number[]): void {
  const { width, height } = source;
  const reach = weights.length >> 1;
  const line = new Int32Array(Math.max(width, height) + 2 * reach);
  const along = (length: number, read: (at: number) => number) => {
    for (let at = -reach; at < length + reach; at++) {
      const inside = Math.min(Math.max(at, 0), length - 1);
      line[at + reach] = repeats || inside === at ? read(inside) : 0;
    }
  };
  const smeared = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    along(width, (x) => source.memory[source.index(x, y)]);
    for (let x = 0; x < width; x++) smeared[y * width + x] = weighed(line, x, 1, weights);
  }
  for (let x = 0; x < width; x++) {
    along(height, (y) => smeared[y * width + x]);
    for (let y = 0; y < height; y++) smeared[y * width + x] = weighed(line, y, 1, weights);
  }
  target.change((_, x, y) => smeared[y * width + x]);
}

export const RESIZERS = { nearest, smooth, double };

/** The matrix that maps the new picture's coordinates to the old one's: xx, xy, yx, yy. */
type Matrix = number[];

function map(
  target: Picture,
  source: Picture,
  [xx, xy, yx, yy]: Matrix,
  sample: (x: number, y: number) => number,
): void {
  target.change((_, column, row) => {
    const x = column + 0.5 - target.width / 2;
    const y = row + 0.5 - target.height / 2;
    return sample(x * xx + y * xy + source.width / 2, x * yx + y * yy + source.height / 2);
  });
}

export function turn(target: Picture, source: Picture, matrix: Matrix): void {
  const { memory, width, height, key } = source;
  if (!width || !height) return;
  // As in pygame, the corners of an opaque picture take the colour of its first pixel.
  const outside = key >= 0 ? key : memory[source.start] & RGB;
  map(target, source, matrix, (x, y) =>
    x >= 0 && y >= 0 && x < width && y < height ? memory[source.index(x | 0, y | 0)] : outside,
  );
}

export function turnSmoothly(target: Picture, source: Picture, matrix: Matrix): void {
  const { width, height } = source;
  if (!width || !height) return;
  const pixel = (x: number, y: number) =>
    near(source, x, y) & (x >= 0 && y >= 0 && x < width && y < height ? -1 : RGB);
  map(target, source, matrix, (across, down) => {
    const x = Math.floor(across - 0.5);
    const y = Math.floor(down - 0.5);
    const part = ((across - 0.5 - x) * 255) | 0;
    const upper = mix(pixel(x, y), pixel(x + 1, y), part);
    const lower = mix(pixel(x, y + 1), pixel(x + 1, y + 1), part);
    return mix(upper, lower, ((down - 0.5 - y) * 255) | 0);
  });
}

export const TINTS = {
  invert: (pixel: number) => pixel ^ RGB,
  solid: (pixel: number) => (pixel >>> 24 ? pixel | OPAQUE : 0),
  premultiply: (pixel: number) => (mix(0, pixel, pixel >>> 24) & RGB) | (pixel & OPAQUE),
  gray(pixel: number) {
    const light =
      0.299 * (pixel & 255) + 0.587 * ((pixel >> 8) & 255) + 0.114 * ((pixel >> 16) & 255);
    return ((light | 0) * 0x010101) | (pixel & OPAQUE);
  },
};
