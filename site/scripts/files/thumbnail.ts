import { part, stamp } from "../editor/parts";
import { isTooLarge } from "../page/picture-size";
import { type Bytes, dataUrl } from "../work/encoding";
import { isSound, pictureType } from "./pictures";

const addresses = new WeakMap<Bytes, string>();

/** A copy of the template part `kind`, with the file's picture or an icon for it. */
export function stampFile(kind: string, name: string, content: string | Bytes): HTMLElement {
  const element = stamp(document, kind);
  const type = pictureType(name);
  const picture = part<HTMLImageElement>(element, "picture");
  if (type && typeof content !== "string" && !isTooLarge(content)) {
    // Not a blob: address, at which an SVG's scripts would have this page's origin.
    picture.src = addresses.get(content) ?? dataUrl(content, type);
    addresses.set(content, picture.src);
  } else picture.replaceWith(stamp(document, isSound(name) ? "sound-icon" : "text-icon"));
  return element;
}
