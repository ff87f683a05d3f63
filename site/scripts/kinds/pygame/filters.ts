// Smooth scaling and blurs. Each new pixel is a weighted sum of old ones, first across and then down.

import type { Picture } from "./picture";

const WHOLE = 65536; // the sum of a pixel's weights

/** The old pixels that make one new pixel of a row or a column, and the weight of each. */
class Taps {
  first = 0;
  count = 0;

  /** The weights are kept in Python's memory, from `at` on. There are `length` old pixels. */
  constructor(
    private readonly memory: Int32Array,
    readonly at: number,
    readonly length: number,
  ) {}

  /** They come in order. Beyond the edge, the nearest pixel takes the share. */
  add(old: number, share: number): void {
    const inside = Math.min(Math.max(old, 0), this.length - 1);
    if (this.count === 0) this.first = inside;
    if (inside === this.first + this.count) this.memory[this.at + this.count++] = 0;
    this.memory[this.at + this.count - 1] += Math.round(share * WHOLE);
  }
}

/** Adds the taps of the new pixel `at`, which is one of `count`. */
type Filter = (taps: Taps, at: number, count: number) => void;

/** `spare` is room to work in: see `_spare` in pygames/kinds/pygame/library/transform.py. */
function apply(filter: Filter, target: Picture, source: Picture, spare: Picture): void {
  const { width, height, pitch, solid, memory } = target;
  if (!source.width || !source.height || !width || !height) return;
  const { weigh } = target.kernels;
  const between = spare.start;
  const weights = between + width * source.height;
  const across = new Taps(memory, weights, source.width);
  for (let x = 0; x < width; x++) {
    across.count = 0;
    filter(across, x, width);
    const from = source.start + across.first;
    weigh(source.height, between + x, width, from, source.pitch, weights, across.count, 1, 0);
  }
  const down = new Taps(memory, weights, source.height);
  for (let y = 0; y < height; y++) {
    down.count = 0;
    filter(down, y, height);
    const from = between + down.first * width;
    weigh(width, target.start + y * pitch, 1, from, 1, weights, down.count, width, solid);
  }
}

/** As in pygame, a larger picture is interpolated, and a smaller one is averaged. */
const stretch: Filter = (taps, at, count) => {
  const { length } = taps;
  const isLarger = count > length;
  const from = (at * (isLarger ? length - 1 : length)) / count;
  const to = isLarger ? from + 1 : ((at + 1) * length) / count;
  for (let old = Math.floor(from); old < to; old++) {
    taps.add(old, (Math.min(old + 1, to) - Math.max(old, from)) / (to - from));
  }
};

export function smoothscale(target: Picture, source: Picture, spare: Picture): void {
  apply(stretch, target, source, spare);
}

/** Beyond the edge there is either its nearest pixel, or nothing. */
export function blur(
  target: Picture,
  source: Picture,
  spare: Picture,
  shares: Float64Array,
  repeats: number,
): void {
  const smear: Filter = (taps, at, count) => {
    for (let each = 0, old = at - (shares.length >> 1); each < shares.length; each++, old++) {
      if (repeats || (old >= 0 && old < count)) taps.add(old, shares[each]);
    }
  };
  apply(smear, target, source, spare);
}
