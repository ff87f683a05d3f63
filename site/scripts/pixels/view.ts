// The editor's controls: it makes them, and keeps them in step with the drawing.

import { t } from "../page/t";
import { find, label, make } from "../player/make";
import type { Drawing, Tool } from "./drawing";
import { LONGEST_SIDE, MOST_FRAMES } from "./index";
import { listenForStrokes } from "./input";
import { palette } from "./palette";
import { countDrawn, cssColor, cut, type Picture, paint, resized } from "./picture";
import html from "./pixels.html";

const TOOLS: Tool[] = ["pencil", "fill", "erase", "pick"];
const SIDES = [8, 16, 24, 32, 48, 64];
const FPS = 8; // as a Sheet plays by default
const FINEST_GRID = 48; // px of the picture: with more, the lines would hide it

const labels = () => ({
  pencil: t("Pencil"),
  fill: t("Fill"),
  erase: t("Erase"),
  pick: t("Pick a colour from the picture"),
  mirror: t("Mirror: draw on both sides"),
  undo: t("Undo"),
  redo: t("Redo"),
  mix: t("Another colour"),
  play: t("Play the frames"),
  add: t("Add a frame"),
  remove: t("Delete this frame"),
  size: t("Size"),
  cut: t("Cut into frames"),
  copy: t("Copy the code"),
});

const setPressed = (button: Element, isOn: boolean) =>
  button.setAttribute("aria-pressed", `${isOn}`);

export class View {
  readonly element: HTMLElement;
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
    this.addColors();
    this.listen();
    this.show();
  }

  close(): void {
    clearInterval(this.timer);
    this.element.remove();
  }

  show(): void {
    const { picture, index, frame, tool, color, isMirrored, past, future } = this.drawing;
    const { width, height, frames } = picture;
    const variables = { columns: width, rows: height, color: cssColor(color) };
    for (const [name, value] of Object.entries(variables)) {
      this.element.style.setProperty(`--${name}`, String(value));
    }
    paint(this.part("now"), picture, frame);
    paint(this.part("before"), picture, frames[index - 1]);
    this.part("surface").classList.toggle("ruled", Math.max(width, height) <= FINEST_GRID);
    this.part("surface").classList.toggle("mirrored", isMirrored);
    for (const each of TOOLS) setPressed(this.control(each), each === tool);
    for (const [each, swatch] of this.swatches) setPressed(swatch, each === color);
    setPressed(this.control("mirror"), isMirrored);
    setPressed(this.control("play"), this.isPlaying);
    this.part("mix").classList.toggle("chosen", !this.swatches.has(color));
    this.control("mix").value = cssColor(color).slice(0, 7);
    const isUseless = {
      undo: !past.length,
      redo: !future.length,
      add: frames.length >= MOST_FRAMES || width > LONGEST_SIDE,
      remove: frames.length === 1,
    };
    // Not `disabled`, which would drop the keyboard's focus.
    for (const [name, is] of Object.entries(isUseless)) {
      this.control(name).setAttribute("aria-disabled", String(is));
    }
    this.showFrames();
    this.showPreview(this.isPlaying ? this.beat : index);
    this.showCode();
    if (picture !== this.shown) this.showShapes();
    this.shown = picture;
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

  private choose(color: number): void {
    this.drawing.color = color;
    if (this.drawing.tool !== "fill") this.drawing.tool = "pencil";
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
      swatch.onclick = () => this.act(() => this.choose(color));
      this.swatches.set(color, swatch);
      this.part("mix").before(swatch);
    }
  }

  private listen(): void {
    const { drawing } = this;
    const clicks = {
      ...Object.fromEntries(TOOLS.map((tool) => [tool, () => Object.assign(drawing, { tool })])),
      mirror: () => Object.assign(drawing, { isMirrored: !drawing.isMirrored }),
      play: () => Object.assign(this, { isPlaying: !this.isPlaying }),
      undo: () => drawing.undo(),
      redo: () => drawing.redo(),
      add: () => drawing.addFrame(),
      remove: () => drawing.removeFrame(),
      copy: () => this.copy(),
    };
    for (const [name, action] of Object.entries(clicks)) {
      const button = this.control(name);
      button.onclick = () => {
        if (button.getAttribute("aria-disabled") !== "true") this.act(action);
      };
    }
    const inputs = {
      mix: (value: string) => this.choose(Number.parseInt(`${value.slice(1)}ff`, 16)),
      size: (value: string) => this.resize(Number(value)),
      cut: (value: string) => drawing.change(cut(drawing.picture, Number(value))),
    };
    for (const [name, action] of Object.entries(inputs)) {
      this.control(name).oninput = () => this.act(() => action(this.control(name).value));
    }
    this.element.onkeydown = (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      // On a layout with no Latin letters, the key's place stands for its letter.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
      if (letter !== "Z" && letter !== "Y") return;
      event.preventDefault();
      this.act(letter === "Y" || event.shiftKey ? clicks.redo : clicks.undo);
    };
  }

  private showFrames(): void {
    const { picture, index: chosen } = this.drawing;
    const strip = this.part("frames");
    while (strip.children.length > picture.frames.length) strip.lastChild?.remove();
    picture.frames.forEach((frame, index) => {
      const button = (strip.children[index] as HTMLElement) ?? strip.appendChild(this.thumb(index));
      paint(button.firstChild as HTMLCanvasElement, picture, frame);
      const isNewlyChosen = index === chosen && button.getAttribute("aria-pressed") !== "true";
      if (isNewlyChosen) strip.scrollLeft = button.offsetLeft - strip.clientWidth / 3;
      setPressed(button, index === chosen);
    });
  }

  private thumb(index: number): HTMLElement {
    const button = make("button", { type: "button" }, make("canvas"));
    label(button, t("Frame {number}", { number: index + 1 }));
    button.onclick = () => this.act(() => Object.assign(this.drawing, { index }));
    return button;
  }

  private showPreview(beat: number): void {
    const { picture } = this.drawing;
    const canvas = this.control("play").firstChild as HTMLCanvasElement;
    paint(canvas, picture, picture.frames[beat % picture.frames.length]);
  }

  private showShapes(): void {
    const { width, height, frames } = this.drawing.picture;
    const sizes = SIDES.map((side) => new Option(`${side} × ${side}`, `${side}`));
    const own = new Option(`${width} × ${height}`);
    const same = sizes.find(({ text }) => text === own.text);
    this.control("size").replaceChildren(...(same ? [] : [own]), ...sizes);
    (same ?? own).selected = true;
    const counts = Array.from({ length: MOST_FRAMES }, (_, index) => index + 1);
    this.control("cut").replaceChildren(
      ...counts
        .filter((count) => (width * frames.length) % count === 0)
        .map((count) =>
          count === frames.length
            ? new Option(t("Frames: {count}", { count }), `${count}`, true, true)
            : new Option(t("Cut into {count}", { count }), `${count}`),
        ),
    );
  }

  private showCode(): void {
    const count = this.drawing.picture.frames.length;
    const file = JSON.stringify(this.name);
    const text = `Sprite(${count > 1 ? `Sheet(${file}, frames=${count})` : file})`;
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
