// Moves, scales and fades the sprites' elements. pygames/browser/paint/dom.py does the rest.

import type { Places } from "./places";
import type { Row } from "./rows";

/** An element, and what was last written to it. */
interface Mover {
  style: CSSStyleDeclaration;
  index: number;
  isFixed: boolean;
  parallax: number;
  across: number;
  down: number;
  opacity: number;
  x: number;
  y: number;
  /** What follows the place in its transform. */
  pose: string;
}

const short = (value: number) => Math.round(value * 100) / 100;

export class Movers {
  private readonly all = new Map<number, Mover>();

  set(id: number, element?: HTMLElement): void {
    if (!element) return void this.all.delete(id);
    this.all.set(id, {
      style: element.style,
      index: 0,
      isFixed: false,
      parallax: 1,
      across: 1,
      down: 1,
      opacity: 1,
      x: NaN,
      y: NaN,
      pose: "",
    });
  }

  /** Four numbers a row: its element, its two scales and its opacity. */
  setRows(rows: Row[]): void {
    for (const { index, isFixed, parallax, numbers, start } of rows) {
      const mover = this.all.get(numbers[start]) as Mover;
      const opacity = numbers[start + 3];
      if (opacity !== mover.opacity) mover.style.opacity = opacity === 1 ? "" : `${opacity}`;
      mover.opacity = opacity;
      mover.index = index;
      mover.isFixed = isFixed;
      mover.parallax = parallax;
      mover.across = numbers[start + 1];
      mover.down = numbers[start + 2];
    }
  }

  paint(places: Places): void {
    for (const mover of this.all.values()) {
      const { index, isFixed, parallax } = mover;
      const x = short(places.x(index, isFixed, parallax));
      const y = short(places.y(index, isFixed, parallax));
      const heading = places.heading(index);
      const across = mover.across * (isFixed ? 1 : places.zoom);
      const down = mover.down * (isFixed ? 1 : places.zoom);
      let pose = heading ? ` rotate(${short(heading)}deg)` : "";
      if (across !== 1 || down !== 1) pose += ` scale(${across},${down})`;
      if (x === mover.x && y === mover.y && pose === mover.pose) continue;
      mover.x = x;
      mover.y = y;
      mover.pose = pose;
      mover.style.transform = `translate(${x}px,${y}px)${pose}`;
    }
  }
}
