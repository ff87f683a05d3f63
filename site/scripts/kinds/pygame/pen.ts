// Draws in one colour inside a picture's clip, and tracks the bounding box of what it drew.

import { cover, type Picture } from "./picture";

export class Pen {
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  constructor(
    readonly picture: Picture,
    private readonly pixel: number,
  ) {}

  private reach(from: number, to: number, y: number): void {
    this.left = Math.min(this.left, from);
    this.right = Math.max(this.right, to);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }

  /** Both ends are drawn. */
  row(from: number, to: number, y: number): void {
    const { picture } = this;
    const first = Math.max(from, picture.left);
    const last = Math.min(to, picture.right - 1);
    if (!(first <= last) || y < picture.top || y >= picture.bottom) return;
    const at = picture.index(first, y);
    if (first === last) picture.memory[at] = this.pixel;
    else picture.memory.fill(this.pixel, at, at + last - first + 1);
    this.reach(first, last, y);
  }

  /** A pixel that the shape covers by `part`, from 0 to 1. */
  shade(x: number, y: number, part: number): void {
    const { picture } = this;
    const isInside =
      x >= picture.left && x < picture.right && y >= picture.top && y < picture.bottom;
    if (!isInside || !(part > 0)) return;
    const at = picture.index(x, y);
    picture.memory[at] =
      part >= 1 ? this.pixel : cover(picture.memory[at], this.pixel, Math.round(part * 255));
    this.reach(x, x, y);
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
