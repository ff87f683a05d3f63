// Where the sprites and the camera are shown, which is between their places at the last two steps.

/** A move of more units than this in one step is a jump, and is not interpolated. */
const JUMP = 40;

export class Places {
  /** The camera's place. */
  left = 0;
  top = 0;
  zoom = 1;
  private numbers: Float64Array = new Float64Array();
  private count = 0;

  /**
   * Goes `lag` of the way from now back to the last step. `sent` holds the `now`, `last` and
   * `headings` of pygames/browser/paint/places.py.
   */
  blend(sent: Float64Array, count: number, lag: number): void {
    const axis = count + 1;
    const length = 4 * axis + count;
    if (this.numbers.length < length) this.numbers = new Float64Array(2 * length);
    const { numbers } = this;
    numbers.set(sent.subarray(0, length));
    for (let x = 0, y = axis; x < axis; x++, y++) {
      const dx = numbers[x] - numbers[x + 2 * axis];
      const dy = numbers[y] - numbers[y + 2 * axis];
      if (Math.abs(dx) < JUMP && Math.abs(dy) < JUMP) {
        numbers[x] -= dx * lag;
        numbers[y] -= dy * lag;
      }
    }
    this.count = count;
  }

  aim(shakeX: number, shakeY: number, zoom: number): void {
    this.left = this.numbers[this.count] + shakeX / zoom;
    this.top = this.numbers[2 * this.count + 1] + shakeY / zoom;
    this.zoom = zoom;
  }

  /** A sprite's place on the stage. */
  x(index: number, isFixed: boolean, parallax: number): number {
    const x = this.numbers[index];
    return isFixed ? x : (x - this.left * parallax) * this.zoom;
  }

  y(index: number, isFixed: boolean, parallax: number): number {
    const y = this.numbers[this.count + 1 + index];
    return isFixed ? y : (y - this.top * parallax) * this.zoom;
  }

  heading(index: number): number {
    return this.numbers[4 * (this.count + 1) + index];
  }
}
