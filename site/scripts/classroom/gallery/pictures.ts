// A small picture of each game.

import type { Files, Kind } from "../../loader/format";
import { isTooLarge } from "../../page/picture-size";
import { type Item, readAll } from "../../project/items";
import type { Downloads } from "../../sandbox/downloads";
import { bytesOf } from "../../work/encoding";
import { GameFrame } from "../game-frame";

const LONGEST_SIDE = 400; // px
const QUALITY = 0.75;
const POSE = 600; // ms of play before a picture is taken
const TURTLES_POSE = 3000;

const read = async (item: Item) => new Blob([...(await readAll([item])).values()]);

/** Drawn anew, so that it is small, is surely a picture, and carries no hidden notes. */
async function redrawn(source: Promise<Blob | undefined>): Promise<Blob | undefined> {
  const blob = await source.catch(() => {});
  if (!blob || isTooLarge(await bytesOf(blob))) return undefined;
  const picture = await createImageBitmap(blob).catch(() => {});
  if (!picture) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const pixels = new Uint32Array(
    context.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
  );
  if (pixels.every((pixel) => pixel === pixels[0])) return undefined; // a plain cover looks better
  return canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
}

/** Hand in saves a picture. A game that came another way is played for a moment, to take one. */
export class Photographer {
  private gameFrame: GameFrame;
  private hasFailed = false;

  constructor(place: HTMLElement, downloads: Downloads) {
    const fail = () => Object.assign(this, { hasFailed: true });
    this.gameFrame = new GameFrame(place, downloads, { onTrouble: fail, onFailure: fail });
  }

  async pictureOf(
    picture: Item | undefined,
    files: Files,
    kind: Kind,
    mayRun: boolean,
  ): Promise<Blob | undefined> {
    const own = picture && (await redrawn(read(picture)));
    return own ?? (mayRun ? redrawn(this.take(files, kind)) : undefined);
  }

  private async take(files: Files, kind: Kind): Promise<Blob | undefined> {
    this.hasFailed = false;
    const sandbox = await this.gameFrame.play("", files);
    const pose = kind === "turtle" ? TURTLES_POSE : POSE;
    await new Promise((resolve) => setTimeout(resolve, pose));
    const picture = await sandbox?.picture();
    this.gameFrame.close();
    return this.hasFailed ? undefined : picture;
  }
}
