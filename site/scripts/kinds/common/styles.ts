// A terminal's colours and emphasis, as CSS.

// Made to be read on the console's dark ground: black is a grey, and blue is a light one.
const TEXT = `8f8aa8 ff6b6b 5fdc8b ffd23f 74a9ff e38bff 56dbe4 e6e3f5
  a9a4c4 ff9494 8cf0ae ffe584 a3c6ff efb5ff 92f0f5 ffffff`.split(/\s+/);
const GROUND = `000000 b3261e 1b7a3d b58900 2450b8 8e2fa8 0f7c86 d8d5e6
  55506e e5484d 2fa85a e6b800 4c7ff0 bd5bd9 22aab5 ffffff`.split(/\s+/);
const EMPHASIS: Record<number, string> = {
  1: "font-weight:700",
  2: "opacity:.7",
  3: "font-style:italic",
  4: "text-decoration:underline",
  8: "visibility:hidden",
  9: "text-decoration:line-through",
};

function numbered(index: number, palette: string[]): string {
  if (index < 16) return `#${palette[index]}`;
  if (index > 231) return `rgb(${Array(3).fill(8 + (index - 232) * 10)})`;
  const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  return `rgb(${levels.map((level) => level && 55 + level * 40)})`;
}

export class Ink {
  css = "";
  private text = "";
  private ground = "";
  private readonly on = new Set<number>();

  /** Take the numbers of an "m" code. */
  change(codes: number[]): void {
    while (codes.length) {
      const code = codes.shift() ?? 0;
      const [tens, unit] = [Math.floor(code / 10), code % 10];
      if (code === 0) {
        this.text = this.ground = "";
        this.on.clear();
      } else if (tens === 0) this.on.add(code);
      else if (tens === 2) {
        this.on.delete(unit);
        if (unit === 2) this.on.delete(1);
      } else if (tens === 3 || tens === 9) this.text = this.color(code, codes, TEXT);
      else if (tens === 4 || tens === 10) this.ground = this.color(code, codes, GROUND);
    }
    let { text, ground } = this;
    if (this.on.has(7)) [text, ground] = [ground || "var(--ink)", text || "#fff"];
    else if (ground && text === `#${TEXT[0]}`) text = "#000";
    const rules = [text && `color:${text}`, ground && `background:${ground}`];
    this.css = [...rules, ...[...this.on].map((code) => EMPHASIS[code])].filter(Boolean).join(";");
  }

  private color(code: number, rest: number[], palette: string[]): string {
    const unit = code % 10;
    if (unit < 8) return numbered(unit + (code >= 90 ? 8 : 0), palette);
    if (unit === 9) return "";
    return rest.shift() === 5 ? numbered(rest.shift() ?? 0, palette) : `rgb(${rest.splice(0, 3)})`;
  }
}
