import {
  type Box,
  boxAround,
  clamped,
  type Frame,
  isInside,
  looksSame,
  type Point,
  pointsIn,
  type Size,
} from "./picture";

/**
 * A part of a frame that has been lifted. It keeps the frame as it was, so moving it over other
 * pixels, or off the edge and back, loses nothing.
 */
export class Selection {
  private constructor(
    private size: Size,
    private original: Frame,
    private home: Box,
    readonly box = home,
  ) {}

  static between(first: Point, last: Point, size: Size, frame: Frame): Selection {
    return new Selection(size, frame, boxAround(clamped(size, first), clamped(size, last)));
  }

  holds([x, y]: Point): boolean {
    return isInside(this.box, [x - this.box.left, y - this.box.top]);
  }

  movedBy(across: number, down: number): Selection {
    const { size, original, home, box } = this;
    return new Selection(size, original, home, {
      ...box,
      left: box.left + across,
      top: box.top + down,
    });
  }

  /** The frame with the part in its new place. What is `blank` in the part covers nothing. */
  frame(blank: number): Frame {
    const { size, original, home, box } = this;
    const index = ([x, y]: Point) => y * size.width + x;
    const lifted = pointsIn(home).filter((point) => !looksSame(original[index(point)], blank));
    const frame = original.slice();
    for (const point of lifted) frame[index(point)] = blank;
    for (const [x, y] of lifted) {
      const to: Point = [x + box.left - home.left, y + box.top - home.top];
      if (isInside(size, to)) frame[index(to)] = original[index([x, y])];
    }
    return frame;
  }
}
