import { pictureType } from "../../files/pictures";
import type { Files } from "../../loader/format";
import { isTooLarge } from "../../page/picture-size";
import { dataUrl, toBytes } from "../../work/encoding";
import type { Look } from "./looks";

type Pen = CanvasRenderingContext2D;

/** Draws each character as the game does or, if it has no look, as a letter. */
export class Tileset {
  private pictures = new Map<string, HTMLImageElement>();
  /** Each character at the size that was last asked for. */
  private stamps = new Map<string, HTMLCanvasElement>();

  constructor(readonly looks = new Map<string, Look>()) {}

  /** A look whose picture can't be shown is left out. */
  static async load(looks: Map<string, Look>, files: Files): Promise<Tileset> {
    const tileset = new Tileset(new Map(looks));
    const wanted = [...looks.values()].filter(({ shape }) => shape === "picture");
    const names = new Set(wanted.map(({ content }) => content));
    await Promise.all([...names].map((name) => tileset.loadPicture(name, files)));
    for (const [character, { shape, content }] of looks) {
      if (shape === "picture" && !tileset.pictures.has(content)) tileset.looks.delete(character);
    }
    return tileset;
  }

  /** A square of `side` pixels. */
  stamp(character: string, side: number): HTMLCanvasElement {
    const known = this.stamps.get(character);
    if (known?.width === side) return known;
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = canvas.getContext("2d") as Pen;
    const look = this.looks.get(character);
    if (look) this.drawLook(pen, look, side);
    if (!look || this.isBorrowed(character)) drawLetter(pen, character, side);
    this.stamps.set(character, canvas);
    return canvas;
  }

  /** Whether an earlier character looks the same, as where a tree's tile has only the grass under it. */
  private isBorrowed(character: string): boolean {
    const own = JSON.stringify(this.looks.get(character));
    const [first] = [...this.looks].find(([, look]) => JSON.stringify(look) === own) ?? [];
    return first !== character;
  }

  private async loadPicture(name: string, files: Files): Promise<void> {
    const [type, content] = [pictureType(name), files.get(name)];
    if (!type || !content || isTooLarge(toBytes(content))) return;
    const image = new Image();
    // Not a blob: address, at which an SVG's scripts would have this page's origin.
    image.src = dataUrl(toBytes(content), type);
    await image.decode().then(
      () => this.pictures.set(name, image),
      () => {},
    );
  }

  private drawLook(pen: Pen, look: Look, side: number): void {
    const { shape, content, color, radius, columns, rows, column, row } = look;
    const picture = this.pictures.get(content);
    pen.fillStyle = color || "white";
    if (shape === "text") write(pen, content, side, `${side * 0.8}px system-ui, sans-serif`);
    else if (shape === "picture" && picture) {
      // The whole sheet is drawn, and the canvas crops it, since an SVG may have no pixels to cut by.
      pen.imageSmoothingEnabled = picture.naturalWidth > side * columns || /\.svg$/i.test(content);
      pen.drawImage(picture, -column * side, -row * side, columns * side, rows * side);
    } else {
      pen.roundRect(0, 0, side, side, side * (shape === "disc" ? 0.5 : Math.min(radius, 0.5)));
      pen.fill();
    }
  }
}

function write(pen: Pen, text: string, side: number, font: string): void {
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, side / 2, side * 0.55, side);
}

/** Each has a colour of its own, so that a map with no looks still shows its shape. */
function drawLetter(pen: Pen, character: string, side: number): void {
  if (character === " ") return;
  pen.beginPath();
  if (character === ".") {
    pen.fillStyle = "rgb(140 135 170 / 60%)";
    pen.arc(side / 2, side / 2, side / 20, 0, 2 * Math.PI);
    return void pen.fill();
  }
  pen.fillStyle = `hsl(${((character.codePointAt(0) ?? 0) * 137) % 360} 45% 30%)`;
  pen.roundRect(side * 0.1, side * 0.1, side * 0.8, side * 0.8, side * 0.2);
  pen.fill();
  pen.fillStyle = "white";
  write(pen, character, side, `bold ${side * 0.62}px ui-monospace, monospace`);
}
