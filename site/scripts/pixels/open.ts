import { Failure } from "../errors/failure";
import { t } from "../page/t";
import type { Bytes } from "../work/encoding";
import { Drawing } from "./drawing";
import {
  canEdit,
  fittingCount,
  MOST_FRAMES,
  MOST_ROWS,
  type Opening,
  type OpenPixels,
} from "./index";
import { FIRST_COLOR } from "./palette";
import { blank, type Picture } from "./picture";
import { type Png, readPng, writePng } from "./png";
import { columnsOf, cut, joined } from "./sheet";
import { View } from "./view";

const NEW_SIDE = 16; // px

function read(name: string, bytes: Bytes, rows?: number): Png {
  try {
    if (canEdit(bytes, rows)) return readPng(bytes);
  } catch {
    throw new Failure(t("{name} is damaged, so it can't be drawn on.", { name }));
  }
  throw new Failure(t("Only a small, still PNG picture can be drawn on."));
}

function framed(png: Png, { frames, rows }: Opening): Picture {
  const { width, height, pixels } = png;
  return cut(
    { width, height, frames: [pixels], rows: 1 },
    fittingCount(width, MOST_FRAMES, [png.frames, frames]),
    fittingCount(height, MOST_ROWS, [png.rows, rows]),
  );
}

export const openPixels: OpenPixels = (parent, opening) => {
  const { name, bytes, onChange } = opening;
  const png = bytes && read(name, bytes, opening.rows);
  const first = png ? framed(png, opening) : blank(NEW_SIDE);

  function save(picture: Picture): Bytes {
    if (bytes && picture === first) return bytes;
    const {
      width,
      height,
      frames: [pixels],
    } = joined(picture);
    const profile = png?.profile ?? [];
    return writePng({
      width,
      height,
      pixels,
      frames: columnsOf(picture),
      rows: picture.rows,
      profile,
    });
  }

  const drawing: Drawing = new Drawing(first, FIRST_COLOR, () => onChange(save(drawing.picture)));
  const view = new View(drawing, name);
  parent.append(view.element);
  return {
    get bytes() {
      return save(drawing.picture);
    },
    get frames() {
      return columnsOf(drawing.picture);
    },
    get rows() {
      return drawing.picture.rows;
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
