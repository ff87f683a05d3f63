// A log of a program's input, to restore it if Python must start again for a missing part.
// pygames/browser/kit/journal.py and pygames/kinds/common/journal.py write the entries.

import type { Tree } from "../storage/tree";
import type * as seam from "./seam";

/** Ten minutes of steps. Past this, a new run drops the earlier runs' entries. */
const LONGEST = 36_000;

export class Journal implements seam.Journal {
  saved = "";
  /** The game's files at the first entry. */
  files?: Tree;
  /** The lines that were typed or pasted before a script asked for them. */
  typedAhead: (string | undefined)[] = [];
  isNeeded = false;
  isUrgent = false;
  /** From a miss until the game is loaded again, what Python says may be wrong. */
  hasMissed = false;
  private entries: string[] = [];
  private isOwed = false;
  /** Since the last entry, and in all. */
  private idle = 0;
  private steps = 0;
  /** The lines that have been shown, and that this Python has printed. */
  private shown = 0;
  private printed = 0;

  private get isOpen(): boolean {
    return this.isNeeded && !this.hasMissed;
  }

  get canResume(): boolean {
    return this.entries.length > 0 && (this.hasMissed || this.isOwed);
  }

  clear(): void {
    this.entries = [];
    this.idle = this.steps = this.shown = this.printed = 0;
    this.hasMissed = this.isOwed = false;
    this.saved = "";
    this.files = undefined;
  }

  /** For another program, or none. */
  reset(): void {
    this.clear();
    this.typedAhead = [];
  }

  begin(entry: string, isAlone: boolean): void {
    if (!this.isOpen) return;
    if (isAlone || this.steps > LONGEST) this.clear();
    this.add(entry);
  }

  add(entry: string): void {
    if (!this.isOpen) return;
    this.entries.push(`[${this.idle},${entry}]`);
    this.idle = 0;
  }

  step(): void {
    if (!this.isOpen) return;
    this.idle++;
    this.steps++;
  }

  miss(): void {
    this.hasMissed = true;
  }

  /** Makes the next start replay every entry. */
  rewind(): void {
    this.hasMissed = false;
    this.isOwed = true;
    this.printed = 0;
  }

  take(): string {
    if (!this.isOwed) return "";
    this.isOwed = false;
    return `[${this.entries},[${this.idle},["end"]]]`;
  }

  /** Counts a printed line, and says whether the visitor has yet to see it. */
  isNewLine(): boolean {
    if (this.hasMissed || ++this.printed <= this.shown) return false;
    this.shown++;
    return true;
  }
}
