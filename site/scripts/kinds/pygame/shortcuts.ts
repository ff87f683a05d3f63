// The calls that take only numbers. Python leaves those in its memory, which costs much less than
// passing them: see `shortcut` in pygames/kinds/pygame/library/_page.py.

import { blit, bounds, copy, fill, keyToAlpha } from "./blit";
import { arc, circle, ellipse, rect, softCircle } from "./curves";
import { blur, smoothscale } from "./filters";
import type { Heap } from "./heap";
import { line, lines, polygon, softLines } from "./lines";
import * as masks from "./masks";
import { Pen } from "./pen";
import type { Picture } from "./picture";
import { average, grayscale, invert, premultiply, solidify } from "./tints";
import { flip, rotate, rotozoom, scale, scale2x } from "./transform";

type Shortcut = (heap: Heap, at: number) => unknown;
type Work<Start extends unknown[]> = (...values: [...Start, ...number[]]) => unknown;

// Each of these makes the first arguments from the first numbers. The other numbers follow, more
// of them than most functions use. They are listed one by one, since spreading them is slow.

const onOne =
  (work: Work<[Picture]>): Shortcut =>
  (heap, at) => {
    const n = heap.numbers;
    return work(
      heap.picture(n[at]),
      n[at + 1],
      n[at + 2],
      n[at + 3],
      n[at + 4],
      n[at + 5],
      n[at + 6],
    );
  };

// biome-ignore format: a row of places
const onTwo = (work: Work<[Picture, Picture]>): Shortcut => (heap, at) => {
  const n = heap.numbers;
  return work(heap.picture(n[at]), heap.picture(n[at + 1]),
    n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6], n[at + 7], n[at + 8]);
};

// biome-ignore format: a row of places
const drawing = (work: Work<[Pen]>): Shortcut => (heap, at) => {
  const n = heap.numbers;
  return work(new Pen(heap.picture(n[at]), n[at + 1] | 0),
    n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6], n[at + 7], n[at + 8], n[at + 9], n[at + 10]);
};

/** For a function that needs more of Python's memory than that. */
const withHeap =
  (work: (heap: Heap, ...numbers: number[]) => unknown): Shortcut =>
  (heap, at) => {
    const n = heap.numbers;
    return work(
      heap,
      n[at],
      n[at + 1],
      n[at + 2],
      n[at + 3],
      n[at + 4],
      n[at + 5],
      n[at + 6],
      n[at + 7],
    );
  };

const joining = (work: (pen: Pen, points: Float64Array, width: number) => void) =>
  withHeap((heap, at, pixel, points, count, width) =>
    work(new Pen(heap.picture(at), pixel | 0), heap.list(points, count), width),
  );

export const SHORTCUTS = {
  blit: onTwo((to, from, x, y) => blit(to, from, x, y, 0, 0, from.width, from.height, 0)),
  blitPart: onTwo(blit),
  copy: onTwo(copy),
  fill: onOne(fill),
  keyToAlpha: onTwo(keyToAlpha),
  bounds: onOne(bounds),

  arc: drawing(arc),
  circle: drawing(circle),
  ellipse: drawing(ellipse),
  line: drawing(line),
  rect: drawing(rect),
  softCircle: drawing(softCircle),
  lines: joining(lines),
  polygon: joining(polygon),
  softLines: joining(softLines),

  flip: onTwo(flip),
  rotate: onTwo(rotate),
  rotozoom: onTwo(rotozoom),
  scale: onTwo(scale),
  scale2x: onTwo(scale2x),
  smoothscale: withHeap((heap, to, from, spare) =>
    smoothscale(heap.picture(to), heap.picture(from), heap.picture(spare)),
  ),
  blur: withHeap((heap, to, from, spare, shares, count, repeats) =>
    blur(
      heap.picture(to),
      heap.picture(from),
      heap.picture(spare),
      heap.list(shares, count),
      repeats,
    ),
  ),

  average: onOne(average),
  grayscale: onOne(grayscale),
  invert: onOne(invert),
  premultiply: onOne(premultiply),
  solidify: onOne(solidify),

  maskAngle: onOne(masks.angle),
  maskCentroid: onOne(masks.centroid),
  maskCombine: onTwo(masks.combine),
  maskFromSurface: onTwo(masks.fromSurface),
  maskFromThreshold: onTwo(masks.fromThreshold),
  maskOverlap: onTwo(masks.overlap),
  maskOverlapArea: onTwo(masks.overlapArea),
  maskScale: onTwo(masks.scale),
  maskTakeShape: onTwo(masks.takeShape),
  maskToSurface: withHeap((heap, to, mask, from, x, y, width, wanted, color) =>
    masks.toSurface(
      heap.picture(to),
      heap.picture(mask),
      heap.picture(from),
      x,
      y,
      width,
      wanted,
      color,
    ),
  ),
};
