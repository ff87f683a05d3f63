// A text program's first words, set large enough to be read in a small picture.

const SIZES = [56, 48, 42, 36, 32, 28]; // px, of which the largest that fits is used
const MOST_LINES = 9; // which fill the frame at the smallest size
const FRAME = `position:fixed;left:100%;top:0;box-sizing:border-box;width:480px;height:360px;
  border:solid transparent;border-width:18px 22px;overflow:hidden;display:flex;
  flex-direction:column;line-height:1.28;white-space:pre-wrap`;

/** What the console showed before the first answer, with one empty line between paragraphs. */
function linesOf(output: HTMLElement): HTMLElement[] {
  const from = output.querySelector("template")?.content ?? output;
  const all = [...from.querySelectorAll("[role=log] > div, [role=log] + span, .entry > span")];
  const hasText = (at: number) => !!all[at]?.textContent?.trim();
  const kept = all.filter((_, at) => hasText(at) || hasText(at - 1)).slice(0, MOST_LINES);
  const end = kept.findLastIndex(({ textContent }) => textContent?.trim()) + 1;
  return kept.slice(0, end).map((source) => {
    const line = Object.assign(document.createElement("div"), { dir: "auto" });
    line.append(...source.cloneNode(true).childNodes);
    line.style.cssText = "flex:none;min-height:1.28em";
    // A rule or a drawing would be jumbled if it went on in the next line.
    const signs = `${line.textContent}`.trim();
    const letters = signs.match(/[\p{L}\p{M}\p{N}]/gu) ?? [];
    if (letters.length < signs.length / 2) line.style.whiteSpace = "pre";
    return line;
  });
}

/** It is put beside the console, out of view, and the caller removes it. Nothing, with no words. */
export function posterOf(output: HTMLElement): HTMLElement | undefined {
  const lines = linesOf(output);
  if (!lines.length) return undefined;
  const poster = document.createElement("div");
  const { backgroundColor, color, fontFamily } = getComputedStyle(output);
  poster.style.cssText = FRAME;
  Object.assign(poster.style, { backgroundColor, color, fontFamily, fontWeight: "600" });
  poster.append(...lines);
  output.after(poster);
  const isTooLong = (line: HTMLElement) => line.offsetTop + line.offsetHeight > poster.clientHeight;
  const isTooWide = (line: HTMLElement) => line.scrollWidth > line.clientWidth;
  const fits = SIZES.some((size) => {
    poster.style.fontSize = `${size}px`;
    return !lines.some((line) => isTooLong(line) || isTooWide(line));
  });
  if (!fits) poster.style.overflowWrap = "anywhere";
  if (!lines.some(isTooLong)) poster.style.justifyContent = "center";
  return poster;
}
