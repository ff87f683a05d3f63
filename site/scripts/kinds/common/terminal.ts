// Lines of text with a cursor in them, as a terminal keeps them.

import { make } from "../../player/make";
import { Ink } from "./styles";

const MOST_LINES = 1000;
const LONGEST_LINE = 4000; // a longer one goes on in the next
const ESCAPE = "\x1b";
// A control sequence, a string such as a window's title, and any other code. The first two lack their end.
const SEQUENCE = `${ESCAPE}\\[([0-?]*)[ -/]*`;
const STRING = `${ESCAPE}[\\]PX^_][^\x07${ESCAPE}\n]*`;
const OTHER = `${ESCAPE}([ -/]*[0-~])`;
const TOKEN = new RegExp(`${SEQUENCE}([@-~])|${STRING}(?:\x07|${ESCAPE}\\\\)|${OTHER}|[^]`, "gu");
const UNFINISHED = new RegExp(`(${SEQUENCE}|${STRING}${ESCAPE}?|${ESCAPE}[ -/]*)$`);
/** The short codes that mean the same as a control sequence. */
const SHORT: Record<string, [string, number]> = {
  7: ["s", 0],
  8: ["u", 0],
  c: ["J", 2],
  M: ["A", 1],
};

export class Line {
  element?: HTMLElement;
  isChanged = true;
  readonly characters: string[] = [];
  private readonly styles: string[] = [];

  put(column: number, character: string, style: string): void {
    while (this.characters.length < column) this.put(this.characters.length, " ", "");
    this.characters[column] = character;
    this.styles[column] = style;
    this.isChanged = true;
  }

  cut(column: number): void {
    this.characters.splice(column);
    this.styles.splice(column);
    this.isChanged = true;
  }

  blank(from: number, to: number): void {
    const end = Math.min(to, this.characters.length);
    for (let column = from; column < end; column++) this.put(column, " ", "");
  }

  /** One node for each stretch of a style. */
  nodes(): (Node | string)[] {
    const { characters, styles } = this;
    const nodes = [];
    for (let start = 0, end = 1; start < characters.length; end++) {
      if (styles[end] === styles[start]) continue;
      const text = characters.slice(start, end).join("");
      const span = styles[start] ? make("span", {}, text) : undefined;
      if (span) span.style.cssText = styles[start];
      nodes.push(span ?? text);
      start = end;
    }
    return nodes;
  }
}

export class Terminal {
  lines = [new Line()];
  private row = 0;
  private column = 0;
  private saved: [row: number, column: number] = [0, 0];
  private readonly ink = new Ink();
  /** The start of a code: a slow printer writes one a character at a time. */
  private held = "";

  write(more: string): void {
    const text = this.held + more;
    this.held = text.slice(-LONGEST_LINE).match(UNFINISHED)?.[0] ?? "";
    const whole = text.slice(0, text.length - this.held.length);
    for (const [token, numbers, letter, short] of whole.matchAll(TOKEN)) {
      if (letter) {
        // One that starts with a sign is private to some terminals, and shows nothing.
        if (!/^[<-?]/.test(numbers)) this.obey(letter, numbers.split(/[;:]/).map(Number));
      } else if (short in SHORT) this.obey(SHORT[short][0], [SHORT[short][1]]);
      else if (token === "\n") this.moveTo(this.row + 1, 0);
      else if (token === "\r") this.column = 0;
      else if (token === "\b") this.moveTo(this.row, this.column - 1);
      else if (token === "\t")
        do this.put(" ");
        while (this.column % 8);
      else if (token >= " ") this.put(token);
    }
    const extra = this.lines.splice(0, Math.max(0, this.lines.length - MOST_LINES)).length;
    this.saved[0] -= extra;
    this.moveTo(this.row - extra, this.column);
  }

  private put(character: string): void {
    if (this.column >= LONGEST_LINE) this.moveTo(this.row + 1, 0);
    this.lines[this.row].put(this.column++, character, this.ink.css);
  }

  private moveTo(row: number, column: number): void {
    this.row = Math.max(0, Math.min(row, this.lines.length + MOST_LINES));
    this.column = Math.max(0, Math.min(column, LONGEST_LINE));
    while (this.lines.length <= this.row) this.lines.push(new Line());
  }

  private obey(letter: string, numbers: number[]): void {
    const { row, column } = this;
    const [first = 0, second = 0] = numbers;
    const count = first || 1;
    const moves: Record<string, [number, number]> = {
      A: [row - count, column],
      B: [row + count, column],
      C: [row, column + count],
      D: [row, column - count],
      E: [row + count, 0],
      F: [row - count, 0],
      G: [row, count - 1],
      H: [count - 1, (second || 1) - 1],
      f: [count - 1, (second || 1) - 1],
      d: [count - 1, column],
      u: this.saved,
    };
    if (letter in moves) this.moveTo(...moves[letter]);
    else if (letter === "m") this.ink.change(numbers);
    else if (letter === "s") this.saved = [row, column];
    else if (letter === "X") this.lines[row].blank(column, column + count);
    else if (letter === "K" && first === 1) this.lines[row].blank(0, column + 1);
    else if (letter === "K") this.lines[row].cut(first ? 0 : column);
    else if (letter === "J" && first) {
      this.lines = [];
      this.moveTo(0, 0);
    } else if (letter === "J") {
      this.lines.length = row + 1;
      this.lines[row].cut(column);
    }
  }
}
