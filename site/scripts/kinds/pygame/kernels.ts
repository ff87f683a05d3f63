// The functions of kernels.wat, as a script sees them. Places, pitches and steps count pixels.

import bytes from "./kernels.wat";

/** How a pixel is combined with the one under it. kernels.wat knows them by their numbers. */
export const [COPY, COVER, ADD, SUBTRACT, MULTIPLY, LEAST, MOST, PREMULTIPLIED] = Array(8).keys();

export interface Kernels {
  /**
   * Paints a rectangle. With negative pitches, it starts from the last row's last pixel.
   * @param channels the bits of a pixel that may change
   * @param width at least 1, as is `height`
   * @param from 0 to paint in one `color`
   * @param key the colour that is left out, or -1
   * @param fade the opacity of the whole, from 0 to 255, for COVER
   */
  paint(
    mode: number,
    channels: number,
    width: number,
    height: number,
    to: number,
    toPitch: number,
    from: number,
    fromPitch: number,
    color: number,
    key: number,
    fade: number,
  ): void;

  /**
   * Makes a row or a column of pixels. Each is the sum of `taps` old ones, times the same weights.
   * @param count at least 1, as is `taps`
   * @param weights the place of the weights, which are fractions of 65536
   * @param solid the bits that every new pixel must have
   */
  weigh(
    count: number,
    to: number,
    toStep: number,
    from: number,
    fromStep: number,
    weights: number,
    taps: number,
    tapStep: number,
    solid: number,
  ): void;
}

let compiled: WebAssembly.Module | undefined;

export function kernelsIn(memory: WebAssembly.Memory): Kernels {
  compiled ??= new WebAssembly.Module(bytes);
  return new WebAssembly.Instance(compiled, { python: { memory } }).exports as unknown as Kernels;
}
