// Keeps one layer's picture, and paints it in one call. From Python, each sprite, tile and particle
// would cost a trip over the bridge, which is more than a sprite's own update.

import { Backdrop } from "./backdrop";
import { baseline, loadFont, setFont, setWords } from "./light";
import { Movers } from "./movers";
import { Overlay } from "./overlay";
import type { Particles } from "./particles";
import { Places } from "./places";
import { ELEMENT, HIDDEN, readRows } from "./rows";
import type * as seam from "./seam";
import { Surface } from "./surface";

/** A canvas may change, so a browser checks it at each copy. A bitmap is a sixth quicker. */
function asBitmap(canvas: HTMLCanvasElement): CanvasImageSource {
  const copy = new OffscreenCanvas(canvas.width, canvas.height);
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy.transferToImageBitmap();
}

export class Renderer implements seam.Renderer {
  readonly setFont = setFont;
  readonly setWords = setWords;
  readonly loadFont = loadFont;
  readonly baseline = baseline;
  private readonly places = new Places();
  private readonly movers = new Movers();
  private readonly bitmaps: CanvasImageSource[] = [];
  private surfaces: Surface[] = [];
  private backdrop!: Backdrop;
  private overlay!: Overlay;
  private sent = new Float64Array();
  /** Since the last picture. */
  private hasChanged = false;

  /** Python calls this first. */
  attach(back: HTMLCanvasElement, front: HTMLCanvasElement): void {
    this.surfaces = [new Surface(back), new Surface(front)];
    this.backdrop = new Backdrop(this.surfaces[0], this.bitmaps);
    this.overlay = new Overlay(this.surfaces[1], this.bitmaps);
  }

  resize(width: number, height: number, pixels: number): void {
    for (const surface of this.surfaces) surface.resize(width, height, pixels);
    this.backdrop.isStale = this.overlay.isStale = true;
  }

  reserve(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    this.sent = new Float64Array(bytes.buffer);
    return bytes;
  }

  locate(count: number, lag: number, shakeX: number, shakeY: number, zoom: number): void {
    this.places.blend(this.sent, count, lag);
    this.places.aim(shakeX, shakeY, zoom);
    this.hasChanged = true;
  }

  setRows(length: number): void {
    const rows = readRows(this.sent.slice(0, length));
    this.movers.setRows(rows.filter(({ kind }) => kind === ELEMENT));
    this.backdrop.setRows(rows.filter(({ kind }) => kind !== ELEMENT && kind !== HIDDEN));
    this.hasChanged = true;
  }

  /** Until its files have loaded the canvas keeps its last picture, so that nothing blinks. */
  paint(isLoaded: boolean): void {
    const { backdrop, hasChanged, places } = this;
    if (!isLoaded) backdrop.isStale ||= hasChanged;
    else if (hasChanged || backdrop.isStale) backdrop.paint(places);
    if (hasChanged) this.movers.paint(places);
    this.overlay.paint(places);
    this.hasChanged = false;
  }

  setBitmap(id: number, canvas: HTMLCanvasElement): void {
    // Python gives the same ids again once it has cleared its bitmaps.
    this.backdrop.isStale ||= id in this.bitmaps;
    this.bitmaps[id] = asBitmap(canvas);
  }

  setLine(map: number, number: number, line: string): void {
    this.backdrop.maps.setLine(map, number, line);
    this.backdrop.isStale = true;
  }

  dropMap(map: number): void {
    this.backdrop.maps.drop(map);
  }

  setElement(id: number, element?: HTMLElement): void {
    this.movers.set(id, element);
  }

  setFigures(count: number, changes: [number, seam.Figure][]): void {
    const { figures } = this.overlay;
    figures.length = count;
    for (const [index, figure] of changes) figures[index] = figure;
    this.overlay.isStale = true;
  }

  burst(...burst: Parameters<Particles["burst"]>): void {
    this.overlay.particles.burst(...burst);
  }

  drift(seconds: number): void {
    this.overlay.particles.drift(seconds);
  }

  dropParticles(): void {
    this.overlay.particles.all = [];
  }
}
