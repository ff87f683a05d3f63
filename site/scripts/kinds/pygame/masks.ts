// A mask is kept as a picture in which each "pixel" is 32 of the mask's bits, the lowest first.
// The bits after the end of a row are never set.

import { type Picture, RGB } from "./picture";

const lowest = (bits: number) => 31 - Math.clz32(bits & -bits);

function count(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function bitAt(mask: Picture, x: number, y: number): number {
  return (mask.memory[mask.index(x >> 5, y)] >>> x) & 1;
}

function toggle(mask: Picture, x: number, y: number): void {
  mask.memory[mask.index(x >> 5, y)] ^= 1 << x;
}

/** The 32 bits of a row from `x` on, wherever that is. */
function bitsFrom(mask: Picture, x: number, y: number): number {
  const word = x >> 5;
  const at = mask.index(word, y);
  const low = word >= 0 && word < mask.width ? mask.memory[at] : 0;
  const high = word >= -1 && word + 1 < mask.width ? mask.memory[at + 1] : 0;
  return (low >>> x) | ((high << 1) << ~x);
}

/** Visits each word of `mask` that `other` lies on, with other's bits, until a visit returns true. */
function under(
  mask: Picture,
  other: Picture,
  atX: number,
  atY: number,
  visit: (at: number, bits: number) => boolean,
): boolean {
  if (!(Math.abs(atX) < 2 ** 30 && Math.abs(atY) < 2 ** 30)) return false;
  const left = atX | 0;
  const top = atY | 0;
  const end = Math.min(((left + 31) >> 5) + other.width, mask.width);
  for (let y = Math.max(top, 0); y < Math.min(top + other.height, mask.height); y++) {
    for (let word = Math.max(left >> 5, 0); word < end; word++) {
      const bits = bitsFrom(other, word * 32 - left, y - top);
      if (bits && visit(mask.index(word, y), bits)) return true;
    }
  }
  return false;
}

/** Reports the first point that is in both. */
export function overlap(mask: Picture, other: Picture, x: number, y: number): boolean {
  return under(mask, other, x, y, (at, bits) => {
    const both = mask.memory[at] & bits;
    const words = at - mask.start;
    if (both) mask.report((words % mask.pitch) * 32 + lowest(both), words / mask.pitch, 1, 1);
    return both !== 0;
  });
}

export function overlapArea(mask: Picture, other: Picture, x: number, y: number): number {
  let area = 0;
  under(mask, other, x, y, (at, bits) => {
    area += count(mask.memory[at] & bits);
    return false;
  });
  return area;
}

/** Sets or clears the bits that `other` has. `width` is that of `mask`, in bits. */
export function combine(
  mask: Picture,
  other: Picture,
  x: number,
  y: number,
  isSet: number,
  width: number,
): void {
  const { memory } = mask;
  under(mask, other, x, y, (at, bits) => {
    memory[at] = isSet ? memory[at] | bits : memory[at] & ~bits;
    return false;
  });
  if (width % 32 === 0) return;
  for (let row = 0; row < mask.height; row++) memory[mask.index(width >> 5, row)] &= ~(-1 << width);
}

/** Sets the bits of a clear mask where a picture of its size can be seen. */
export function fromSurface(mask: Picture, picture: Picture, threshold: number): void {
  const { memory, width, height, key } = picture;
  const least = Math.min(Math.max(threshold, -1), 255) | 0;
  for (let y = 0; y < height; y++) {
    const row = picture.index(0, y);
    for (let left = 0, to = mask.index(0, y); left < width; left += 32, to++) {
      let bits = 0;
      for (let at = row + Math.min(left + 32, width) - 1; at >= row + left; at--) {
        // The sign of a difference is the bit, which spares a branch.
        const sign = key < 0 ? least - (memory[at] >>> 24) : 0 - ((memory[at] & RGB) ^ key);
        bits = (bits << 1) | (sign >>> 31);
      }
      memory[to] = bits;
    }
  }
}

/** Sets the bits of a clear mask where each channel is nearer to `color`'s than `reach`'s says. */
export function fromThreshold(mask: Picture, picture: Picture, color: number, reach: number): void {
  const isNear = (pixel: number, shift: number) =>
    Math.abs(((pixel >> shift) & 255) - ((color >> shift) & 255)) < ((reach >> shift) & 255);
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const pixel = picture.memory[picture.index(x, y)];
      if (isNear(pixel, 0) && isNear(pixel, 8) && isNear(pixel, 16)) toggle(mask, x, y);
    }
  }
}

/** Fills a clear mask. The widths are in bits. */
export function scale(target: Picture, source: Picture, width: number, oldWidth: number): void {
  for (let y = 0; y < (oldWidth && source.height && target.height); y++) {
    const row = ((y * source.height) / target.height) | 0;
    for (let x = 0; x < width; x++) {
      if (bitAt(source, ((x * oldWidth) / width) | 0, row)) toggle(target, x, y);
    }
  }
}

function eachPoint(mask: Picture, visit: (x: number, y: number) => void): void {
  for (let y = 0; y < mask.height; y++) {
    for (let word = 0; word < mask.width; word++) {
      for (let bits = mask.memory[mask.index(word, y)]; bits; bits &= bits - 1) {
        visit(word * 32 + lowest(bits), y);
      }
    }
  }
}

/** Reports the mean place of the bits that are set. */
export function centroid(mask: Picture): void {
  let [area, across, down] = [0, 0, 0];
  eachPoint(mask, (x, y) => {
    area++;
    across += x;
    down += y;
  });
  mask.report(across / (area || 1), down / (area || 1), 1, 1);
}

/** The direction of the longest axis, in degrees. As in pygame, each mean is rounded down. */
export function angle(mask: Picture, left: number, top: number): number {
  let [area, xx, xy, yy] = [0, 0, 0, 0];
  eachPoint(mask, (x, y) => {
    area++;
    xx += x * x;
    xy += x * y;
    yy += y * y;
  });
  const mean = (sum: number) => Math.floor(sum / (area || 1));
  const stretch = mean(xx) - left * left - (mean(yy) - top * top);
  return (-90 * Math.atan2(2 * (mean(xy) - left * top), stretch)) / Math.PI;
}

/** Moves the shape that has a set bit at (x, y) to a clear mask, and reports its bounding box. */
export function takeShape(target: Picture, source: Picture, x: number, y: number): void {
  const width = source.width * 32;
  let [left, top, right, bottom] = [x, y, x, y];
  for (const seeds = [x | 0, y | 0]; seeds.length; ) {
    const row = seeds.pop() as number;
    let from = seeds.pop() as number;
    if (!bitAt(source, from, row)) continue;
    while (from > 0 && bitAt(source, from - 1, row)) from--;
    let end = from;
    for (; end < width && bitAt(source, end, row); end++) {
      toggle(source, end, row);
      target.memory[target.index(end >> 5, row)] |= 1 << end;
    }
    left = Math.min(left, from);
    top = Math.min(top, row);
    right = Math.max(right, end - 1);
    bottom = Math.max(bottom, row);
    // One seed for each run that touches this one, if only by a corner.
    for (let next = row - 1; next <= row + 1; next += 2) {
      if (next < 0 || next >= source.height) continue;
      for (let at = Math.max(from - 1, 0), last = 0; at <= end && at < width; at++) {
        const bit = bitAt(source, at, next);
        if (bit > last) seeds.push(at, next);
        last = bit;
      }
    }
  }
  target.report(left, top, right - left + 1, bottom - top + 1);
}

/**
 * Paints the pixels whose bits are `wanted`, with the mask's corner at (x, y). They come from
 * `source` as far as that reaches, and are `color` elsewhere, unless that is NaN.
 */
export function toSurface(
  target: Picture,
  mask: Picture,
  source: Picture,
  x: number,
  y: number,
  width: number,
  wanted: number,
  color: number,
): void {
  const { memory, solid } = target;
  const hasColor = !Number.isNaN(color);
  const pixel = color | 0;
  const unwanted = wanted ? 0 : -1;
  const first = Math.max(-x, 0) | 0;
  const end = Math.max(Math.min(width, target.width - x), 0) | 0;
  for (let row = Math.max(-y, 0) | 0; row < Math.min(mask.height, target.height - y); row++) {
    const to = target.index(x, y + row) | 0;
    const from = source.index(0, row);
    const words = mask.index(0, row);
    const reach = row < source.height ? source.width : 0;
    for (let at = first; at < end; at++) {
      const bits = (memory[words + (at >> 5)] ^ unwanted) >>> at;
      if (bits === 0) at |= 31;
      else if (!(bits & 1)) continue;
      else if (at < reach) memory[to + at] = memory[from + at] | solid;
      else if (hasColor) memory[to + at] = pixel;
    }
  }
}
