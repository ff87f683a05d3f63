// Pictures and sounds as a game should get them.

import { Failure } from "../errors/failure";
import { checkPicture } from "../page/picture-size";
import { t } from "../page/t";
import { type Bytes, bytesOf } from "../work/encoding";
import { fileName } from "../work/files";

const LONGEST_SIDE = 1024; // px, of a photo once it is scaled down
/** No camera's picture is longer than this for its width, and many a sheet of frames is. */
const LONGEST_SHAPE = 2.5;
const QUALITY = 0.85;

const TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
  bmp: "image/bmp",
  svg: "image/svg+xml",
};

const suffix = (name: string) => /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";

export const pictureType = (name: string) =>
  Object.hasOwn(TYPES, suffix(name)) ? TYPES[suffix(name)] : undefined;

export const isSound = (name: string) =>
  /\.(wav|mp3|ogg|oga|opus|m4a|aac|flac|web[am])$/i.test(name);

export const isFont = (name: string) => /\.(ttf|otf|woff2?)$/i.test(name);

export const isPicture = (file: File) => !!pictureType(file.name) || file.type.startsWith("image/");

/** Cameras write JPEG, or a type such as HEIC that not every browser can show. */
export const mayBePhoto = (file: File) =>
  isPicture(file) && (pictureType(file.name) ?? TYPES.jpg) === TYPES.jpg;

export interface Prepared {
  name: string;
  bytes: Bytes;
  /** A sentence about it, if it was scaled down. */
  scaling?: string;
}

/** Scales a photo down, unless `mayScale` is false. Any other picture keeps every pixel. */
export async function preparePicture(file: File, mayScale: boolean): Promise<Prepared> {
  const name = fileName(file.name);
  const type = pictureType(name);
  const original = await bytesOf(file);
  checkPicture(name, original);
  if (type === TYPES.svg) return { name, bytes: original };
  const picture = await createImageBitmap(file).catch(() => {
    throw new Failure(
      t("This browser can't read the picture {name}.", { name }),
      t("Save it as PNG or JPEG, and add it again."),
    );
  });
  const { width, height } = picture;
  const longer = Math.max(width, height);
  const isPhoto = mayBePhoto(file) && longer <= LONGEST_SHAPE * Math.min(width, height);
  const isScaled = mayScale && isPhoto && width * height > LONGEST_SIDE ** 2;
  if (type && !isScaled) {
    picture.close();
    return { name, bytes: original };
  }

  const scale = isScaled ? LONGEST_SIDE / longer : 1;
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const bytes = await bytesOf(await canvas.convertToBlob({ type: TYPES.jpg, quality: QUALITY }));
  const newName = type ? name : `${name.replace(/\.\w+$/, "")}.jpg`;
  const scaling = t("{name} was scaled down from {before} to {after}.", {
    name: newName,
    before: `${width} × ${height}`,
    after: `${canvas.width} × ${canvas.height}`,
  });
  return { name: newName, bytes, scaling: isScaled ? scaling : undefined };
}
