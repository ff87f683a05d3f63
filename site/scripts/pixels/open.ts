import { Failure } from "../errors/failure";
import { t } from "../page/t";
import type { Bytes } from "../work/encoding";
import { Drawing } from "./drawing";
import { canEdit, MOST_FRAMES, type OpenPixels } from "./index";
import { FIRST_COLOR } from "./palette";
import { blank, cut, joined, type Picture } from "./picture";
import { type Png, readPng, writePng } from "./png";
import { View } from "./view";

const NEW_SIDE = 16; // px

function read(name: string, bytes: Bytes): Png {
  try {
    if (canEdit(bytes)) return readPng(bytes);
  } catch {
    throw new Failure(t("{name} is damaged, so it can't be drawn on.", { name }));
  }
  throw new Failure(t("Only a small, still PNG picture can be drawn on."));
}

function framed({ width, height, pixels, frames }: Png, hint = 1): Picture {
  // Another program may have cropped the picture and kept our note.
  const fits = (count = 0) =>
    Number.isInteger(count) && count > 0 && count <= MOST_FRAMES && width % count === 0;
  return cut({ width, height, frames: [pixels] }, [frames, hint].find(fits) ?? 1);
}

export const openPixels: OpenPixels = (parent, { name, bytes, frames, onChange }) => {
  const png = bytes && read(name, bytes);
  const first = png ? framed(png, frames) : blank(NEW_SIDE);

  function save(picture: Picture): Bytes {
    if (bytes && picture === first) return bytes;
    const {
      width,
      height,
      frames: [pixels],
    } = joined(picture);
    const profile = png?.profile ?? [];
    return writePng({ width, height, pixels, frames: picture.frames.length, profile });
  }

  const drawing: Drawing = new Drawing(first, FIRST_COLOR, () => onChange(save(drawing.picture)));
  const view = new View(drawing, name);
  parent.append(view.element);
  return {
    get bytes() {
      return save(drawing.picture);
    },
    get frames() {
      return drawing.picture.frames.length;
    },
    rename(newName) {
      view.name = newName;
      view.show();
    },
    close() {
      drawing.release();
      view.close();
    },
  };
};
