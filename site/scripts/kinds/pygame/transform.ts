// Fills one picture from another that is stretched, flipped or turned.

import { LONG_ROW, mix, type Picture, RGB } from "./picture";

const ONE = 65536; // in 16.16 fixed point, which chooses the same pixels as SDL and pygame do
const NARROW = 8; // in a picture with fewer columns, going down each is quicker than along the rows

let columns = new Int32Array();

export function scale(target: Picture, source: Picture): void {
  const { memory, width, height, pitch, solid } = target;
  if (!source.width || !source.height) return;
  const across = Math.floor((source.width * ONE) / width);
  const down = Math.floor((source.height * ONE) / height);
  if (columns.length < width) columns = new Int32Array(width);
  const places = columns;
  for (let x = 0; x < width; x++) places[x] = (Math.floor(across / 2) + x * across) / ONE;
  let place = Math.floor(down / 2);
  if (width < NARROW) {
    for (let x = 0; x < width; x++) scaleColumn(target, x, source, places[x], place, down);
    return;
  }
  for (let y = 0, to = target.start, last = -1; y < height; y++, to += pitch, place += down) {
    const from = source.index(0, (place / ONE) | 0);
    if (from === last && width >= LONG_ROW) memory.copyWithin(to, to - pitch, to - pitch + width);
    else
      for (let x = 0; x < width; x++) memory[(to + x) | 0] = memory[(from + places[x]) | 0] | solid;
    last = from;
  }
}

function scaleColumn(
  target: Picture,
  x: number,
  source: Picture,
  fromX: number,
  first: number,
  down: number,
): void {
  const { memory, height, pitch, solid } = target;
  const [top, fromPitch] = [source.index(fromX, 0), source.pitch];
  for (let y = 0, to = target.index(x, 0), place = first; y < height; y++, to += pitch) {
    memory[to] = memory[(top + Math.imul(place / ONE, fromPitch)) | 0] | solid;
    place += down;
  }
}

export function flip(target: Picture, source: Picture, flipsX: number, flipsY: number): void {
  const { memory, width, height } = target;
  for (let y = 0; y < height; y++) {
    const from = source.index(0, flipsY ? height - 1 - y : y);
    let to = target.index(0, y);
    if (flipsX) for (let at = from + width - 1; at >= from; at--) memory[to++] = memory[at];
    else memory.copyWithin(to, from, from + width);
  }
}

/** Scale2x: a corner takes the colour of its two neighbours when they agree. */
export function scale2x(target: Picture, source: Picture): void {
  const { memory, width, height, pitch } = source;
  const { solid } = target;
  for (let y = 0; y < height; y++) {
    let upper = target.index(0, 2 * y);
    let lower = upper + target.pitch;
    for (let x = 0, at = source.index(0, y); x < width; x++, at++) {
      const own = memory[at];
      const above = y > 0 ? memory[at - pitch] : own;
      const below = y < height - 1 ? memory[at + pitch] : own;
      const left = x > 0 ? memory[at - 1] : own;
      const right = x < width - 1 ? memory[at + 1] : own;
      const hasCorners = above !== below && left !== right;
      memory[upper++] = (hasCorners && left === above ? left : own) | solid;
      memory[upper++] = (hasCorners && right === above ? right : own) | solid;
      memory[lower++] = (hasCorners && left === below ? left : own) | solid;
      memory[lower++] = (hasCorners && right === below ? right : own) | solid;
    }
  }
}

/** Fills a row from a line through the source, which starts at (x, y) and moves by (dx, dy). */
type Sampler = (
  source: Picture,
  to: number,
  end: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
) => void;

/** `middle` is the row that lies on the source's centre. */
function turn(
  target: Picture,
  source: Picture,
  cos: number,
  sin: number,
  middle: number,
  sample: Sampler,
): void {
  const { width, height } = target;
  if (!source.width || !source.height) return;
  const dx = (cos * ONE) | 0;
  const dy = (sin * ONE) | 0;
  const left = (source.width * ONE) / 2 - Math.trunc((cos * (width - 1) * ONE) / 2);
  const top = (source.height * ONE) / 2 - Math.trunc((sin * (width - 1) * ONE) / 2);
  for (let row = 0, to = target.start; row < height; row++, to += target.pitch) {
    const up = middle - row;
    sample(source, to, to + width, (left + dy * up) | 0, (top - dx * up) | 0, dx, dy);
  }
}

const nearest: Sampler = (source, to, end, x, y, dx, dy) => {
  const { memory, start, pitch, width, height, key } = source;
  // As in pygame, the corners of an opaque picture take the colour of its first pixel.
  const outside = (key >= 0 ? key : memory[start] & RGB) | source.solid;
  for (; to < end; to++, x = (x + dx) | 0, y = (y + dy) | 0) {
    const column = x >>> 16;
    const row = y >>> 16;
    memory[to] =
      column < width && row < height
        ? memory[(start + Math.imul(row, pitch) + column) | 0]
        : outside;
  }
};

export function rotate(target: Picture, source: Picture, cos: number, sin: number): void {
  const isSquare = cos === 0 || sin === 0;
  turn(target, source, cos, sin, isSquare ? (target.height - 1) / 2 : target.height >> 1, nearest);
}

/** Beyond the edge there is the nearest pixel's colour, but transparent. */
function near(picture: Picture, x: number, y: number): number {
  const column = Math.min(Math.max(x, 0), picture.width - 1);
  const row = Math.min(Math.max(y, 0), picture.height - 1);
  return picture.memory[picture.index(column, row)] & (column === x && row === y ? -1 : RGB);
}

const bilinear: Sampler = (source, to, end, x, y, dx, dy) => {
  const { memory, start, pitch, width, height } = source;
  x -= ONE / 2;
  y -= ONE / 2;
  for (; to < end; to++, x = (x + dx) | 0, y = (y + dy) | 0) {
    const column = x >> 16;
    const row = y >> 16;
    const part = (x >> 8) & 255;
    let upper: number;
    let lower: number;
    if (column >= 0 && row >= 0 && column < width - 1 && row < height - 1) {
      const at = start + row * pitch + column;
      upper = mix(memory[at], memory[at + 1], part);
      lower = mix(memory[at + pitch], memory[at + pitch + 1], part);
    } else if (column >= -1 && row >= -1 && column < width && row < height) {
      upper = mix(near(source, column, row), near(source, column + 1, row), part);
      lower = mix(near(source, column, row + 1), near(source, column + 1, row + 1), part);
    } else continue;
    memory[to] = mix(upper, lower, (y >> 8) & 255);
  }
};

/** Onto a clear picture. The cosine and the sine are divided by the zoom. */
export function rotozoom(target: Picture, source: Picture, cos: number, sin: number): void {
  turn(target, source, cos, sin, (target.height - 1) / 2, bilinear);
}
