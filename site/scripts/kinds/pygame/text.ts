// Letters, drawn by the browser.

import { type Picture, RGB } from "./picture";

const ENLARGEMENT = 8;

export class Typesetter {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private readonly context = this.canvas.getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;

  private choose(font: string): void {
    this.context.font = font;
    this.context.textRendering = "geometricPrecision"; // or small letters are unevenly spaced
  }

  /** Returns how far the text reaches from the start of its baseline: left, up, right and down. */
  measure(font: string, text: string): number[] {
    this.choose(font);
    const box = this.context.measureText(text);
    // Browsers round the box outwards, which would make many plain lines taller than pygame's.
    this.choose(font.replace(/\d+(?=px)/, (size) => `${Number(size) * ENLARGEMENT}`));
    const descent = this.context.measureText(text).actualBoundingBoxDescent / ENLARGEMENT;
    return [
      Math.max(Math.round(box.actualBoundingBoxLeft), 0),
      Math.ceil(box.actualBoundingBoxAscent),
      Math.max(Math.ceil(box.width), Math.round(box.actualBoundingBoxRight)),
      Math.round(descent),
    ];
  }

  /** Writes a line on a new, clear picture. Without `isSmooth`, a pixel is opaque or transparent. */
  write(
    picture: Picture,
    font: string,
    text: string,
    left: number,
    baseline: number,
    ink: number,
    isSmooth: boolean,
  ): void {
    const { canvas, context } = this;
    const { width, height } = picture;
    if (!width || !height) return;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    context.clearRect(0, 0, width, height);
    this.choose(font);
    context.fillText(text, left, baseline);
    const { data } = context.getImageData(0, 0, width, height);
    const { memory, start } = picture;
    const opacity = ink >>> 24;
    for (let at = 0; at < width * height; at++) {
      const part = data[at * 4 + 3];
      const alpha = isSmooth ? ((part * opacity) / 255) | 0 : (part >> 7) * opacity;
      memory[start + at] = (ink & RGB) | (alpha << 24);
    }
  }
}
