// Copies and fills rectangles of pixels, with pygame's transparency and its BLEND_ flags.

import { ADD, COPY, COVER, LEAST, MOST, MULTIPLY, PREMULTIPLIED, SUBTRACT } from "./kernels";
import { LONG_ROW, type Picture, RGB } from "./picture";

/** Not one of pygame's flags: the pixels as they are, whatever their transparency. */
const AS_IS = 19;
const ARITHMETIC = [ADD, SUBTRACT, MULTIPLY, LEAST, MOST];
/** By the values of pygame's flags. Those from 1 to 5 leave the alpha alone. */
const MODES = new Uint8Array(AS_IS + 1).fill(COVER);
MODES.set([...ARITHMETIC, ...ARITHMETIC], 1);
MODES.set([MOST, PREMULTIPLIED, COVER, COPY], 16);

function channelsOf(target: Picture, flag: number): number {
  return flag >= 1 && flag <= 5 ? RGB : ~target.solid;
}

export function blit(
  target: Picture,
  source: Picture,
  atX: number,
  atY: number,
  areaX: number,
  areaY: number,
  areaWidth: number,
  areaHeight: number,
  flag: number,
): void {
  const x = Math.trunc(atX);
  const y = Math.trunc(atY);
  const shiftX = x - areaX;
  const shiftY = y - areaY;
  const left = Math.max(x, shiftX, target.left);
  const top = Math.max(y, shiftY, target.top);
  const width = Math.min(x + areaWidth, shiftX + source.width, target.right) - left;
  const height = Math.min(y + areaHeight, shiftY + source.height, target.bottom) - top;
  target.report(left, top, width, height);
  if (!(width > 0 && height > 0)) return;

  const { alpha, hasAlpha } = source;
  let mode = MODES[flag];
  const key = mode === COVER ? source.key : -1;
  if (mode === COVER && (hasAlpha ? !source.blends : alpha === 255)) mode = COPY;
  // When a picture is drawn further on in itself, a pixel must be read before it is painted over.
  const ahead = target.index(left, top) - source.index(left - shiftX, top - shiftY);
  const way = ahead > 0 && ahead < height * source.pitch ? -1 : 1;
  const row = way > 0 ? top : top + height - 1;
  const to = target.index(left, row);
  const from = source.index(left - shiftX, row - shiftY);
  if (mode === COPY && key < 0 && (target.hasAlpha || !hasAlpha) && width >= LONG_ROW) {
    for (let step = 0; step !== way * height; step += way) {
      const at = from + step * source.pitch;
      target.memory.copyWithin(to + step * target.pitch, at, at + width);
    }
    return;
  }
  const channels = channelsOf(target, flag);
  // biome-ignore format: the arguments go in pairs
  target.kernels.paint(mode, channels, width, height, to, way * target.pitch, from, way * source.pitch, 0, key, alpha);
}

export function copy(
  target: Picture,
  source: Picture,
  x: number,
  y: number,
  areaX: number,
  areaY: number,
  width: number,
  height: number,
): void {
  blit(target, source, x, y, areaX, areaY, width, height, AS_IS);
}

/** Copies a whole picture to one of its size, with its colour key made transparent. */
export function keyToAlpha(target: Picture, { start, pitch, width, height, key }: Picture): void {
  if (!width || !height) return;
  fill(target, key, 0, 0, width, height, 0);
  target.kernels.paint(
    COPY,
    -1,
    width,
    height,
    target.start,
    target.pitch,
    start,
    pitch,
    0,
    key,
    255,
  );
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
  if (!(across > 0 && down > 0)) {
    target.report(x, y, 0, 0);
    return;
  }
  target.report(left, top, across, down);
  const at = target.index(left, top);
  const mode = MODES[flag] === COVER ? COPY : MODES[flag];
  if (mode === COPY) target.fill(at, across, down, pixel);
  else
    target.kernels.paint(
      mode,
      channelsOf(target, flag),
      across,
      down,
      at,
      target.pitch,
      0,
      0,
      pixel,
      -1,
      255,
    );
}

/** Reports the smallest rectangle that holds every pixel that can be seen. */
export function bounds(picture: Picture, leastAlpha: number): void {
  const { memory, width, height, key } = picture;
  const isSeen = (at: number) => memory[at] >>> 24 >= leastAlpha && (memory[at] & RGB) !== key;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = picture.index(0, y);
    let first = 0;
    while (first < width && !isSeen(row + first)) first++;
    if (first === width) continue;
    let end = width;
    while (end > right && !isSeen(row + end - 1)) end--;
    left = Math.min(left, first);
    top = Math.min(top, y);
    right = end;
    bottom = y + 1;
  }
  if (bottom) picture.report(left, top, right - left, bottom - top);
  else picture.report(0, 0, 0, 0);
}
