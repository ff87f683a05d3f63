// Letters, drawn by the browser.

import { type Picture, RGB } from "./picture";

const ENLARGEMENT = 8;

/** Choosing a font is slow, so each of these remembers the one that it has. */
class Sheet {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private readonly context = this.canvas.getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  private font = "";

  using(font: string): OffscreenCanvasRenderingContext2D {
    if (font !== this.font) {
      this.context.font = this.font = font;
      this.context.textRendering = "geometricPrecision"; // or small letters are unevenly spaced
    }
    return this.context;
  }

  makeRoom(width: number, height: number): void {
    const { canvas } = this;
    if (canvas.width >= width && canvas.height >= height) return;
    canvas.width = Math.max(canvas.width, width);
    canvas.height = Math.max(canvas.height, height);
    this.font = ""; // a new size resets the context
  }
}

export class Typesetter {
  private readonly sheet = new Sheet();
  private readonly enlarged = new Sheet();

  /** Returns how far the text reaches from the start of its baseline: left, up, right and down. */
  measure(font: string, text: string): number[] {
    const box = this.sheet.using(font).measureText(text);
    // Browsers round the box outwards, which would make many plain lines taller than pygame's.
    const large = font.replace(/\d+(?=px)/, (size) => `${Number(size) * ENLARGEMENT}`);
    const descent =
      this.enlarged.using(large).measureText(text).actualBoundingBoxDescent / ENLARGEMENT;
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
    const { width, height } = picture;
    if (!width || !height) return;
    this.sheet.makeRoom(width, height);
    const context = this.sheet.using(font);
    context.clearRect(0, 0, width, height);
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
