// Round shapes. Each is described by the span that it covers in every row.

import type { Pen } from "./pen";

/** The first and last pixel of a row. A row that the shape misses has none. */
type Shape = (y: number) => [number, number] | undefined;

/** Half the width of a circle's row, `depth` rows from its middle: 1 is the nearest. */
function halfRow(radius: number, depth: number): number {
  // The midpoint circle, solved for a row: one formula where it is steep, one where it is flat.
  const room = radius * radius;
  const steep = Math.ceil(0.5 + Math.sqrt(Math.max(room - depth * depth - 0.25, 0))) - 1;
  const flat = Math.ceil(Math.sqrt(Math.max(room - depth * (depth - 1), 0))) - 1;
  return Math.max(steep > depth ? steep : flat, 1);
}

function rounded(x: number, y: number, width: number, height: number, radii: number[]): Shape {
  const inset = (radius: number, fromEdge: number) =>
    fromEdge < radius ? radius - halfRow(radius, radius - fromEdge) : 0;
  return (row) => {
    const [above, below] = [row - y, y + height - 1 - row];
    if (above < 0 || below < 0 || width <= 0) return;
    const left = Math.max(inset(radii[0], above), inset(radii[2], below));
    const right = Math.max(inset(radii[1], above), inset(radii[3], below));
    return [x + left, x + width - 1 - right];
  };
}

function oval(x: number, y: number, width: number, height: number): Shape {
  return (row) => {
    if (row < y || row >= y + height || width <= 0) return;
    const down = (2 * (row - y) + 1 - height) / height;
    const inset = Math.min(
      Math.round((width / 2) * (1 - Math.sqrt(1 - down * down))),
      (width - 1) >> 1,
    );
    return [x + inset, x + width - 1 - inset];
  };
}

type Stroke = (from: number, to: number, y: number) => void;

/** What `outer` covers and `hole` does not. The edge never breaks, however thin it is. */
function ring(outer: Shape, hole: Shape | undefined, y: number, stroke: Stroke): void {
  const [whole, gap] = [outer(y), hole?.(y)];
  if (!whole) return;
  if (!gap) {
    stroke(...whole, y);
    return;
  }
  const [above, below] = [outer(y - 1) ?? whole, outer(y + 1) ?? whole];
  stroke(whole[0], Math.max(gap[0] - 1, whole[0], above[0] - 1, below[0] - 1), y);
  stroke(Math.min(gap[1] + 1, whole[1], above[1] + 1, below[1] + 1), whole[1], y);
}

export function rect(pen: Pen, [left, top, across, down, edge, ...corners]: number[]): void {
  const [x, y] = [Math.min(left, left + across), Math.min(top, top + down)];
  const [width, height] = [Math.abs(across), Math.abs(down)];
  const [a, b, c, d] = corners;
  const fit = Math.min(
    1,
    width / (Math.max(a + b, c + d) || 1),
    height / (Math.max(a + c, b + d) || 1),
  );
  const radii = corners.map((radius) => Math.floor(radius * fit));
  const inner = radii.map((radius) => Math.max(radius - edge, 0));
  const outer = rounded(x, y, width, height, radii);
  const hole = edge
    ? rounded(x + edge, y + edge, width - 2 * edge, height - 2 * edge, inner)
    : undefined;
  if (edge >= 0) pen.rows(y, y + height - 1, (row) => ring(outer, hole, row, pen.row.bind(pen)));
  pen.lift(left, top);
}

export function circle(pen: Pen, [x, y, radius, edge, quarters]: number[]): void {
  const disc = (r: number) => rounded(x - r, y - r, 2 * r, 2 * r, [r, r, r, r]);
  const [outer, hole] = [disc(radius), edge ? disc(radius - edge) : undefined];
  const stroke: Stroke = (from, to, row) => {
    const sides = row < y ? quarters : quarters >> 2;
    pen.row(sides & 1 ? from : Math.max(from, x), sides & 2 ? to : Math.min(to, x - 1), row);
  };
  if (edge >= 0) pen.rows(y - radius, y + radius - 1, (row) => ring(outer, hole, row, stroke));
  pen.lift(x, y);
}

function ovalRing(pen: Pen, [x, y, width, height, edge]: number[], stroke: Stroke): void {
  const outer = oval(x, y, width, height);
  const hole = edge ? oval(x + edge, y + edge, width - 2 * edge, height - 2 * edge) : undefined;
  if (edge >= 0) pen.rows(y, y + height - 1, (row) => ring(outer, hole, row, stroke));
  pen.lift(x, y);
}

export function ellipse(pen: Pen, numbers: number[]): void {
  ovalRing(pen, numbers, pen.row.bind(pen));
}

export function arc(pen: Pen, [x, y, width, height, edge, start, stop]: number[]): void {
  const turn = 2 * Math.PI;
  const sweep = stop < start ? stop + turn - start : stop - start;
  ovalRing(pen, [x, y, width, height, sweep > 0 && edge ? edge : -1], (from, to, row) =>
    pen.columns(from, to, (column) => {
      const angle = Math.atan2(0.5 - (row + 0.5 - y) / height, (column + 0.5 - x) / width - 0.5);
      if ((((angle - start) % turn) + turn) % turn <= sweep) pen.row(column, column, row);
    }),
  );
}

export function softCircle(pen: Pen, [x, y, radius, edge]: number[]): void {
  const reach = edge < 0 || radius < 1 ? -1 : radius + 1;
  pen.rows(Math.ceil(y - reach), y + reach, (row) =>
    pen.columns(Math.ceil(x - reach), x + reach, (column) => {
      const depth = radius + 1 - Math.hypot(column - x, row - y);
      pen.shade(column, row, edge && edge < radius ? Math.min(depth, edge + 1 - depth) : depth);
    }),
  );
  pen.lift(x, y);
}
