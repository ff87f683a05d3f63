// Numbered code to read, with comments under their lines. code-view.css has its look.

import { t } from "../page/t";
import { make } from "../player/make";
import type { LineComment } from "./feedback";
import { highlightedLines } from "./highlight";

export interface Hooks<Comment> {
  /** Makes each line pressable: by mouse or finger, or by the arrow keys and Enter. */
  onPress?(line: number): void;
  /** Draws one comment, in place of its plain text. */
  draw?(comment: Comment): HTMLElement;
}

export const drawComment = ({ text }: { text: string }) =>
  make("p", { class: "feedback-comment", dir: "auto" }, text);

export class CodeView<Comment extends LineComment = LineComment> {
  readonly element = make("div", { class: "code code-view", translate: "no" });
  private rows: HTMLElement[];
  private drawn = new Map<Comment, HTMLElement>();

  constructor(
    readonly file: string,
    text: string,
    private hooks: Hooks<Comment> = {},
  ) {
    this.rows = highlightedLines(file, text).map((code, at) => {
      const row = make("div", { class: "code-row" }, this.drawLine(code, at + 1));
      return this.element.appendChild(row);
    });
    this.element.style.setProperty("--digits", String(String(this.rows.length).length));
    if (hooks.onPress) this.wire(hooks.onPress);
  }

  /**
   * Shows those of `comments` that are on this file. One that is shown already, as the same object,
   * keeps its element, so a text field in it keeps its focus.
   */
  show(comments: Comment[]): void {
    const wanted = new Set(comments.filter(({ file }) => file === this.file));
    for (const [comment, element] of this.drawn) {
      if (wanted.has(comment)) continue;
      this.drawn.delete(comment);
      const row = element.parentElement;
      element.remove();
      row?.classList.toggle("commented", row.children.length > 1);
    }
    for (const comment of wanted) {
      if (this.drawn.has(comment)) continue;
      const content = (this.hooks.draw ?? drawComment)(comment);
      const element = make("div", { class: "code-comment", translate: "yes" }, content);
      this.drawn.set(comment, element);
      this.row(comment.line).append(element);
      this.row(comment.line).classList.add("commented");
    }
  }

  /** A line's element, with its comments. A line past the end counts as the last. */
  row(line: number): HTMLElement {
    return this.rows[Math.min(Math.max(line, 1), this.rows.length) - 1];
  }

  /** Gives the keyboard to a pressable line. */
  focus(line: number): void {
    this.button(line)?.focus();
  }

  private button(line: number) {
    return this.row(line).querySelector<HTMLElement>("button.code-number");
  }

  private drawLine(code: HTMLElement, line: number): HTMLElement {
    // The number is drawn by the style sheet, so that it is not copied with the code.
    const attributes = { class: "code-number", "data-line": String(line) };
    const number = this.hooks.onPress
      ? make("button", {
          ...attributes,
          type: "button",
          tabindex: line === 1 ? "0" : "-1",
          "aria-label": `${t("Comment on line {line}", { line })}: ${code.textContent?.trim()}`,
        })
      : make("span", attributes);
    return make("div", { class: "code-line" }, number, code);
  }

  private wire(onPress: (line: number) => void): void {
    const { element } = this;
    const lineAt = ({ target }: Event) =>
      Number(
        (target as Element).closest(".code-line")?.querySelector<HTMLElement>(".code-number")
          ?.dataset.line ?? 0,
      );
    element.classList.add("pressable");
    element.addEventListener("click", (event) => {
      const line = lineAt(event);
      const isNumber = event.target instanceof HTMLButtonElement;
      // A drag that selects some code ends in a click too, and a double click is one press.
      const isSelecting = !isNumber && getSelection()?.isCollapsed === false;
      if (line && !isSelecting && event.detail < 2) onPress(line);
    });
    // Only one line is a stop for Tab: the last that had the keyboard.
    let stop = this.button(1);
    element.addEventListener("focusin", (event) => {
      const line = lineAt(event);
      if (!line) return;
      stop?.setAttribute("tabindex", "-1");
      stop = this.button(line);
      stop?.setAttribute("tabindex", "0");
    });
    element.addEventListener("keydown", (event) => {
      const line = lineAt(event);
      const next = { ArrowUp: line - 1, ArrowDown: line + 1, Home: 1, End: Infinity }[event.key];
      if (!line || next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.focus(next);
    });
  }
}
