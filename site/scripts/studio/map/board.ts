import { t } from "../../page/t";
import { setVariables } from "../../pixels/controls";
import type { Drawing } from "../../pixels/drawing";
import { listenForStrokes, showSelection } from "../../pixels/input";
import type { Frame } from "../../pixels/picture";
import { make } from "../../player/make";
import { characterOf } from "./level";
import type { Tileset } from "./tileset";

const ZOOMS = [8, 12, 16, 20, 24, 32, 44, 64]; // px a tile
const SMALLEST_AT_FIRST = 20; // px a tile; a map that is wider than the panel scrolls
// An iPad shows no canvas that is larger.
const [MOST_PIXELS, LONGEST_SIDE] = [16e6, 8192];

/** The map itself, which scrolls and zooms. */
export class Board {
  readonly element = make("div", { class: "map-desk" });
  /** Tells a screen reader where the cursor is. */
  readonly status = make("p", { class: "visually-hidden", role: "status" });
  /** While it is on, a finger scrolls the map and draws nothing. */
  isScrolling = false;
  private surface = make("div", { class: "map-surface", role: "application", tabindex: "0" });
  private canvas = make("canvas");
  private zoom = 0;
  private painted?: { frame: Frame; tileset: Tileset };

  constructor(
    private drawing: Drawing,
    onStroke: () => void,
  ) {
    const { surface, element } = this;
    surface.setAttribute("aria-label", t("The map. Arrow keys move, and Space draws."));
    surface.append(this.canvas);
    element.append(surface);
    listenForStrokes(surface, drawing, onStroke, ([x, y], mark) => {
      mark.scrollIntoView({ block: "nearest", inline: "nearest" });
      const tile = characterOf(drawing.frame[y * drawing.picture.width + x]);
      this.status.textContent = t("Column {x}, row {y}: {tile}", { x, y, tile });
    });
    // A finger scrolls by itself. A mouse has to drag.
    element.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
      if (this.isScrolling && buttons && pointerType === "mouse")
        element.scrollBy(-movementX, -movementY);
    };
  }

  canZoom(step: number): boolean {
    return this.zoom + step in ZOOMS;
  }

  /** The middle of the view stays where it is. */
  zoomBy(step: number): void {
    const { element } = this;
    const scale = ZOOMS[this.zoom + step] / ZOOMS[this.zoom];
    const left = (element.scrollLeft + element.clientWidth / 2) * scale - element.clientWidth / 2;
    const top = (element.scrollTop + element.clientHeight / 2) * scale - element.clientHeight / 2;
    this.zoom += step;
    setVariables(element, { tile: `${ZOOMS[this.zoom]}px` });
    element.scrollTo(left, top);
  }

  /** Call it once the board is in the page. */
  fit(): void {
    const { element } = this;
    const { width, height } = this.drawing.picture;
    const tallest = Number.parseFloat(getComputedStyle(element).maxHeight) || element.clientHeight;
    const room = Math.min(element.clientWidth / width, tallest / height, 44);
    this.zoom = ZOOMS.findLastIndex((side) => side <= Math.max(room, SMALLEST_AT_FIRST));
  }

  show(tileset: Tileset, background: string): void {
    const { element, surface, drawing } = this;
    const { width: columns, height: rows } = drawing.picture;
    setVariables(element, { columns, rows, tile: `${ZOOMS[this.zoom]}px` });
    element.classList.toggle("scrolling", this.isScrolling);
    surface.style.backgroundColor = background;
    showSelection(surface, drawing);
    this.paint(tileset);
  }

  /** Only the tiles that have changed. */
  private paint(tileset: Tileset): void {
    const { canvas, painted } = this;
    const { frame, picture } = this.drawing;
    const { width, height } = picture;
    const largest = Math.min(
      Math.sqrt(MOST_PIXELS / frame.length),
      LONGEST_SIDE / Math.max(width, height),
    );
    const side = Math.max(Math.floor(Math.min(ZOOMS[this.zoom] * devicePixelRatio, largest)), 1);
    const size = { width: width * side, height: height * side };
    const isSame = canvas.width === size.width && canvas.height === size.height;
    const old =
      isSame && painted?.tileset === tileset && painted.frame.length === frame.length
        ? painted.frame
        : undefined;
    if (!old) Object.assign(canvas, size);
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    frame.forEach((color, at) => {
      if (color === old?.[at]) return;
      const [x, y] = [(at % width) * side, Math.floor(at / width) * side];
      pen.clearRect(x, y, side, side);
      pen.drawImage(tileset.stamp(characterOf(color), side), x, y);
    });
    this.painted = { frame, tileset };
  }
}
