// A still picture of what a player shows. A page can't photograph itself, so the stage is copied
// into an SVG, which a canvas can draw.

import { posterOf } from "./poster";

const LONGEST_SIDE = 480; // px
const LARGEST = 1_000_000; // bytes
const MOST_ELEMENTS = 3000;
const TYPES = ["image/webp", "image/jpeg"];
const QUALITY = 0.8;
const LOOKS =
  /^(display|position|top|left|right|bottom|(m..-)?(width|height)|margin-|padding-|box-|border-|background-|color$|font-|line-height|letter-|text-|white-space|word-|overflow-|flex-|grid-|align-|justify-|.*-gap|order|transform|translate|rotate|scale|opacity|visibility|z-index|filter|image-rendering|object-|direction|vertical-align|paint-order|clip-path|mask-|mix-blend|list-style|fill|stroke|-webkit-text-stroke)/;

/** An SVG that is used as an image loads nothing but data: addresses. */
async function inlined(address: string): Promise<string> {
  const blob = await (await fetch(address)).blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });
}

function childrenOf(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  return [...(element.shadowRoot ?? element).childNodes];
}

function emptyCopy(element: Element): HTMLElement {
  const copy = document.createElement("div");
  if (element instanceof HTMLCanvasElement || element instanceof HTMLImageElement) {
    const src = "toDataURL" in element ? element.toDataURL() : element.src;
    return Object.assign(new Image(), { src });
  }
  if (element instanceof HTMLInputElement) copy.textContent = element.value;
  const isSpecial = element instanceof SVGElement || /^(BR|BUTTON)$/.test(element.tagName);
  return isSpecial ? (element.cloneNode() as HTMLElement) : copy;
}

/** The element as it looks, with no need of a style sheet or a shadow root. */
function flatten(top: Element): HTMLElement {
  const names = [...getComputedStyle(top)].filter((name) => LOOKS.test(name));
  let room = MOST_ELEMENTS;
  function copyOf(node: Node): Node | string {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    const style = getComputedStyle(node);
    if (style.display === "none" || room-- <= 0) return "";
    const copy = emptyCopy(node);
    copy.style.cssText = names.map((name) => `${name}:${style.getPropertyValue(name)}`).join(";");
    copy.append(...childrenOf(node).map(copyOf));
    // A copy can't be scrolled, so what is in it moves instead.
    if (node.scrollTop) {
      copy.style.overflow = "hidden";
      for (const child of copy.children) {
        (child as HTMLElement).style.translate = `0 ${-node.scrollTop}px`;
      }
    }
    return copy;
  }
  return copyOf(top) as HTMLElement;
}

async function asImage(subject: HTMLElement): Promise<HTMLImageElement | undefined> {
  const shown = subject.matches(".console") ? posterOf(subject) : subject;
  if (!shown) return undefined;
  const size = `width="${shown.offsetWidth}" height="${shown.offsetHeight}"`;
  const copy = flatten(shown);
  if (shown !== subject) shown.remove();
  Object.assign(copy.style, { position: "relative", inset: "0", margin: "0" });
  // XML has no way to write most control characters.
  let markup = new XMLSerializer().serializeToString(copy).replace(/[^\P{Cc}\t\n]/gu, "");
  for (const address of new Set(markup.match(/blob:[^"&)\s]*\/[\da-f-]{36}/g))) {
    markup = markup.replaceAll(address, await inlined(address).catch(() => ""));
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${markup}</foreignObject></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

/** Nothing, if the player shows nothing of a program or the browser won't draw it. */
export async function pictureOf(player: HTMLElement): Promise<Blob | undefined> {
  const subject = [".console.fills", ".stage"]
    .map((selector) => player.shadowRoot?.querySelector<HTMLElement>(selector))
    .find((each) => each?.offsetWidth && getComputedStyle(each).visibility === "visible");
  if (!subject) return undefined;
  try {
    const image = await asImage(subject);
    if (!image) return undefined;
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    const canvas = new OffscreenCanvas(
      Math.round(image.width * scale),
      Math.round(image.height * scale),
    );
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    for (const type of TYPES) {
      const picture = await canvas.convertToBlob({ type, quality: QUALITY });
      if (picture.type === type) return picture; // Safari writes no WebP
    }
  } catch {
    // Work is handed in with or without its picture.
  }
  return undefined;
}

/** The frame runs other people's code, which can send anything at all. */
export const cleanPicture = (value: unknown) =>
  value instanceof Blob && TYPES.includes(value.type) && value.size <= LARGEST ? value : undefined;
