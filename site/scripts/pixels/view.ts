// The editor's controls: it makes them, and keeps them in step with the drawing.

import { t } from "../page/t";
import { find, label, make } from "../player/make";
import { isUsable, onUndoKeys, setPressed, setUsable, setVariables } from "./controls";
import type { Drawing, Tool } from "./drawing";
import { LONGEST_SIDE, MOST_FRAMES, MOST_ROWS } from "./index";
import { listenForStrokes, showSelection } from "./input";
import { palette } from "./palette";
import { countDrawn, cssColor, type Picture, paint, resized } from "./picture";
import html from "./pixels.html";
import { addFrame, addRow, columnsOf, cut, placeOf, removeFrame, removeRow, rowsOf } from "./sheet";
import { Toolbar, toolCommands } from "./toolbar";

const TOOLS: Tool[] = ["pencil", "line", "outline", "box", "fill", "erase", "select", "pick"];
const SIDES = [8, 16, 24, 32, 48, 64];
const FPS = 8; // as a Sheet plays by default
const FINEST_GRID = 48; // px of the picture: with more, the lines would hide it

const labels = () => ({
  mix: t("Another colour"),
  play: t("Play the frames"),
  add: t("Add a frame"),
  remove: t("Delete this frame"),
  row: t("The row of the sheet"),
  addRow: t("Add a row, for another animation"),
  removeRow: t("Delete this row"),
  size: t("Size"),
  cut: t("Cut into frames"),
  copy: t("Copy the code"),
});

export class View {
  readonly element: HTMLElement;
  private toolbar: Toolbar;
  private swatches = new Map<number, HTMLElement>();
  private isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private beat = 0;
  private timer = setInterval(() => this.isPlaying && this.showPreview(++this.beat), 1000 / FPS);
  private shown?: Picture;

  constructor(
    private drawing: Drawing,
    public name: string,
  ) {
    const template = make("template");
    template.innerHTML = html;
    this.element = document.adoptNode(template.content.firstElementChild as HTMLElement);
    for (const [name, text] of Object.entries(labels())) label(this.control(name), text);
    const surface = this.part("surface");
    surface.setAttribute("aria-label", t("The picture. Arrow keys move, and Space draws."));
    listenForStrokes(surface, drawing, () => this.show());
    const mirror = {
      label: t("Mirror: draw on both sides"),
      drawing: "M12 3v2m0 4v2m0 4v2m0 3v1M8 7v11H2zm8 0v11h6z",
      act: () => Object.assign(drawing, { isMirrored: !drawing.isMirrored }),
      isOn: () => drawing.isMirrored,
    };
    const commands = { ...toolCommands(drawing, TOOLS), mirror };
    this.toolbar = new Toolbar(drawing, commands, () => this.show());
    onUndoKeys(this.element, this.toolbar.travel);
    this.part("grid").prepend(this.toolbar.element);
    this.addColors();
    this.listen();
    this.show();
  }

  close(): void {
    clearInterval(this.timer);
    this.element.remove();
  }

  show(): void {
    const { picture, index, frame, color, isMirrored } = this.drawing;
    const { width, height, frames } = picture;
    const { row, column } = placeOf(picture, index);
    setVariables(this.element, { columns: width, rows: height, color: cssColor(color) });
    paint(this.part("now"), picture, frame);
    paint(this.part("before"), picture, column ? frames[index - 1] : undefined);
    this.part("surface").classList.toggle("ruled", Math.max(width, height) <= FINEST_GRID);
    this.part("surface").classList.toggle("mirrored", isMirrored);
    showSelection(this.part("surface"), this.drawing);
    this.toolbar.show();
    for (const [each, swatch] of this.swatches) setPressed(swatch, each === color);
    setPressed(this.control("play"), this.isPlaying);
    this.part("mix").classList.toggle("chosen", !this.swatches.has(color));
    this.control("mix").value = cssColor(color).slice(0, 7);
    const isUseful = {
      add: columnsOf(picture) < MOST_FRAMES && width <= LONGEST_SIDE,
      remove: columnsOf(picture) > 1,
      addRow: picture.rows < MOST_ROWS,
      removeRow: picture.rows > 1,
    };
    for (const [name, is] of Object.entries(isUseful)) setUsable(this.control(name), is);
    this.showFrames();
    this.showPreview(this.isPlaying ? this.beat : column);
    this.showCode();
    if (picture !== this.shown) this.showShapes();
    this.shown = picture;
    this.control("row").value = `${row}`;
  }

  private part<T extends HTMLElement>(name: string): T {
    return find<T>(this.element, `pixels-${name}`);
  }

  private control(name: string): HTMLInputElement {
    return this.element.querySelector(`[name="${name}"]`) as HTMLInputElement;
  }

  private act(action: () => unknown): void {
    this.drawing.release();
    action();
    this.show();
  }

  private resize(side: number): void {
    const { drawing } = this;
    const picture = resized(drawing.picture, side);
    const isWhole = countDrawn(picture) === countDrawn(drawing.picture);
    if (isWhole || confirm(t("This size cuts off the edges of what you have drawn. Go on?"))) {
      drawing.change(picture);
    } else this.showShapes();
  }

  private addColors(): void {
    for (const [color, name] of palette()) {
      const swatch = make("button", { type: "button" });
      label(swatch, name);
      swatch.style.setProperty("--color", cssColor(color));
      swatch.onclick = () => this.act(() => this.drawing.chooseColor(color));
      this.swatches.set(color, swatch);
      this.part("mix").before(swatch);
    }
  }

  private listen(): void {
    const { drawing } = this;
    const clicks = {
      play: () => Object.assign(this, { isPlaying: !this.isPlaying }),
      add: () => drawing.change(...addFrame(drawing.picture, drawing.index)),
      remove: () => this.removeFrame(),
      addRow: () => drawing.change(...addRow(drawing.picture, drawing.index)),
      removeRow: () => drawing.change(...removeRow(drawing.picture, drawing.index)),
      copy: () => this.copy(),
    };
    for (const [name, action] of Object.entries(clicks)) {
      const button = this.control(name);
      button.onclick = () => {
        if (isUsable(button)) this.act(action);
      };
    }
    const inputs = {
      mix: (value: string) => drawing.chooseColor(Number.parseInt(`${value.slice(1)}ff`, 16)),
      size: (value: string) => this.resize(Number(value)),
      cut: (value: string) => this.cut(value),
      row: (value: string) => this.turnTo({ row: Number(value) }),
    };
    for (const [name, action] of Object.entries(inputs)) {
      this.control(name).oninput = () => this.act(() => action(this.control(name).value));
    }
  }

  /** Those of the current row. */
  private showFrames(): void {
    const { picture, index } = this.drawing;
    const { row, column: chosen } = placeOf(picture, index);
    const frames = rowsOf(picture)[row];
    const strip = this.part("frames");
    while (strip.children.length > frames.length) strip.lastChild?.remove();
    frames.forEach((frame, at) => {
      const button = (strip.children[at] as HTMLElement) ?? strip.appendChild(this.thumb(at));
      paint(button.firstChild as HTMLCanvasElement, picture, frame);
      const isNewlyChosen = at === chosen && button.getAttribute("aria-pressed") !== "true";
      if (isNewlyChosen) strip.scrollLeft = button.offsetLeft - strip.clientWidth / 3;
      setPressed(button, at === chosen);
    });
  }

  private turnTo(place: { row?: number; column?: number }): void {
    const { picture, index } = this.drawing;
    const { row, column } = { ...placeOf(picture, index), ...place };
    this.drawing.choose({ index: row * columnsOf(picture) + column });
  }

  /** A frame goes from every row, and the others' are out of sight. */
  private removeFrame(): void {
    const { picture, index } = this.drawing;
    if (picture.rows === 1 || confirm(t("This frame will be deleted from every row. Go on?"))) {
      this.drawing.change(...removeFrame(picture, index));
    }
  }

  private cut(choice: string): void {
    const { picture } = this.drawing;
    const [columns, rows = picture.rows] = choice.split("×").map(Number);
    this.drawing.change(cut(picture, columns, rows));
  }

  private thumb(column: number): HTMLElement {
    const button = make("button", { type: "button" }, make("canvas"));
    label(button, t("Frame {number}", { number: column + 1 }));
    button.onclick = () => this.act(() => this.turnTo({ column }));
    return button;
  }

  private showPreview(beat: number): void {
    const { picture, index } = this.drawing;
    const frames = rowsOf(picture)[placeOf(picture, index).row];
    const canvas = this.control("play").firstChild as HTMLCanvasElement;
    paint(canvas, picture, frames[beat % frames.length]);
  }

  private showShapes(): void {
    const { picture } = this.drawing;
    const { width, height, rows } = picture;
    const sizes = SIDES.map((side) => new Option(`${side} × ${side}`, `${side}`));
    const own = new Option(`${width} × ${height}`);
    const same = sizes.find(({ text }) => text === own.text);
    this.control("size").replaceChildren(...(same ? [] : [own]), ...sizes);
    (same ?? own).selected = true;
    const columns = columnsOf(picture);
    const cuts = (pixels: number, most: number) =>
      Array.from({ length: most }, (_, at) => at + 1).filter((count) => pixels % count === 0);
    this.control("cut").replaceChildren(
      ...cuts(width * columns, MOST_FRAMES).map((count) =>
        count === columns
          ? new Option(t("Frames: {count}", { count }), `${count}`, true, true)
          : new Option(t("Cut into {count}", { count }), `${count}`),
      ),
      ...cuts(height * rows, MOST_ROWS)
        .filter((count) => count !== rows && (height * rows) / count <= LONGEST_SIDE)
        .map((count) => new Option(t("Cut into rows: {count}", { count }), `${columns}×${count}`)),
    );
    this.control("row").replaceChildren(
      ...Array.from({ length: rows }, (_, number) => {
        // Translators: a row of a sheet of pictures. Rows count from 0, as they do in the code.
        return new Option(t("Row {number}", { number }), `${number}`);
      }),
    );
  }

  private showCode(): void {
    const { picture, index } = this.drawing;
    const file = JSON.stringify(this.name);
    const rows =
      picture.rows > 1 ? `, rows=${picture.rows}, row=${placeOf(picture, index).row}` : "";
    const sheet = `Sheet(${file}, frames=${columnsOf(picture)}${rows})`;
    const text = `Sprite(${picture.frames.length > 1 ? sheet : file})`;
    const [code, , status] = this.part("use").children;
    if (code.textContent === text) return;
    code.textContent = text;
    status.textContent = "";
  }

  private async copy(): Promise<void> {
    const [code, , status] = this.part("use").children;
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = t("Copied.");
    } catch {
      getSelection()?.selectAllChildren(code);
      status.textContent = t("The text is selected. Copy it with your browser's Copy command.");
    }
  }
}
