// Draws in one colour inside a picture's clip, and tracks the bounding box of what it drew.

import { COVER } from "./kernels";
import { OPAQUE, type Picture } from "./picture";

const FAR = 2 ** 29; // beyond any picture, and yet a small integer to the JIT

export class Pen {
  private left = FAR;
  private top = FAR;
  private right = -1;
  private bottom = -1;

  constructor(
    readonly picture: Picture,
    private readonly pixel: number,
  ) {}

  private reach(left: number, right: number, top: number, bottom: number): void {
    if (left < this.left) this.left = left;
    if (right > this.right) this.right = right;
    if (top < this.top) this.top = top;
    if (bottom > this.bottom) this.bottom = bottom;
  }

  /** All four edges are drawn. */
  box(fromX: number, toX: number, fromY: number, toY: number): void {
    const { picture } = this;
    const isSeen =
      fromX < picture.right && toX >= picture.left && fromY < picture.bottom && toY >= picture.top;
    if (!isSeen) return;
    const left = fromX > picture.left ? fromX | 0 : picture.left;
    const right = toX < picture.right ? toX | 0 : picture.right - 1;
    const top = fromY > picture.top ? fromY | 0 : picture.top;
    const bottom = toY < picture.bottom ? toY | 0 : picture.bottom - 1;
    if (left > right || top > bottom) return;
    const at = picture.index(left, top);
    if (left === right && top === bottom) picture.memory[at] = this.pixel;
    else picture.fill(at, right - left + 1, bottom - top + 1, this.pixel);
    this.reach(left, right, top, bottom);
  }

  /** A pixel that the shape covers by `part`, from 0 to 1. */
  shade(x: number, y: number, part: number): void {
    const { picture, pixel } = this;
    const isInside =
      x >= picture.left && x < picture.right && y >= picture.top && y < picture.bottom;
    if (!isInside || !(part > 0)) return;
    const at = picture.index(x | 0, y | 0);
    if (part >= 1) picture.memory[at] = pixel;
    else
      picture.kernels.paint(
        COVER,
        ~picture.solid,
        1,
        1,
        at,
        0,
        0,
        0,
        pixel | OPAQUE,
        -1,
        part * 255 + 0.5,
      );
    this.reach(x | 0, x | 0, y | 0, y | 0);
  }

  /** Visit those of these rows that can be seen, so that a huge shape costs no more. */
  rows(first: number, last: number, visit: (y: number) => void): void {
    const end = Math.min(last, this.picture.bottom - 1);
    for (let y = Math.max(first, this.picture.top); y <= end; y++) visit(y);
  }

  columns(first: number, last: number, visit: (x: number) => void): void {
    const end = Math.min(last, this.picture.right - 1);
    for (let x = Math.max(first, this.picture.left); x <= end; x++) visit(x);
  }

  /** If nothing was drawn, pygame gives an empty rectangle at the shape's start. */
  lift(x: number, y: number): void {
    const { left, top, right, bottom } = this;
    if (left > right) this.picture.report(x, y, 0, 0);
    else this.picture.report(left, top, right - left + 1, bottom - top + 1);
  }
}
