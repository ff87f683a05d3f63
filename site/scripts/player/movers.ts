// Moves, scales and fades the sprites' elements. pygames/browser/paint/dom.py does the rest.

import type { Places } from "./places";
import type { Row } from "./rows";

/** An element, and what was last written to it. */
interface Mover {
  style: CSSStyleDeclaration;
  transform: string;
  opacity: number;
}

const short = (value: number) => Math.round(value * 100) / 100;

export class Movers {
  rows: Row[] = [];
  private readonly movers = new Map<number, Mover>();

  set(id: number, element?: HTMLElement): void {
    if (element) this.movers.set(id, { style: element.style, transform: "", opacity: 1 });
    else this.movers.delete(id);
  }

  /** Four numbers a row: its element, its two scales and its opacity. */
  paint(places: Places): void {
    for (const { index, isFixed, numbers, start } of this.rows) {
      const mover = this.movers.get(numbers[start]);
      if (!mover) continue;
      const zoom = isFixed ? 1 : places.zoom;
      const across = numbers[start + 1] * zoom;
      const down = numbers[start + 2] * zoom;
      const opacity = numbers[start + 3];
      const heading = places.heading(index);
      const x = short(places.x(index, isFixed));
      const y = short(places.y(index, isFixed));
      let transform = `translate(${x}px,${y}px)`;
      if (heading) transform += ` rotate(${short(heading)}deg)`;
      if (across !== 1 || down !== 1) transform += ` scale(${across},${down})`;
      if (transform !== mover.transform) mover.style.transform = mover.transform = transform;
      if (opacity !== mover.opacity) {
        mover.opacity = opacity;
        mover.style.opacity = opacity === 1 ? "" : `${opacity}`;
      }
    }
  }
}
