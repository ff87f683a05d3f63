// Round shapes. Each is described by the span that it covers in every row.

import type { Pen } from "./pen";

/** The first and last pixel of a row. A row that the shape misses has none. */
type Shape = (y: number) => [number, number] | undefined;

/** Half the width of a circle's row, `depth` rows from its middle: 1 is the nearest. */
function halfRow(radius: number, depth: number): number {
  // The midpoint circle, solved for a row: one formula where it is steep, one where it is flat.
  const room = radius * radius;
  const steep = Math.ceil(0.5 + Math.sqrt(Math.max(room - depth * depth - 0.25, 0))) - 1;
  if (steep > depth) return steep;
  return Math.max(Math.ceil(Math.sqrt(Math.max(room - depth * (depth - 1), 0))) - 1, 1);
}

function inset(radius: number, fromEdge: number): number {
  return fromEdge < radius ? radius - halfRow(radius, radius - fromEdge) : 0;
}

function rounded(x: number, y: number, width: number, height: number, radii: number[]): Shape {
  return (row) => {
    const above = row - y;
    const below = y + height - 1 - row;
    if (above < 0 || below < 0 || width <= 0) return;
    const left = Math.max(inset(radii[0], above), inset(radii[2], below));
    const right = Math.max(inset(radii[1], above), inset(radii[3], below));
    return [x + left, x + width - 1 - right];
  };
}

function depthOf(row: number, middle: number): number {
  return row < middle ? middle - row : row - middle + 1;
}

function disc(x: number, y: number, radius: number): Shape {
  return (row) => {
    const depth = depthOf(row, y);
    if (depth > radius) return;
    const half = halfRow(radius, depth);
    return [x - half, x + half - 1];
  };
}

function oval(x: number, y: number, width: number, height: number): Shape {
  return (row) => {
    if (row < y || row >= y + height || width <= 0) return;
    const down = (2 * (row - y) + 1 - height) / height;
    const margin = Math.min(
      Math.round((width / 2) * (1 - Math.sqrt(1 - down * down))),
      (width - 1) >> 1,
    );
    return [x + margin, x + width - 1 - margin];
  };
}

type Stroke = (from: number, to: number, y: number) => void;

/** What `outer` covers and `hole` does not. The edge never breaks, however thin it is. */
function ring(
  pen: Pen,
  first: number,
  last: number,
  outer: Shape,
  hole: Shape | undefined,
  stroke: Stroke,
): void {
  const top = Math.max(first, pen.picture.top);
  const bottom = Math.min(last, pen.picture.bottom - 1);
  let above = hole && outer(top - 1);
  let whole = outer(top);
  for (let y = top; y <= bottom; y++) {
    const below = outer(y + 1);
    const gap = hole?.(y);
    if (whole && gap) {
      const before = above ?? whole;
      const after = below ?? whole;
      stroke(whole[0], Math.max(gap[0] - 1, whole[0], before[0] - 1, after[0] - 1), y);
      stroke(Math.min(gap[1] + 1, whole[1], before[1] + 1, after[1] + 1), whole[1], y);
    } else if (whole) stroke(whole[0], whole[1], y);
    above = whole;
    whole = below;
  }
}

export function rect(
  pen: Pen,
  left: number,
  top: number,
  across: number,
  down: number,
  edge: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const x = Math.min(left, left + across);
  const y = Math.min(top, top + down);
  const width = Math.abs(across);
  const height = Math.abs(down);
  const fit = Math.min(
    1,
    width / (Math.max(a + b, c + d) || 1),
    height / (Math.max(a + c, b + d) || 1),
  );
  const radii = [a, b, c, d].map((radius) => Math.floor(radius * fit));
  const inner = radii.map((radius) => Math.max(radius - edge, 0));
  const outer = rounded(x, y, width, height, radii);
  const { picture } = pen;
  const [seenX, seenY] = [Math.max(x, picture.left), Math.max(y, picture.top)];
  const seenWidth = Math.min(x + width, picture.right) - seenX;
  const seenHeight = Math.min(y + height, picture.bottom) - seenY;
  const seen = Math.min(seenWidth, seenHeight);
  const isRounded = a || b || c || d;
  // With square corners, pygame goes by the part inside the clip: it fills that if it has no room
  // for a hole, and returns it whole.
  const hole =
    edge && (isRounded || seen > 2 * edge)
      ? rounded(x + edge, y + edge, width - 2 * edge, height - 2 * edge, inner)
      : undefined;
  // Between the corners all rows are alike, so the first one that can be seen is drawn tall.
  const margin = Math.max(radii[0], radii[1], radii[2], radii[3], edge) + 1;
  const first = Math.max(y + margin, picture.top);
  const last = y + height - 1 - margin;
  const stroke: Stroke = (from, to, row) =>
    pen.box(from, to, row, row === first ? Math.max(last, row) : row);
  if (edge >= 0) {
    ring(pen, y, first, outer, hole, stroke);
    ring(pen, Math.max(first, last) + 1, y + height - 1, outer, hole, stroke);
  }
  if (!isRounded && edge >= 0 && seen > 0) picture.report(seenX, seenY, seenWidth, seenHeight);
  else pen.lift(left, top);
}

export function circle(
  pen: Pen,
  atX: number,
  atY: number,
  size: number,
  edge: number,
  quarters: number,
): void {
  const x = Math.trunc(atX);
  const y = Math.trunc(atY);
  const radius = Math.trunc(size);
  if (!edge && quarters === 15) {
    // Particles are drawn by the thousand, and this is twice as fast as a ring with no hole.
    const end = Math.min(y + radius, pen.picture.bottom);
    for (let row = Math.max(y - radius, pen.picture.top); row < end; row++) {
      const half = halfRow(radius, depthOf(row, y));
      pen.box(x - half, x + half - 1, row, row);
    }
    pen.lift(x, y);
    return;
  }
  const hole = edge ? disc(x, y, radius - edge) : undefined;
  const stroke: Stroke = (from, to, row) => {
    const sides = row < y ? quarters : quarters >> 2;
    pen.box(sides & 1 ? from : Math.max(from, x), sides & 2 ? to : Math.min(to, x - 1), row, row);
  };
  if (edge >= 0) ring(pen, y - radius, y + radius - 1, disc(x, y, radius), hole, stroke);
  pen.lift(x, y);
}

function ovalRing(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  edge: number,
  stroke: Stroke,
): void {
  const hole = edge ? oval(x + edge, y + edge, width - 2 * edge, height - 2 * edge) : undefined;
  if (edge >= 0) ring(pen, y, y + height - 1, oval(x, y, width, height), hole, stroke);
  pen.lift(x, y);
}

export function ellipse(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  edge: number,
): void {
  ovalRing(pen, x, y, width, height, edge, (from, to, row) => pen.box(from, to, row, row));
}

export function arc(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  edge: number,
  start: number,
  stop: number,
): void {
  const turn = 2 * Math.PI;
  const sweep = stop < start ? stop + turn - start : stop - start;
  ovalRing(pen, x, y, width, height, sweep > 0 && edge ? edge : -1, (from, to, row) =>
    pen.columns(from, to, (column) => {
      const angle = Math.atan2(0.5 - (row + 0.5 - y) / height, (column + 0.5 - x) / width - 0.5);
      if ((((angle - start) % turn) + turn) % turn <= sweep) pen.box(column, column, row, row);
    }),
  );
}

export function softCircle(pen: Pen, x: number, y: number, radius: number, edge: number): void {
  const reach = edge < 0 || radius < 1 ? -1 : radius + 1;
  pen.rows(Math.ceil(y - reach), y + reach, (row) =>
    pen.columns(Math.ceil(x - reach), x + reach, (column) => {
      const depth = radius + 1 - Math.sqrt((column - x) ** 2 + (row - y) ** 2);
      pen.shade(column, row, edge && edge < radius ? Math.min(depth, edge + 1 - depth) : depth);
    }),
  );
  pen.lift(x, y);
}
