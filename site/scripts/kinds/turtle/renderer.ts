// Paints a turtle's canvas. Items that have stopped changing are kept as a few finished layers, so
// a frame costs no more after an hour's drawing. pygames/kinds/turtle/seam.py declares it.

import type { PyBuffer } from "pyodide/ffi";
import type { Stage } from "../../player/seam";
import { draw, type Item, isVisible } from "./item";
import type { Look, RendererView } from "./seam";

const SETTLED_AFTER = 20; // paints with no change
const WORTH_A_LAYER = 600; // coordinates
const WEIGHT = 8; // of any item, in coordinates
const MOST_LAYERS = 6;

/** Every visible item from `z` to `top`, already drawn. */
interface Layer {
  z: number;
  top: number;
  items: Item[];
  pen: CanvasRenderingContext2D;
}

export class Renderer implements RendererView {
  private readonly items = new Map<number, Item>();
  /** The visible items that are in no layer. */
  private readonly loose = new Set<Item>();
  private readonly layers = new Set<Layer>();
  private readonly pictures = new Map<number, ImageBitmap>();
  private readonly ruler = document.createElement("canvas").getContext("2d");
  private box = [0, 0, 1, 1];
  private zoom = 1;
  private pixels = 0;
  private paints = 0;
  private request = 0;
  private isRemoved = false;

  constructor(private readonly stage: Stage) {}

  view(left: number, top: number, width: number, height: number, zoom: number): void {
    this.box = [left, top, width * zoom, height * zoom];
    this.zoom = zoom;
    this.pixels = 0;
    this.repaint();
  }

  change(looksText: string, places: PyBuffer): void {
    const looks: Record<number, Look> = JSON.parse(looksText);
    const buffer = places.getBuffer("f64");
    const data = buffer.data as Float64Array;
    for (let at = 0; at < data.length; at += 3 + data[at + 2]) {
      const [number, z, count] = data.subarray(at, at + 3);
      const before = this.items.get(number);
      if (before && isVisible(before) && !this.loose.has(before)) this.dissolveAt(before.z);
      if (before) this.loose.delete(before);
      this.items.delete(number);
      const look = looks[number] ?? before?.look;
      if (!count || !look) continue;
      const item = { look, z, coords: data.slice(at + 3, at + 3 + count), changedAt: this.paints };
      this.items.set(number, item);
      if (!isVisible(item)) continue;
      this.dissolveAt(z);
      this.loose.add(item);
    }
    buffer.release();
    this.schedule();
  }

  learn(picture: number, content: Uint8Array<ArrayBuffer>): void {
    createImageBitmap(new Blob([content])).then((bitmap) => {
      this.pictures.set(picture, bitmap);
      this.dissolveAt();
      this.schedule();
    }, console.error);
  }

  measure(text: string, font: string): number {
    if (this.ruler) this.ruler.font = font;
    return this.ruler?.measureText(text).width ?? 0;
  }

  /** Repaints if the stage's size has changed. */
  repaint(): void {
    if (this.pixels !== this.stage.pixels) this.schedule();
  }

  remove(): void {
    this.isRemoved = true;
    cancelAnimationFrame(this.request);
    for (const bitmap of this.pictures.values()) bitmap.close();
  }

  private schedule(): void {
    if (!this.isRemoved) this.request ||= requestAnimationFrame(() => this.paint());
  }

  /** Turns the layer that holds this `z`, or every layer, back into separate items. */
  private dissolveAt(z?: number): void {
    for (const layer of this.layers) {
      if (z !== undefined && (z < layer.z || z > layer.top)) continue;
      this.layers.delete(layer);
      for (const item of layer.items) this.loose.add(item);
    }
  }

  private penFor(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const [left, top, width, height] = this.box;
    canvas.width = Math.max(1, Math.round((width / this.zoom) * this.pixels));
    canvas.height = Math.max(1, Math.round((height / this.zoom) * this.pixels));
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.scale(canvas.width / width, canvas.height / height);
    pen.translate(-left, -top);
    pen.lineCap = "round";
    return pen;
  }

  private put(pen: CanvasRenderingContext2D, piece: Item | Layer): void {
    const [left, top, width, height] = this.box;
    if ("pen" in piece) pen.drawImage(piece.pen.canvas, left, top, width, height);
    else draw(pen, piece, this.zoom, this.pictures.get(piece.look.picture));
  }

  /** Neighbours that have all settled become one layer, where that is worth it. */
  private merged(run: (Item | Layer)[]): (Item | Layer)[] {
    const weigh = (piece: Item | Layer) =>
      "pen" in piece ? WORTH_A_LAYER : WEIGHT + piece.coords.length;
    const hasRoom = this.layers.size < MOST_LAYERS || run.some((piece) => "pen" in piece);
    const weight = run.reduce((sum, piece) => sum + weigh(piece), 0);
    if (run.length < 2 || weight < WORTH_A_LAYER || !hasRoom) return run;
    const [first] = run;
    const layer =
      "pen" in first
        ? first
        : {
            z: first.z,
            top: first.z,
            items: [],
            pen: this.penFor(document.createElement("canvas")),
          };
    for (const piece of run.filter((each) => each !== layer)) {
      this.put(layer.pen, piece);
      layer.top = "pen" in piece ? piece.top : piece.z;
      for (const item of "pen" in piece ? piece.items : [piece]) layer.items.push(item);
      if ("pen" in piece) this.layers.delete(piece);
      else this.loose.delete(piece);
    }
    this.layers.add(layer);
    return [layer];
  }

  private paint(): void {
    const { back, pixels } = this.stage;
    this.request = 0;
    this.paints++;
    if (this.pixels !== pixels) {
      this.pixels = pixels;
      this.dissolveAt();
      this.penFor(back);
      back.hidden = false;
    }
    const pen = back.getContext("2d") as CanvasRenderingContext2D;
    const [left, top, width, height] = this.box;
    pen.clearRect(left - 1, top - 1, width + 2, height + 2);
    let settled: (Item | Layer)[] = [];
    const putSettled = () => {
      for (const piece of this.merged(settled)) this.put(pen, piece);
      settled = [];
    };
    for (const piece of [...this.layers, ...this.loose].sort((a, b) => a.z - b.z)) {
      if ("pen" in piece || this.paints - piece.changedAt > SETTLED_AFTER) {
        settled.push(piece);
      } else {
        if (settled.length) putSettled();
        this.put(pen, piece);
      }
    }
    putSettled();
  }
}
