// The grid of a tune: a column for each beat, a row for each key, and a last row for holds.

import { t } from "../../page/t";
import { setVariables } from "../../pixels/controls";
import { make } from "../../player/make";
import { range } from "./controls";
import { HOLD, isBlackKey, isWord, type Note, nameOf, notesOf } from "./notes";

const [LOWEST, HIGHEST] = [2 * 12, 7 * 12]; // C2 and C7
const FIRST_KEY = 4 * 12 + 7; // G4
const ARROWS: Record<string, [beats: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Shown {
  voices: string[][];
  /** The one that is being changed. */
  voice: number;
  beats: number;
  bar: number;
  hasBlackKeys: boolean;
}

export class Roll {
  readonly element = make("div", { class: "roll", role: "application", tabindex: "0" });
  /** Tells a screen reader where the cursor is. */
  readonly status = make("p", { class: "visually-hidden", role: "status" });
  private names = make("div", { class: "roll-names", "aria-hidden": "true" });
  private cells = make("div", { class: "roll-cells" });
  private notes = make("div");
  private words = make("div", { class: "roll-words", "aria-hidden": "true" });
  private mark = make("i", { class: "roll-cursor" });
  private playhead = make("i", { class: "roll-playhead", hidden: "" });
  /** From the top down. */
  private keys: number[] = [];
  private cursor = { beat: 0, key: FIRST_KEY };
  private shown?: Shown;

  constructor(
    private onNote: (beat: number, key: number) => void,
    private onHold: (beat: number) => void,
  ) {
    const { element, cells, words } = this;
    element.translate = false;
    element.setAttribute(
      "aria-label",
      t("The notes. Arrow keys move, Space adds or removes a note, and Enter holds the last one."),
    );
    cells.append(this.notes, this.mark, this.playhead);
    const corner = make("b", { class: "roll-corner", "aria-hidden": "true" }, HOLD);
    element.append(this.names, cells, corner, words);
    cells.onclick = (event) => {
      const { top, height } = cells.getBoundingClientRect();
      const key = this.keys[Math.floor(((event.clientY - top) / height) * this.keys.length)];
      if (key === undefined) return;
      this.cursor = { beat: this.beatAt(event), key };
      onNote(this.cursor.beat, key);
    };
    words.onclick = (event) => onHold(this.beatAt(event));
    element.onkeydown = (event) => this.hear(event);
  }

  show(shown: Shown): void {
    const { voices, voice, beats, bar, hasBlackKeys } = shown;
    const lines = voices.map(notesOf);
    // A black key that is in the tune always has its row, and keeps it while the tool is open.
    const used = new Set(lines.flat().map(({ key }) => key));
    if (hasBlackKeys === this.shown?.hasBlackKeys) for (const key of this.keys) used.add(key);
    const isRowsChanged = hasBlackKeys !== this.shown?.hasBlackKeys;
    this.shown = shown;
    this.keys = range(Math.min(LOWEST, ...used), Math.max(HIGHEST, ...used))
      .filter((key) => hasBlackKeys || !isBlackKey(key) || used.has(key))
      .reverse();
    setVariables(this.element, { beats, bar: Math.min(bar, beats), keys: this.keys.length });
    this.names.replaceChildren(
      ...this.keys.map((key) => {
        const look = isBlackKey(key) ? "black" : key % 12 ? "" : "octave";
        return make("span", { class: look }, nameOf(key));
      }),
    );
    this.notes.replaceChildren(
      ...lines.flatMap((notes, at) => notes.map((note) => this.block(note, at === voice))),
    );
    this.words.replaceChildren(
      ...Array.from({ length: beats }, (_, beat) => {
        const word = voices[voice]?.[beat] ?? "";
        return make("span", { class: !word || isWord(word) ? "" : "unknown" }, word);
      }),
    );
    this.moveBy(0, 0);
    if (isRowsChanged) this.centre();
  }

  /** Scrolls to the first note of the voice. */
  centre(): void {
    const [first] = notesOf(this.shown?.voices[this.shown.voice] ?? []);
    this.cursor.key = first?.key ?? FIRST_KEY;
    this.moveBy(0, 0);
    const { element, mark } = this;
    const row = this.cells.offsetHeight / this.keys.length;
    element.scrollTop = mark.offsetTop + row - element.clientHeight / 2;
  }

  /** `progress` is from 0 to 1, or none while the tune is not playing. */
  showProgress(progress?: number): void {
    this.playhead.hidden = progress === undefined;
    this.playhead.style.left = `${100 * (progress ?? 0)}%`;
  }

  private block({ beat, beats, key }: Note, isOwn: boolean): HTMLElement {
    const block = make("i", { class: isOwn ? "roll-note" : "roll-note other" });
    setVariables(block, { x: beat, y: this.keys.indexOf(key), long: beats });
    return block;
  }

  private beatAt({ clientX }: MouseEvent): number {
    const { left, width } = this.cells.getBoundingClientRect();
    const beats = this.shown?.beats ?? 1;
    return Math.max(0, Math.min(Math.floor(((clientX - left) / width) * beats), beats - 1));
  }

  private moveBy(beats: number, rows: number): void {
    const { cursor, keys } = this;
    const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
    const y = within(keys.findIndex((key) => key <= cursor.key) + rows, keys.length);
    this.cursor = { beat: within(cursor.beat + beats, this.shown?.beats ?? 1), key: keys[y] };
    setVariables(this.mark, { x: this.cursor.beat, y });
  }

  private hear(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || !(arrow || [" ", "Enter"].includes(event.key))) return;
    event.preventDefault();
    if (arrow) this.moveBy(...arrow);
    else if (event.repeat) return;
    else if (event.key === " ") this.onNote(this.cursor.beat, this.cursor.key);
    else this.onHold(this.cursor.beat);
    this.mark.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { beat, key } = this.cursor;
    this.status.textContent = t("{note}, beat {number}, which has {word}", {
      note: nameOf(key),
      number: beat + 1,
      word: this.words.children[beat].textContent,
    });
  }
}
