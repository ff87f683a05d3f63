// A picture as frames of pixels, and what the tools do to it.

export type Frame = Uint32Array;
export type Point = [x: number, y: number];

/** It is never altered once it is in the history, so its versions share unchanged frames. */
export interface Picture {
  /** Of one frame. */
  width: number;
  height: number;
  frames: Frame[];
}

export const CLEAR = 0;

export const blank = (side: number): Picture => ({
  width: side,
  height: side,
  frames: [new Uint32Array(side * side)],
});

/** Fully transparent pixels count as equal, whatever colour they store. */
export const looksSame = (a: number, b: number) => a === b || ((a | b) & 255) === 0;

/** The frames side by side, as a `Sheet` takes them. */
export function joined({ width, height, frames }: Picture): Picture {
  const strip = new Uint32Array(width * height * frames.length);
  frames.forEach((frame, index) => {
    for (let y = 0; y < height; y++) {
      strip.set(frame.subarray(y * width, (y + 1) * width), (y * frames.length + index) * width);
    }
  });
  return { width: width * frames.length, height, frames: [strip] };
}

/** The same pixels, cut into another number of frames. */
export function cut(picture: Picture, count: number): Picture {
  const strip = joined(picture);
  const width = strip.width / count;
  const frames = Array.from({ length: count }, (_, index) =>
    part(strip, strip.frames[0], [index * width, 0], width, strip.height),
  );
  return { width, height: strip.height, frames };
}

/** Crops or pads each frame to a new size, keeping it centred. */
export function resized(picture: Picture, side: number): Picture {
  const corner = [picture.width, picture.height].map((old) =>
    Math.trunc((old - side) / 2),
  ) as Point;
  const frames = picture.frames.map((frame) => part(picture, frame, corner, side, side));
  return { width: side, height: side, frames };
}

export const countDrawn = ({ frames }: Picture) =>
  frames.reduce((sum, frame) => sum + frame.filter((color) => !looksSame(color, CLEAR)).length, 0);

export const isInside = ({ width, height }: Picture, [x, y]: Point) =>
  x >= 0 && y >= 0 && x < width && y < height;

function part(picture: Picture, frame: Frame, [left, top]: Point, width: number, height: number) {
  return Uint32Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [left + (at % width), top + Math.floor(at / width)];
    return isInside(picture, [x, y]) ? frame[y * picture.width + x] : CLEAR;
  });
}

/** Returns every pixel between two points, because a fast pointer skips many. */
export function line([x, y]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x + ((toX - x) * step) / steps),
    Math.round(y + ((toY - y) * step) / steps),
  ]);
}

/** The pixels of one colour that are joined to this one by their sides. */
export function patch(picture: Picture, frame: Frame, start: Point): Point[] {
  const index = ([x, y]: Point) => y * picture.width + x;
  const found = new Map([[index(start), start]]);
  for (const [x, y] of found.values()) {
    for (const next of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] as Point[]) {
      if (isInside(picture, next) && looksSame(frame[index(next)], frame[index(start)])) {
        found.set(index(next), next);
      }
    }
  }
  return [...found.values()];
}

export const cssColor = (color: number) => `#${color.toString(16).padStart(8, "0")}`;

export function paint(canvas: HTMLCanvasElement, { width, height }: Picture, frame?: Frame): void {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  frame?.forEach((color, at) => {
    view.setUint32(4 * at, color);
  });
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
