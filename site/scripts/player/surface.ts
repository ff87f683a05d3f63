// One of a layer's two canvases.

/** It is hidden until it is needed, since even an empty canvas costs memory and compositing. */
export class Surface {
  /** Canvas pixels in a stage unit. */
  pixels = 1;
  /** In canvas pixels. */
  width = 0;
  height = 0;
  readonly pen: CanvasRenderingContext2D;
  private isFitted = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    canvas.hidden = true;
  }

  resize(width: number, height: number, pixels: number): void {
    this.width = Math.round(width * pixels);
    this.height = Math.round(height * pixels);
    this.pixels = pixels;
    this.isFitted = false;
  }

  wipe(): void {
    const { canvas, pen, width, height } = this;
    if (!this.isFitted) {
      Object.assign(canvas, { width, height, hidden: false });
      this.isFitted = true;
    }
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
  }
}
