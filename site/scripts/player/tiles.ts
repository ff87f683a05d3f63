// Tile maps, on the canvas behind the elements.

import type { Row } from "./rows";
import type { Surface } from "./surface";

export class TileMaps {
  /** Each map's lines, as code points. */
  private readonly maps = new Map<number, number[][]>();

  constructor(
    private readonly surface: Surface,
    private readonly bitmaps: CanvasImageSource[],
  ) {}

  setLine(map: number, number: number, line: string): void {
    const lines = this.maps.get(map) ?? [];
    lines[number] = Array.from(line, (character) => character.codePointAt(0) ?? 0);
    this.maps.set(map, lines);
  }

  drop(map: number): void {
    this.maps.delete(map);
  }

  /**
   * Only the tiles in view. Neighbours share a whole-pixel edge, so there are no seams.
   *
   * The row has the map, its count of lines, a tile's side, its opacity and its background's bitmap.
   * Then five numbers a look: its character, its bitmap, whether that is padded, and its size.
   */
  paint({ numbers, start, end }: Row, x: number, y: number): void {
    const { pen, width, height } = this.surface;
    const [map, rows, side, opacity, background] = numbers.subarray(start, end);
    const lines = this.maps.get(map);
    if (!lines) return;
    const looks = new Map<number, number>();
    for (let at = start + 5; at < end; at += 5) looks.set(numbers[at], at);
    const [wide, high] = [lines[0].length * side, rows * side];
    const [left, top] = [Math.round(x - wide / 2), Math.round(y - high / 2)];
    pen.globalAlpha = opacity;
    if (background) {
      pen.drawImage(this.bitmaps[background], left, top, Math.round(wide), Math.round(high));
    }
    const first = Math.max(Math.floor(-left / side), 0);
    const last = Math.floor((width - left) / side);
    const bottom = Math.min(Math.floor((height - top) / side), rows - 1);
    for (let row = Math.max(Math.floor(-top / side), 0); row <= bottom; row++) {
      const line = lines[row];
      const upper = top + Math.round(row * side);
      const lower = top + Math.round((row + 1) * side);
      for (let column = first; column <= last && column < line.length; column++) {
        const at = looks.get(line[column]);
        if (at === undefined) continue;
        const near = left + Math.round(column * side);
        const far = left + Math.round((column + 1) * side);
        const across = numbers[at + 2] ? numbers[at + 3] : far - near;
        const down = numbers[at + 2] ? numbers[at + 4] : lower - upper;
        pen.drawImage(
          this.bitmaps[numbers[at + 1]],
          Math.floor((near + far - across) / 2),
          Math.floor((upper + lower - down) / 2),
          across,
          down,
        );
      }
    }
    pen.globalAlpha = 1;
  }
}
