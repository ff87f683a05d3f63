import {
  CLEAR,
  type Frame,
  isInside,
  line,
  looksSame,
  type Picture,
  type Point,
  patch,
} from "./picture";

export type Tool = "pencil" | "fill" | "erase" | "pick";

interface Version {
  picture: Picture;
  /** The frame that is being drawn on. */
  index: number;
}

const MOST_UNDOS = 200;

/** A picture being drawn: the current tool, the stroke in progress and the undo history. */
export class Drawing {
  tool: Tool = "pencil";
  isMirrored = false;
  index = 0;
  readonly past: Version[] = [];
  readonly future: Version[] = [];
  private stroke?: { before: Picture; last: Point; tool: Tool };

  constructor(
    public picture: Picture,
    public color: number,
    private onChange: () => void,
  ) {}

  get frame(): Frame {
    return this.picture.frames[this.index];
  }

  press(point: Point, tool = this.tool): void {
    this.release();
    this.stroke = { before: this.picture, last: point, tool };
    if (tool === "fill") this.put(patch(this.picture, this.frame, point), this.color);
    else this.drag(point);
  }

  drag(point: Point): void {
    if (!this.stroke) return;
    const { tool, last } = this.stroke;
    this.stroke.last = point;
    if (tool === "pencil" || tool === "erase") {
      this.put(line(last, point), tool === "erase" ? CLEAR : this.color);
    }
  }

  release(): void {
    if (!this.stroke) return;
    const { before, last, tool } = this.stroke;
    const after = this.picture;
    this.cancel();
    if (after !== before) this.change(after);
    if (tool === "pick" && isInside(after, last)) {
      const color = this.frame[last[1] * after.width + last[0]];
      this.tool = looksSame(color, CLEAR) ? "erase" : "pencil";
      if (this.tool === "pencil") this.color = color;
    }
  }

  /** Takes back the stroke under way, as when it turns out to be the start of a pinch. */
  cancel(): void {
    this.picture = this.stroke?.before ?? this.picture;
    this.stroke = undefined;
  }

  change(picture: Picture, index = this.index): void {
    this.future.length = 0;
    this.go({ picture, index: Math.min(index, picture.frames.length - 1) }, this.past);
  }

  /** A new frame starts as a copy, since the next one of an animation differs only a little. */
  addFrame(): void {
    const frames = [...this.picture.frames];
    frames.splice(this.index, 0, this.frame);
    this.change({ ...this.picture, frames }, this.index + 1);
  }

  removeFrame(): void {
    const frames = this.picture.frames.filter((_, index) => index !== this.index);
    this.change({ ...this.picture, frames });
  }

  undo(): void {
    this.go(this.past.pop(), this.future);
  }

  redo(): void {
    this.go(this.future.pop(), this.past);
  }

  private go(version: Version | undefined, trail: Version[]): void {
    if (!version) return;
    trail.push({ picture: this.picture, index: this.index });
    if (trail.length > MOST_UNDOS) trail.shift();
    ({ picture: this.picture, index: this.index } = version);
    this.onChange();
  }

  private put(points: Point[], color: number): void {
    const { width, frames } = this.picture;
    const inside = points.filter((point) => isInside(this.picture, point));
    const places = inside.map(([x, y]) => y * width + x);
    const mirrored = this.isMirrored ? inside.map(([x, y]) => y * width + width - 1 - x) : [];
    const changed = [...places, ...mirrored].filter((at) => !looksSame(this.frame[at], color));
    if (!changed.length) return;
    const frame = this.frame.slice();
    for (const at of changed) frame[at] = color;
    this.picture = { ...this.picture, frames: frames.with(this.index, frame) };
  }
}
