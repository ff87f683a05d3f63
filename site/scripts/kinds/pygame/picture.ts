// A pygame Surface as JavaScript sees it: a header and pixels, both in Python's memory.

export const OPAQUE = 0xff000000 | 0;
export const RGB = 0xffffff;
const TOUCHED = 11;

/** The order of the header is that of pygames/kinds/pygame/library/surface.py. */
export class Picture {
  readonly start: number;
  readonly pitch: number;
  readonly width: number;
  readonly height: number;
  readonly hasAlpha: boolean;
  readonly alpha: number;
  /** False after `set_alpha(None)`, when a blit copies the pixels with their own alpha. */
  readonly blends: boolean;
  /** The colour that is not drawn, or -1. */
  readonly key: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;

  constructor(
    readonly memory: Int32Array,
    private readonly at: number,
  ) {
    this.start = memory[at];
    this.pitch = memory[at + 1];
    this.width = memory[at + 2];
    this.height = memory[at + 3];
    this.hasAlpha = memory[at + 4] !== 0;
    this.blends = memory[at + 5] >= 0;
    this.alpha = this.blends ? memory[at + 5] : 255;
    this.key = memory[at + 6] ? memory[at + 6] & RGB : -1;
    this.left = memory[at + 7];
    this.top = memory[at + 8];
    this.right = this.left + memory[at + 9];
    this.bottom = this.top + memory[at + 10];
  }

  index(x: number, y: number): number {
    return this.start + y * this.pitch + x;
  }

  /** Its pixels as bytes. This is wrong for a subsurface, whose rows are not adjacent. */
  get bytes(): Uint8ClampedArray {
    return new Uint8ClampedArray(this.memory.buffer, this.start * 4, this.width * this.height * 4);
  }

  change(recolor: (pixel: number, x: number, y: number) => number): void {
    const solid = this.hasAlpha ? 0 : OPAQUE;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0, at = this.index(0, y); x < this.width; x++, at++) {
        this.memory[at] = recolor(this.memory[at], x, y) | solid;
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

/** Interpolates from `under` to `over` by `part` / 255, two channels at a time. */
export function mix(under: number, over: number, part: number): number {
  const weight = part + (part >> 7);
  const rest = 256 - weight;
  const even = Math.imul(over & 0xff00ff, weight) + Math.imul(under & 0xff00ff, rest);
  const odd =
    Math.imul((over >>> 8) & 0xff00ff, weight) + Math.imul((under >>> 8) & 0xff00ff, rest);
  return ((even >>> 8) & 0xff00ff) | (odd & 0xff00ff00);
}

/** Blends a colour over a pixel with an opacity of 0 to 255, by pygame's formula. */
export function cover(under: number, over: number, opacity: number): number {
  const below = under >>> 24;
  if (below === 255) return mix(under, over, opacity) | OPAQUE;
  const alpha = opacity + below - (((opacity * below) / 255) | 0);
  return ((below ? mix(under, over, opacity) : over) & RGB) | (alpha << 24);
}
