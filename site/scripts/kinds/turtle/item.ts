// One item of the canvas, drawn as Tk draws it.

import type { Look } from "./seam";

export interface Item {
  look: Look;
  z: number;
  coords: Float64Array;
  /** The count of paints when it last changed. */
  changedAt: number;
}

export function isVisible({ look }: Item): boolean {
  return Boolean(look.fill || look.outline || look.picture);
}

function trace(pen: CanvasRenderingContext2D, { look, coords }: Item): void {
  const [left, top, right, bottom] = coords;
  pen.beginPath();
  if (look.kind === "rectangle") pen.rect(left, top, right - left, bottom - top);
  else if (look.kind === "oval") {
    const [across, down] = [(right - left) / 2, (bottom - top) / 2];
    pen.ellipse(left + across, top + down, Math.abs(across), Math.abs(down), 0, 0, 2 * Math.PI);
  } else if (look.shape.length) {
    const [x, y, dx, dy] = coords;
    for (let at = 0; at < look.shape.length; at += 2) {
      const [across, along] = [look.shape[at], look.shape[at + 1]];
      pen.lineTo(x + dy * across + dx * along, y + dx * across - dy * along);
    }
    pen.closePath();
  } else {
    pen.moveTo(left, top);
    // A canvas leaves out a line of no length, which is how turtle makes a dot.
    for (let at = 2; at < coords.length; at += 2) pen.lineTo(coords[at] + 0.001, coords[at + 1]);
    if (look.kind === "polygon") pen.closePath();
  }
}

/** No line is drawn thinner than `hairline`. */
export function draw(
  pen: CanvasRenderingContext2D,
  item: Item,
  hairline: number,
  picture?: ImageBitmap,
): void {
  const { look, coords } = item;
  const { kind, fill, outline } = look;
  if (kind === "image" || kind === "text") {
    const [left, top, width, height] = look.box;
    const [x, y] = [coords[0] + left, coords[1] + top];
    if (picture) pen.drawImage(picture, x, y, width, height);
    if (kind === "image") return;
    pen.font = look.font;
    pen.fillStyle = fill;
    look.text.split("\n").forEach((line, row, { length }) => {
      pen.fillText(line, x, y + ((row + 0.8) * height) / length);
      for (const at of look.rules) {
        const lineHeight = height / length;
        const thickness = Math.max(lineHeight / 16, 1);
        pen.fillRect(x, y + (row + at) * lineHeight, pen.measureText(line).width, thickness);
      }
    });
    return;
  }
  trace(pen, item);
  if (fill && kind !== "line") {
    pen.fillStyle = fill;
    pen.fill("evenodd");
  }
  const stroke = kind === "line" ? fill : outline;
  if (!stroke) return;
  pen.strokeStyle = stroke;
  pen.lineWidth = Math.max(look.width, hairline);
  pen.lineJoin = look.width > 2 ? "round" : "bevel"; // which is quicker, and looks the same
  pen.stroke();
}
