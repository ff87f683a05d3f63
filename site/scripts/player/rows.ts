// How each sprite is painted, as pygames/browser/paint/painter.py lists it.

export const [HIDDEN, PLAIN, POSED, TILES, ELEMENT] = [0, 1, 2, 3, 4];

/** One sprite. What its kind needs is in `numbers`, from `start` up to `end`. */
export interface Row {
  index: number;
  layer: number;
  isFixed: boolean;
  parallax: number;
  kind: number;
  numbers: Float64Array;
  start: number;
  end: number;
}

/** A row is its length, the sprite's layer, whether it is fixed, its parallax, then so many numbers. */
export function readRows(numbers: Float64Array): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < numbers.length; at += 4 + numbers[at]) {
    rows.push({
      index: rows.length,
      layer: numbers[at + 1],
      isFixed: numbers[at + 2] !== 0,
      parallax: numbers[at + 3],
      kind: numbers[at + 4],
      numbers,
      start: at + 5,
      end: at + 4 + numbers[at],
    });
  }
  return rows;
}

/** Whether two give the same picture, at the same place. */
export function isAlike(a: Row, b: Row): boolean {
  const length = a.end - a.start;
  if (a.kind !== b.kind || length !== b.end - b.start) return false;
  for (let n = 0; n < length; n++) {
    if (a.numbers[a.start + n] !== b.numbers[b.start + n]) return false;
  }
  return true;
}
