// Shapes with straight edges. Points come as x, y, x, y…

import type { Pen } from "./pen";

type Segment = (pen: Pen, width: number, x1: number, y1: number, x2: number, y2: number) => void;

/** Visit each step along a line's longer axis, with the exact place on its shorter one. */
function walk(
  pen: Pen,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  visit: (along: number, across: number, isSteep: boolean, rise: number) => void,
): void {
  const { left, top, right, bottom } = pen.picture;
  const isSteep = Math.abs(y2 - y1) >= Math.abs(x2 - x1);
  const start = isSteep ? y1 : x1;
  const end = isSteep ? y2 : x2;
  const beside = isSteep ? x1 : y1;
  const rise = isSteep ? x2 - x1 : y2 - y1;
  const run = end - start || 1;
  const first = Math.max(Math.round(Math.min(start, end)), isSteep ? top : left);
  const last = Math.min(Math.round(Math.max(start, end)), (isSteep ? bottom : right) - 1);
  for (let at = first; at <= last; at++)
    visit(at, beside + ((at - start) * rise) / run, isSteep, rise);
}

const hard: Segment = (pen, width, fromX, fromY, toX, toY) => {
  const x1 = Math.trunc(fromX);
  const y1 = Math.trunc(fromY);
  const x2 = Math.trunc(toX);
  const y2 = Math.trunc(toY);
  const before = (width - 1) >> 1;
  const after = width >> 1;
  if (x1 === x2) pen.box(x1 - before, x1 + after, Math.min(y1, y2), Math.max(y1, y2));
  else if (y1 === y2) pen.box(Math.min(x1, x2), Math.max(x1, x2), y1 - before, y1 + after);
  else {
    walk(pen, x1, y1, x2, y2, (along, across, isSteep, rise) => {
      // Half-way between two pixels, the line stays on the one nearer its start.
      const middle = rise > 0 ? Math.ceil(across - 0.5) : Math.floor(across + 0.5);
      if (isSteep) pen.box(middle - before, middle + after, along, along);
      else pen.box(along, along, middle - before, middle + after);
    });
  }
};

const soft: Segment = (pen, width, x1, y1, x2, y2) => {
  const reach = (width + 1) / 2;
  walk(pen, x1, y1, x2, y2, (along, across, isSteep) => {
    const from = Math.ceil(across - reach);
    const to = Math.floor(across + reach);
    if (isSteep) pen.columns(from, to, (x) => pen.shade(x, along, reach - Math.abs(x - across)));
    else pen.rows(from, to, (y) => pen.shade(along, y, reach - Math.abs(y - across)));
  });
};

export const line: Segment = (pen, width, x1, y1, x2, y2) => {
  if (width > 0) hard(pen, width, x1, y1, x2, y2);
  pen.lift(x1, y1);
};

function joined(segment: Segment) {
  return (pen: Pen, points: Float64Array, width: number): void => {
    for (let at = 0; width > 0 && at + 2 < points.length; at += 2) {
      segment(pen, width, points[at], points[at + 1], points[at + 2], points[at + 3]);
    }
    pen.lift(points[0], points[1]);
  };
}

export const lines = joined(hard);
export const softLines = joined(soft);

interface Edge {
  x: number;
  run: number;
  top: number;
  bottom: number;
}

export function polygon(pen: Pen, points: Float64Array): void {
  const edges: Edge[] = [];
  let top = Infinity;
  let bottom = -Infinity;
  for (let at = 0; at < points.length; at += 2) {
    const last = (at || points.length) - 2;
    const x1 = Math.trunc(points[last]);
    const y1 = Math.trunc(points[last + 1]);
    const x2 = Math.trunc(points[at]);
    const y2 = Math.trunc(points[at + 1]);
    if (y1 === y2) pen.box(Math.min(x1, x2), Math.max(x1, x2), y1, y1);
    else if (y1 < y2) edges.push({ x: x1, run: x2 - x1, top: y1, bottom: y2 });
    else edges.push({ x: x2, run: x1 - x2, top: y2, bottom: y1 });
    top = Math.min(top, y1);
    bottom = Math.max(bottom, y1);
  }
  const crossings: number[] = [];
  pen.rows(top, bottom, (y) => {
    let count = 0;
    for (const edge of edges) {
      if (!(y >= edge.top && y < edge.bottom) && !(y === bottom && edge.bottom === bottom))
        continue;
      const run = ((y - edge.top) * edge.run) / (edge.bottom - edge.top);
      const x = edge.x + (count % 2 ? Math.ceil(run) : Math.floor(run));
      // There are few, so inserting each in order is much faster than `sort`.
      let at = count++;
      for (; at > 0 && crossings[at - 1] > x; at--) crossings[at] = crossings[at - 1];
      crossings[at] = x;
    }
    for (let at = 0; at + 1 < count; at += 2) pen.box(crossings[at], crossings[at + 1], y, y);
  });
  pen.lift(points[0], points[1]);
}
