import {
  type Box,
  boxAround,
  CLEAR,
  type Frame,
  isInside,
  line,
  looksSame,
  outline,
  type Picture,
  type Point,
  patch,
  pointsIn,
} from "./picture";
import { Selection } from "./selection";

export type Tool = "pencil" | "line" | "outline" | "box" | "fill" | "erase" | "select" | "pick";

interface Version {
  picture: Picture;
  /** The frame that is being drawn on. */
  index: number;
}

interface Stroke {
  tool: Tool;
  first: Point;
  last: Point;
  /** What a cancelled stroke goes back to. */
  before: Picture;
  selection?: Selection;
}

const MOST_UNDOS = 200;
const SHAPES: Partial<Record<Tool, (first: Point, last: Point) => Point[]>> = {
  line,
  outline: (first, last) => outline(boxAround(first, last)),
  box: (first, last) => pointsIn(boxAround(first, last)),
};

/** A picture being drawn: the current tool, the stroke in progress and the undo history. */
export class Drawing {
  tool: Tool = "pencil";
  isMirrored = false;
  index = 0;
  /** What erasing leaves. A map has a character for it. */
  blank = CLEAR;
  readonly past: Version[] = [];
  readonly future: Version[] = [];
  private stroke?: Stroke;
  private selection?: Selection;

  constructor(
    public picture: Picture,
    public color: number,
    private onChange: () => void,
  ) {}

  get frame(): Frame {
    return this.picture.frames[this.index];
  }

  get selected(): Box | undefined {
    return this.selection?.box;
  }

  /** Takes up a tool or turns to a frame. Either ends the selection. */
  choose({ tool = this.tool, index = this.index }): void {
    Object.assign(this, { tool, index, selection: undefined });
  }

  /** A tool that can't draw in a colour gives way to the pencil. */
  chooseColor(color: number): void {
    this.color = color;
    if (["erase", "select", "pick"].includes(this.tool)) this.choose({ tool: "pencil" });
  }

  press(point: Point, tool = this.tool): void {
    this.release();
    const { picture: before, selection } = this;
    this.stroke = { before, first: point, last: point, tool, selection };
    if (tool !== "select") this.selection = undefined;
    if (tool === "fill") this.put(patch(this.picture, this.frame, point), this.color);
    else this.drag(point);
  }

  drag(point: Point): void {
    if (!this.stroke) return;
    const { tool, first, last, before } = this.stroke;
    this.stroke.last = point;
    const shape = SHAPES[tool];
    if (shape) {
      this.picture = before;
      this.put(shape(first, point), this.color);
    } else if (tool === "select") this.select(this.stroke);
    else if (tool === "pencil") this.put(line(last, point), this.color);
    else if (tool === "erase") this.put(line(last, point), this.blank);
  }

  release(): void {
    if (!this.stroke) return;
    const { before, last, tool } = this.stroke;
    const { picture: after, selection } = this;
    this.cancel();
    if (after !== before) this.change(after);
    this.selection = selection;
    if (tool === "pick" && isInside(after, last)) {
      const color = this.frame[last[1] * after.width + last[0]];
      this.tool = looksSame(color, this.blank) ? "erase" : "pencil";
      if (this.tool === "pencil") this.color = color;
    }
  }

  /** Takes back the stroke under way, as when it turns out to be the start of a pinch. */
  cancel(): void {
    if (this.stroke) ({ before: this.picture, selection: this.selection } = this.stroke);
    this.stroke = undefined;
  }

  change(picture: Picture, index = this.index): void {
    this.future.length = 0;
    this.go({ picture, index: Math.min(index, picture.frames.length - 1) }, this.past);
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
    this.selection = undefined;
    this.onChange();
  }

  /** A stroke that starts inside the selection moves it, and any other makes a new one. */
  private select({ first, last, before, selection }: Stroke): void {
    this.picture = before;
    if (selection?.holds(first)) {
      this.selection = selection.movedBy(last[0] - first[0], last[1] - first[1]);
      const frame = this.selection.frame(this.blank);
      if (frame.some((color, at) => !looksSame(color, this.frame[at]))) this.setFrame(frame);
    } else this.selection = Selection.between(first, last, before, this.frame);
  }

  private put(points: Point[], color: number): void {
    const { width } = this.picture;
    const inside = points.filter((point) => isInside(this.picture, point));
    const places = inside.map(([x, y]) => y * width + x);
    const mirrored = this.isMirrored ? inside.map(([x, y]) => y * width + width - 1 - x) : [];
    const changed = [...places, ...mirrored].filter((at) => !looksSame(this.frame[at], color));
    if (!changed.length) return;
    const frame = this.frame.slice();
    for (const at of changed) frame[at] = color;
    this.setFrame(frame);
  }

  private setFrame(frame: Frame): void {
    this.picture = { ...this.picture, frames: this.picture.frames.with(this.index, frame) };
  }
}
