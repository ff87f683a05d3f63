// Copies and fills rectangles of pixels, with pygame's transparency and its BLEND_ flags.

import { cover, OPAQUE, type Picture, RGB } from "./picture";

type Blend = (under: number, over: number) => number;

/** Not one of pygame's flags: the pixels as they are, whatever their transparency. */
export const AS_IS = -1;

function byChannel(bits: number, combine: Blend): Blend {
  return (under, over) => {
    let pixel = bits === 32 ? 0 : under & OPAQUE;
    for (let shift = 0; shift < bits; shift += 8) {
      pixel |= combine((under >>> shift) & 255, (over >>> shift) & 255) << shift;
    }
    return pixel;
  };
}

const add: Blend = (a, b) => Math.min(a + b, 255);
const subtract: Blend = (a, b) => Math.max(a - b, 0);
const multiply: Blend = (a, b) => (a * b + 255) >> 8;
const sum = byChannel(32, add);
const product = byChannel(32, multiply);

/** By the values of pygame's flags. */
const BLENDS: Record<number, Blend | undefined> = {
  [AS_IS]: (_, over) => over,
  1: byChannel(24, add),
  2: byChannel(24, subtract),
  3: byChannel(24, multiply),
  4: byChannel(24, Math.min),
  5: byChannel(24, Math.max),
  6: sum,
  7: byChannel(32, subtract),
  8: product,
  9: byChannel(32, Math.min),
  16: byChannel(32, Math.max),
  17: (under, over) => sum(product(under, Math.imul(255 - (over >>> 24), 0x01010101)), over),
};

/** The usual blit, kept apart so that it compiles to a tight loop. */
function layRow(memory: Int32Array, to: number, from: Int32Array, at: number, end: number): void {
  for (; at < end; at++, to++) {
    const pixel = from[at];
    const opacity = pixel >>> 24;
    if (opacity === 255) memory[to] = pixel;
    else if (opacity) memory[to] = cover(memory[to], pixel, opacity);
  }
}

export function blit(
  target: Picture,
  source: Picture,
  x: number,
  y: number,
  flag = 0,
  areaX = 0,
  areaY = 0,
  areaWidth = source.width,
  areaHeight = source.height,
): void {
  const shiftX = x - areaX;
  const shiftY = y - areaY;
  const left = Math.max(x, shiftX, target.left);
  const top = Math.max(y, shiftY, target.top);
  const width = Math.min(x + areaWidth, shiftX + source.width, target.right) - left;
  const height = Math.min(y + areaHeight, shiftY + source.height, target.bottom) - top;
  target.report(left, top, width, height);
  if (width <= 0 || height <= 0) return;

  const { memory } = target;
  const { key, alpha, hasAlpha, pitch } = source;
  let to = target.index(left, top);
  let at = source.index(left - shiftX, top - shiftY);
  let from = memory;
  if (at < to + height * target.pitch && to < at + height * pitch) {
    from = memory.slice(at, at + height * pitch); // a picture may be drawn onto itself
    at = 0;
  }
  const replace: Blend = (under, over) => ((over & RGB) === key ? under : over);
  const blend = BLENDS[flag] ?? (hasAlpha && !source.blends ? replace : undefined);
  const solid = target.hasAlpha ? 0 : OPAQUE;
  const isPlain = !blend && key < 0 && alpha === 255;
  const isCopy = flag === AS_IS ? target.hasAlpha || !hasAlpha : isPlain && !hasAlpha;
  for (let row = 0; row < height; row++, to += target.pitch, at += pitch) {
    if (isCopy && from === memory) memory.copyWithin(to, at, at + width);
    else if (blend) {
      for (let i = 0; i < width; i++) memory[to + i] = blend(memory[to + i], from[at + i]) | solid;
    } else if (isPlain) layRow(memory, to, from, at, at + width);
    else {
      for (let i = 0; i < width; i++) {
        const pixel = from[at + i];
        if ((pixel & RGB) === key) continue;
        const opacity = (((pixel >>> 24) * alpha) / 255) | 0;
        if (opacity === 255) memory[to + i] = pixel;
        else if (opacity) memory[to + i] = cover(memory[to + i], pixel, opacity);
      }
    }
  }
}

export function fill(
  target: Picture,
  pixel: number,
  x: number,
  y: number,
  width: number,
  height: number,
  flag: number,
): void {
  const left = Math.max(x, target.left);
  const top = Math.max(y, target.top);
  const across = Math.min(x + width, target.right) - left;
  const down = Math.min(y + height, target.bottom) - top;
  if (across <= 0 || down <= 0) {
    target.report(x, y, 0, 0);
    return;
  }
  target.report(left, top, across, down);
  const { memory } = target;
  const blend = BLENDS[flag];
  const solid = target.hasAlpha ? 0 : OPAQUE;
  for (let row = 0, at = target.index(left, top); row < down; row++, at += target.pitch) {
    if (!blend) memory.fill(pixel, at, at + across);
    else for (let i = at; i < at + across; i++) memory[i] = blend(memory[i], pixel) | solid;
  }
}
