// The canvas behind the elements. pygames/browser/paint/canvas.py writes its rows.

import type { Places } from "./places";
import { isAlike, PLAIN, POSED, type Row } from "./rows";
import type { Surface } from "./surface";
import { TileMaps } from "./tiles";

const snap = (centre: number, side: number) => Math.round(centre - side / 2) + side / 2;

export class Backdrop {
  readonly maps: TileMaps;
  /** Whether the picture must be painted even if nothing has moved. */
  isStale = false;
  private rows: Row[] = [];
  /** The x, y and heading at which each row was painted. */
  private spots = new Float64Array();
  private isBlank = true;

  constructor(
    private readonly surface: Surface,
    private readonly bitmaps: CanvasImageSource[],
  ) {
    this.maps = new TileMaps(surface, bitmaps);
  }

  setRows(rows: Row[]): void {
    const before = this.rows;
    this.rows = rows.sort((a, b) => a.layer - b.layer);
    if (rows.length !== before.length) this.spots = new Float64Array(3 * rows.length);
    this.isStale ||= rows.length !== before.length || !rows.every((r, n) => isAlike(r, before[n]));
  }

  paint(places: Places): void {
    const { rows, spots } = this;
    const hasMoved = this.locate(places);
    if (!(hasMoved || this.isStale) || (this.isBlank && !rows.length)) return;
    this.isStale = false;
    this.isBlank = !rows.length;
    this.surface.wipe();
    for (let n = 0; n < rows.length; n++) {
      const row = rows[n];
      if (row.kind === PLAIN) this.bitmap(row, spots[3 * n], spots[3 * n + 1], spots[3 * n + 2]);
      else if (row.kind === POSED) this.pose(row, spots[3 * n], spots[3 * n + 1], spots[3 * n + 2]);
      else this.maps.paint(row, spots[3 * n], spots[3 * n + 1]);
    }
  }

  /** Returns whether any has moved. */
  private locate(places: Places): boolean {
    const { rows, spots } = this;
    const { pixels } = this.surface;
    let hasMoved = false;
    for (let n = 0; n < rows.length; n++) {
      const { index, isFixed, parallax } = rows[n];
      const x = places.x(index, isFixed, parallax) * pixels;
      const y = places.y(index, isFixed, parallax) * pixels;
      const heading = places.heading(index);
      hasMoved ||= x !== spots[3 * n] || y !== spots[3 * n + 1] || heading !== spots[3 * n + 2];
      spots[3 * n] = x;
      spots[3 * n + 1] = y;
      spots[3 * n + 2] = heading;
    }
    return hasMoved;
  }

  private isInView(x: number, y: number, reach: number): boolean {
    const { width, height } = this.surface;
    return x >= -reach && y >= -reach && x <= width + reach && y <= height + reach;
  }

  /** Three numbers: its bitmap, and the bitmap's size. */
  private bitmap({ numbers, start }: Row, x: number, y: number, heading: number): void {
    const width = numbers[start + 1];
    const height = numbers[start + 2];
    if (!this.isInView(x, y, (width + height) / 2)) return;
    const { pen } = this.surface;
    const bitmap = this.bitmaps[numbers[start]];
    if (heading) {
      const cos = Math.cos((heading * Math.PI) / 180);
      const sin = Math.sin((heading * Math.PI) / 180);
      pen.setTransform(cos, sin, -sin, cos, x, y);
      pen.drawImage(bitmap, -width / 2, -height / 2, width, height);
      pen.resetTransform();
    } else {
      // On whole pixels, where a copy is sharp and quick.
      pen.drawImage(bitmap, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
    }
  }

  /**
   * Eleven numbers for the sprite and for each part: its bitmap, the bitmap's size and crispness, its
   * opacity, and a matrix, as if the sprite were at the origin with a heading of 0.
   */
  private pose({ numbers, start, end }: Row, left: number, top: number, heading: number): void {
    const { pen } = this.surface;
    const cos = Math.cos((heading * Math.PI) / 180);
    const sin = Math.sin((heading * Math.PI) / 180);
    const across = (at: number) => cos * numbers[at] - sin * numbers[at + 1];
    const down = (at: number) => sin * numbers[at] + cos * numbers[at + 1];
    for (let at = start; at < end; at += 11) {
      const width = numbers[at + 1];
      const height = numbers[at + 2];
      const a = across(at + 5);
      const b = down(at + 5);
      const d = down(at + 7);
      let x = left + across(at + 9);
      let y = top + down(at + 9);
      if (!this.isInView(x, y, ((width + height) * Math.hypot(a, b)) / 2)) continue;
      // One that is only moved or mirrored goes on whole pixels too.
      if (Math.abs(a) === 1 && d === 1) {
        x = snap(x, width);
        y = snap(y, height);
      }
      pen.setTransform(a, b, across(at + 7), d, x, y);
      pen.globalAlpha = numbers[at + 4];
      pen.imageSmoothingEnabled = !numbers[at + 3];
      pen.drawImage(this.bitmaps[numbers[at]], -width / 2, -height / 2, width, height);
      pen.resetTransform();
      pen.globalAlpha = 1;
      pen.imageSmoothingEnabled = true;
    }
  }
}
