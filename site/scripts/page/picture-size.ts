// A decoded picture takes four bytes a pixel, however small its file is. So a page reads the size
// from the file's header before it lets the browser decode it.

import { imageDimensionsFromData } from "image-dimensions";
import { Failure } from "../errors/failure";
import { t } from "./t";

/** pygames/engine/media/picture_size.py has the same limit for programs. */
const MOST_PIXELS = 25_000_000;

/** The one format that browsers show and the library doesn't read. */
function bmpSize(bytes: Uint8Array) {
  if (bytes.length < 26 || String.fromCharCode(bytes[0], bytes[1]) !== "BM") return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return bytes[14] === 12 // the length of the oldest header
    ? { width: header.getUint16(18, true), height: header.getUint16(20, true) }
    : { width: header.getInt32(18, true), height: Math.abs(header.getInt32(22, true)) };
}

function sizeOf(bytes: Uint8Array) {
  return imageDimensionsFromData(bytes) ?? bmpSize(bytes) ?? { width: 0, height: 0 };
}

export function isTooLarge(bytes: Uint8Array): boolean {
  const { width, height } = sizeOf(bytes);
  return width * height > MOST_PIXELS;
}

/** Throws a Failure if the file is a picture that is too large. */
export function checkPicture(name: string, bytes: Uint8Array): void {
  if (!isTooLarge(bytes)) return;
  const { width, height } = sizeOf(bytes);
  throw new Failure(
    t("The picture “{name}” is too large: {width} × {height} pixels.", { name, width, height }),
    t("Scale it down to 25 million pixels or fewer, such as 5000 × 5000."),
  );
}
