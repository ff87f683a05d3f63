// Turns fingers, the mouse and keys on the drawing surface into strokes.

import { make } from "../player/make";
import { setVariables } from "./controls";
import type { Drawing } from "./drawing";
import { clamped, isInside, type Point } from "./picture";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const RIGHT_BUTTON = 2;

/** Call it whenever the drawing is shown. */
export function showSelection(surface: HTMLElement, { selected }: Drawing): void {
  const mark = surface.querySelector(".drawing-selection") as HTMLElement;
  mark.hidden = !selected;
  if (!selected) return;
  const { left, top, width: across, height: down } = selected;
  setVariables(mark, { left, top, across, down });
}

/** `onKey` hears where the keyboard's cursor is. */
export function listenForStrokes(
  surface: HTMLElement,
  drawing: Drawing,
  show: () => void,
  onKey?: (cursor: Point, mark: HTMLElement) => void,
): void {
  let cursor: Point = [0, 0];
  let pointer: number | undefined;

  const mark = make("i", { class: "drawing-cursor" });
  surface.append(mark, make("i", { class: "drawing-selection", hidden: "" }));

  function moveTo(point: Point): void {
    cursor = clamped(drawing.picture, point);
    setVariables(mark, { x: cursor[0], y: cursor[1] });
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
    if (event.key === "Escape") {
      drawing.cancel();
      drawing.choose({});
      return show();
    }
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || (!arrow && !isPen(event))) return;
    event.preventDefault();
    const [dx, dy] = arrow ?? [0, 0];
    moveTo([cursor[0] + dx, cursor[1] + dy]);
    if (arrow) drawing.drag(cursor);
    else if (!event.repeat) drawing.press(cursor);
    show();
    onKey?.(cursor, mark);
  };
  surface.addEventListener("keyup", (event) => isPen(event) && end(true));
  surface.onblur = () => end(true);
}
