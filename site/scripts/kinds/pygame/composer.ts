// Lets an input method, such as one for Japanese, type into a pygame program. An input method works
// only in a text field, so an invisible one holds the focus while the program wants text.

import type { Bridge } from "../../player/seam";
import { scopeOf } from "../common/lifetime";

const INVISIBLE = `position: absolute; left: 0; top: 50%; width: 1px; height: 1em; padding: 0;
  border: 0; font-size: 16px; opacity: 0; pointer-events: none`;

export class Composer {
  private readonly field = document.createElement("textarea");
  private readonly scope: AbortController;
  private readonly view: HTMLElement;

  /** `hear` gets the text so far while it is being composed, and then the finished text. */
  constructor(bridge: Bridge, hear: (text: string, isFinished: boolean) => void) {
    const { field } = this;
    const { view } = bridge;
    this.view = view;
    this.scope = scopeOf(bridge, () => this.setEnabled(false));
    field.className = "composer";
    field.inputMode = "none"; // a phone's keyboard is for the pad's own field
    field.style.cssText = INVISIBLE;
    field.setAttribute("aria-label", view.getAttribute("aria-label") ?? "");
    field.addEventListener("compositionupdate", ({ data }) => hear(data, false));
    field.addEventListener("compositionend", ({ data }) => {
      field.value = "";
      hear(data, true);
    });
    // An emoji picker or dictation inserts text with no key and no composition.
    field.addEventListener("input", (event) => {
      const { isComposing, inputType, data } = event as InputEvent;
      if (isComposing) return;
      field.value = "";
      if (inputType === "insertText" && data) hear(data, true);
    });
    view.addEventListener("focus", () => this.takeFocus(), { signal: this.scope.signal });
  }

  setEnabled(isEnabled: boolean): void {
    const { field, view } = this;
    if (isEnabled === field.isConnected) return;
    // The field replaces the view as a tab stop. With both, Shift+Tab could never leave.
    view.tabIndex = isEnabled ? -1 : 0;
    if (isEnabled) {
      view.append(field);
      if (view.matches(":focus")) this.takeFocus();
    } else {
      // Move the focus before removing the field, so that the game keeps getting keys.
      if (field.matches(":focus")) view.focus({ preventScroll: true });
      field.remove();
    }
  }

  /** Says where the input method shows its suggestions, in fractions of the window's size. */
  moveTo(x: number, y: number): void {
    Object.assign(this.field.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  }

  close(): void {
    this.scope.abort();
  }

  private takeFocus(): void {
    if (this.view.tabIndex < 0) this.field.focus({ preventScroll: true });
  }
}
