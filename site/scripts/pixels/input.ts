// Turns fingers, the mouse and keys on the drawing surface into strokes.

import type { Drawing } from "./drawing";
import { isInside, type Point } from "./picture";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const RIGHT_BUTTON = 2;

export function listenForStrokes(surface: HTMLElement, drawing: Drawing, show: () => void): void {
  let cursor: Point = [0, 0];
  let pointer: number | undefined;

  const clamped = ([x, y]: Point): Point => [
    Math.max(0, Math.min(x, drawing.picture.width - 1)),
    Math.max(0, Math.min(y, drawing.picture.height - 1)),
  ];

  function moveTo(point: Point): void {
    cursor = clamped(point);
    surface.style.setProperty("--x", String(cursor[0]));
    surface.style.setProperty("--y", String(cursor[1]));
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = surface.getBoundingClientRect();
    return [
      Math.floor(((clientX - box.left) / box.width) * drawing.picture.width),
      Math.floor(((clientY - box.top) / box.height) * drawing.picture.height),
    ];
  }

  function end(isKept: boolean): void {
    pointer = undefined;
    if (isKept) drawing.release();
    else drawing.cancel();
    show();
  }

  surface.onpointerdown = (event) => {
    // A second finger is a pinch, which zooms the page.
    if (!event.isPrimary) return end(false);
    const point = pointOf(event);
    if (!isInside(drawing.picture, point)) return;
    pointer = event.pointerId;
    surface.setPointerCapture(pointer);
    moveTo(point);
    drawing.press(point, event.button === RIGHT_BUTTON ? "erase" : drawing.tool);
    show();
  };
  surface.onpointermove = (event) => {
    moveTo(pointOf(event));
    if (event.pointerId !== pointer) return;
    drawing.drag(pointOf(event));
    show();
  };
  surface.onpointerup = () => end(true);
  surface.onpointercancel = () => end(false);
  surface.oncontextmenu = (event) => event.preventDefault();

  const isPen = ({ key }: KeyboardEvent) => key === " " || key === "Enter";
  surface.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow && !isPen(event)) return;
    event.preventDefault();
    const [dx, dy] = arrow ?? [0, 0];
    moveTo([cursor[0] + dx, cursor[1] + dy]);
    if (arrow) drawing.drag(cursor);
    else if (!event.repeat) drawing.press(cursor);
    show();
  };
  surface.addEventListener("keyup", (event) => isPen(event) && end(true));
  surface.onblur = () => end(true);
}
