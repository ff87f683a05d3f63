// The canvas in front: particles, then the figures of pygames/browser/paint/overlay.py.

import { Particles } from "./particles";
import type { Places } from "./places";
import type { Figure } from "./seam";
import type { Surface } from "./surface";

export class Overlay {
  readonly particles = new Particles();
  readonly figures: Figure[] = [];
  isStale = false;
  private isBlank = true;

  constructor(
    private readonly surface: Surface,
    private readonly bitmaps: CanvasImageSource[],
  ) {}

  paint({ left, top, zoom }: Places): void {
    const hasParticles = this.particles.all.length > 0;
    const isBlank = !hasParticles && !this.figures.length;
    if (!(hasParticles || this.isStale) || (isBlank && this.isBlank)) return;
    this.isStale = hasParticles;
    this.isBlank = isBlank;
    const { pen, pixels } = this.surface;
    this.surface.wipe();
    pen.scale(pixels * zoom, pixels * zoom);
    this.particles.paint(pen, left, top);
    pen.setTransform(pixels, 0, 0, pixels, 0, 0);
    pen.lineCap = pen.lineJoin = "round";
    for (const figure of this.figures) {
      if (figure[0] === "text") this.write(figure);
      else if (figure[0] === "image") this.copy(figure);
      else this.draw(figure);
    }
  }

  /** Its lines stand around the baseline that a single one would have. */
  private write([, [x, baseline, size], color, , text, align, font]: Figure): void {
    const { pen } = this.surface;
    pen.font = font;
    pen.textAlign = align as CanvasTextAlign;
    pen.direction = "ltr";
    pen.fillStyle = color;
    text.split("\n").forEach((line, number, { length }) => {
      pen.fillText(line, x, baseline + (number - (length - 1) / 2) * size);
    });
  }

  /** On whole pixels, where a copy is sharp. An image that has not loaded has no numbers. */
  private copy([, [x, y, bitmap, width, height]]: Figure): void {
    if (!bitmap) return;
    const { pen, pixels } = this.surface;
    const left = Math.round(x * pixels - width / 2);
    const top = Math.round(y * pixels - height / 2);
    pen.drawImage(
      this.bitmaps[bitmap],
      left / pixels,
      top / pixels,
      width / pixels,
      height / pixels,
    );
  }

  private draw([kind, numbers, color, width]: Figure): void {
    const { pen } = this.surface;
    const [x, y, wide, high] = numbers;
    pen.beginPath();
    if (kind === "rect") pen.rect(x - wide / 2, y - high / 2, wide, high);
    else if (kind === "circle") pen.arc(x, y, Math.abs(wide), 0, 2 * Math.PI);
    else for (let at = 0; at < numbers.length; at += 2) pen.lineTo(numbers[at], numbers[at + 1]);
    if (kind === "polygon") pen.closePath();
    if (width > 0) {
      pen.strokeStyle = color;
      pen.lineWidth = width;
      pen.stroke();
    } else {
      pen.fillStyle = color;
      pen.fill();
    }
  }
}
