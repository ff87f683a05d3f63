// A pygame Surface as JavaScript sees it: a header and pixels, both in Python's memory.

import { COPY, type Kernels } from "./kernels";

export const OPAQUE = 0xff000000 | 0;
export const RGB = 0xffffff;
const TOUCHED = 11;
/** The browser's own `fill` and `copyWithin` are slow to start, but the fastest from this length. */
export const LONG_ROW = 100;

/** The order of the header is that of pygames/kinds/pygame/library/surface.py. */
export class Picture {
  // Only declared, or each field would hold `undefined` first, and the JIT could not trust its type.
  declare readonly start: number;
  declare readonly pitch: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly hasAlpha: boolean;
  declare readonly alpha: number;
  /** False after `set_alpha(None)`, when a blit copies the pixels with their own alpha. */
  declare readonly blends: boolean;
  /** The colour that is not drawn, or -1. */
  declare readonly key: number;
  declare readonly left: number;
  declare readonly top: number;
  declare readonly right: number;
  declare readonly bottom: number;

  constructor(
    readonly memory: Int32Array,
    readonly kernels: Kernels,
    private readonly at: number,
  ) {
    this.start = memory[at];
    this.pitch = memory[at + 1];
    this.width = memory[at + 2];
    this.height = memory[at + 3];
    this.left = memory[at + 4];
    this.top = memory[at + 5];
    this.right = this.left + memory[at + 6];
    this.bottom = this.top + memory[at + 7];
    this.hasAlpha = memory[at + 8] !== 0;
    this.blends = memory[at + 9] >= 0;
    this.alpha = this.blends ? memory[at + 9] : 255;
    this.key = memory[at + 10] ? memory[at + 10] & RGB : -1;
  }

  /** The bits that every pixel must have. */
  get solid(): number {
    return this.hasAlpha ? 0 : OPAQUE;
  }

  index(x: number, y: number): number {
    return this.start + y * this.pitch + x;
  }

  /** Its pixels as bytes. This is wrong for a subsurface, whose rows are not adjacent. */
  get bytes(): Uint8ClampedArray {
    return new Uint8ClampedArray(this.memory.buffer, this.start * 4, this.width * this.height * 4);
  }

  /** Fills a rectangle that is inside the picture, from the index of its corner. */
  fill(at: number, width: number, height: number, pixel: number): void {
    const { memory, pitch } = this;
    if (width < LONG_ROW)
      this.kernels.paint(COPY, -1, width, height, at, pitch, 0, 0, pixel, -1, 255);
    else
      for (let y = 0; y < height; y++) memory.fill(pixel, at + y * pitch, at + y * pitch + width);
  }

  change(recolor: (pixel: number) => number): void {
    const { memory, solid } = this;
    for (let y = 0; y < this.height; y++) {
      for (let at = this.index(0, y), end = at + this.width; at < end; at++) {
        memory[at] = recolor(memory[at]) | solid;
      }
    }
  }

  /** Leave for Python the rectangle that pygame's function returns. */
  report(x: number, y: number, width: number, height: number): void {
    const at = this.at + TOUCHED;
    const isEmpty = width <= 0 || height <= 0;
    this.memory[at] = x;
    this.memory[at + 1] = y;
    this.memory[at + 2] = isEmpty ? 0 : width;
    this.memory[at + 3] = isEmpty ? 0 : height;
  }
}

/** Interpolates from one pixel to another by `weight` / 256, two channels at a time. */
export function mix(from: number, to: number, weight: number): number {
  const even = from & 0xff00ff;
  const odd = (from >>> 8) & 0xff00ff;
  return (
    ((even + (Math.imul((to & 0xff00ff) - even, weight) >>> 8)) & 0xff00ff) |
    (((odd << 8) + Math.imul(((to >>> 8) & 0xff00ff) - odd, weight)) & 0xff00ff00)
  );
}
