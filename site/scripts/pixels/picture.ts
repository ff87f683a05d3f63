// A picture as frames of pixels, and what the tools do to it.

export type Frame = Uint32Array;
export type Point = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/**
 * Its size is that of one frame. It is never altered once it is in the history, so its versions
 * share unchanged frames.
 */
export interface Picture extends Size {
  /** Row by row. */
  frames: Frame[];
  rows: number;
}

export const CLEAR = 0;

export const blank = (side: number): Picture => ({
  width: side,
  height: side,
  frames: [new Uint32Array(side * side)],
  rows: 1,
});

/** Fully transparent pixels count as equal, whatever colour they store. */
export const looksSame = (a: number, b: number) => a === b || ((a | b) & 255) === 0;

/** Crops or pads each frame to a new size, keeping it centred. */
export function resized(picture: Picture, side: number): Picture {
  const [left, top] = [picture.width, picture.height].map((old) => Math.trunc((old - side) / 2));
  const box = { left, top, width: side, height: side };
  const frames = picture.frames.map((frame) => part(picture, frame, box));
  return { ...picture, width: side, height: side, frames };
}

export const countDrawn = ({ frames }: Picture) =>
  frames.reduce((sum, frame) => sum + frame.filter((color) => !looksSame(color, CLEAR)).length, 0);

export const isInside = ({ width, height }: Size, [x, y]: Point) =>
  x >= 0 && y >= 0 && x < width && y < height;

export const clamped = ({ width, height }: Size, [x, y]: Point): Point => [
  Math.max(0, Math.min(x, width - 1)),
  Math.max(0, Math.min(y, height - 1)),
];

/** A copy of a box of a frame. What lies outside the frame is `padding`. */
export function part(size: Size, frame: Frame, box: Box, padding = CLEAR): Frame {
  const { left, top, width, height } = box;
  return Uint32Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [left + (at % width), top + Math.floor(at / width)];
    return isInside(size, [x, y]) ? frame[y * size.width + x] : padding;
  });
}

export const boxAround = ([x, y]: Point, [toX, toY]: Point): Box => ({
  left: Math.min(x, toX),
  top: Math.min(y, toY),
  width: Math.abs(toX - x) + 1,
  height: Math.abs(toY - y) + 1,
});

export const pointsIn = ({ left, top, width, height }: Box): Point[] =>
  Array.from({ length: width * height }, (_, at) => [
    left + (at % width),
    top + Math.floor(at / width),
  ]);

export function outline({ left, top, width, height }: Box): Point[] {
  const [right, bottom] = [left + width - 1, top + height - 1];
  return [
    ...[top, bottom].flatMap((y) => line([left, y], [right, y])),
    ...[left, right].flatMap((x) => line([x, top], [x, bottom])),
  ];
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
