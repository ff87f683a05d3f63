// Rules for the stage's elements, which are in the light DOM. Chromium restyles a sprite at each move,
// three times more slowly if it has a font of its own inline, or any `transition` at all.

import css from "./light.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** For a page that is hidden, where nothing can be measured. */
const USUAL_BASELINE = 0.35;

const fonts = new Map<string, number>();
const holders = new WeakMap<HTMLElement, HTMLElement>();

export function adoptRules(player: HTMLElement): void {
  const page = player.getRootNode() as Document | ShadowRoot;
  if (page.adoptedStyleSheets?.includes(sheet) === false) {
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
  }
  // A host's `* { transition: all 1s }` would drag sprites behind their places.
  const probe = player.appendChild(document.createElement("span"));
  const hasTransition = /[1-9]/.test(getComputedStyle(probe).transitionDuration);
  player.toggleAttribute("data-no-transitions", hasTransition);
  probe.remove();
}

/** An empty `font` takes the rule away. */
export function setFont(element: HTMLElement, font: string): void {
  if (!font) {
    element.removeAttribute("data-font");
    return;
  }
  if (!fonts.has(font)) {
    fonts.set(font, fonts.size);
    sheet.insertRule(`pygames-player [data-sprite][data-font="${fonts.get(font)}"]{font:${font}}`);
  }
  element.dataset.font = `${fonts.get(font)}`;
}

/**
 * Words go in an element of their own. Bare in a flex box they would get an anonymous one, which
 * Chromium styles afresh at each move.
 */
export function setWords(element: HTMLElement, words: string): void {
  let holder = holders.get(element);
  if (!holder) {
    holder = document.createElement("pygames-words");
    holders.set(element, holder);
    element.prepend(holder);
  }
  holder.textContent = words;
}

/** It takes a callback, because a promise would make Python load its event loop. */
export function loadFont(
  family: string,
  file: Uint8Array<ArrayBuffer>,
  settled: (isLoaded: boolean) => void,
): FontFace {
  const face = new FontFace(family, file);
  document.fonts.add(face);
  face.load().then(
    () => settled(true),
    () => settled(false),
  );
  return face;
}

/**
 * How far under the middle of a line its letters stand, as a share of the line's height. A canvas
 * could tell this too, but not in Firefox 115.
 */
export function baseline(font: string): number {
  const line = document.body.appendChild(document.createElement("div"));
  const foot = line.appendChild(document.createElement("span"));
  line.style.cssText = `all: initial; position: fixed; font: ${font}`;
  foot.style.cssText = "all: unset; display: inline-block";
  const { top, height } = line.getBoundingClientRect();
  const share = (foot.getBoundingClientRect().top - top) / height - 0.5;
  line.remove();
  return height ? share : USUAL_BASELINE;
}
