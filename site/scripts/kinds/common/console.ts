// What a program prints and asks, in real DOM. pygames/kinds/common/seam.py declares it.

import { type Say, speaker } from "../../loader/text";
import type { Journal } from "../../player/journal";
import { find, make } from "../../player/make";
import type { Bridge } from "../../player/seam";
import { BusyNotice } from "./busy";
import css from "./console.css";
import { scopeOf } from "./lifetime";
import type { Button, ConsoleView } from "./seam";
import { Terminal } from "./terminal";

/** A cancelled question gives no line, and neither does the end of the input. */
export type Listener = (line?: string) => void;

const AT_THE_END = 40; // px: further up, the visitor is reading, and new lines must not move them

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

export class Console implements ConsoleView {
  private readonly terminal = new Terminal();
  private readonly t: Say;
  /** The finished lines, which a screen reader reads as they come. */
  private readonly log = make("div", { role: "log" });
  private readonly prompt = make("span");
  /** It stays in the page between questions, or a phone's keyboard would go and come. */
  private readonly field = make("input", {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
    dir: "auto",
  });
  /** Cancel for a dialog, or End input. */
  private readonly button = make("button", { type: "button", hidden: "" });
  private readonly busy: BusyNotice;
  private readonly element: HTMLElement;
  private readonly leaving: AbortController;
  private readonly typedAhead: (string | undefined)[];
  private ending?: HTMLElement;
  private isAsking = false;
  private canCancel = false;

  constructor(
    private readonly bridge: Bridge,
    private readonly fills: boolean,
    private readonly onLine: Listener,
  ) {
    const t = speaker(bridge.element);
    this.t = t;
    this.leaving = scopeOf(bridge, () => this.detach());
    this.typedAhead = (bridge.journal as Journal).typedAhead.splice(0);
    this.busy = new BusyNotice(bridge, t);
    this.field.placeholder = t("Type here");
    this.field.hidden = true;
    this.element = make(
      "div",
      {
        class: "console",
        role: "group",
        "aria-label": t("Console"),
        tabindex: "0",
        translate: "no",
      },
      this.log,
      make("div", { class: "entry", dir: "auto" }, this.prompt, this.field, this.button),
    );
    this.element.hidden = !fills;
    this.element.classList.toggle("fills", fills);
    const shadow = bridge.root.getRootNode() as ShadowRoot;
    if (!shadow.adoptedStyleSheets.includes(sheet)) {
      shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
    }
    bridge.root.classList.add("script");
    bridge.view.after(this.element);
    if (fills) bridge.view.tabIndex = -1;
    this.listen();
  }

  private listen(): void {
    const { field, element, bridge } = this;
    const { signal } = this.leaving;
    field.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.isAsking && this.canCancel) this.answer();
      // On a layout with no Latin letters, the key is known by its place.
      const isD = /^[a-z]$/i.test(event.key) ? /d/i.test(event.key) : event.code === "KeyD";
      const isEnd = isD && event.ctrlKey && !event.altKey;
      if (!isEnd && (event.key !== "Enter" || event.isComposing)) return;
      event.preventDefault();
      if (event.repeat) return;
      if (isEnd) return this.endInput();
      if (this.isAsking || field.value) this.send(field.value);
      field.value = "";
    });
    field.addEventListener("paste", (event) =>
      this.insertLines(event, event.clipboardData?.getData("text/plain")),
    );
    // A phone's keyboard pastes from its own clipboard with no paste event.
    field.addEventListener("beforeinput", (event) => this.insertLines(event, event.data));
    this.button.addEventListener("click", () => (this.canCancel ? this.answer() : this.endInput()));
    element.addEventListener("click", () => {
      if (!`${getSelection()}`) field.focus({ preventScroll: true });
    });
    // The player gives the focus to its view, also after a pause.
    const pass = ({ relatedTarget }: FocusEvent) => {
      if (!element.contains(relatedTarget as Node)) this.takeFocus();
    };
    bridge.view.addEventListener("focus", pass, { signal });
  }

  private takeFocus(): void {
    const isWanted = this.isAsking || (this.fills && !this.field.hidden);
    const isPlaying = this.bridge.root.dataset.state !== "paused";
    if (isWanted && isPlaying) this.field.focus({ preventScroll: true });
  }

  private get hasFocus(): boolean {
    return this.bridge.root.matches(":focus-within");
  }

  private get isFollowing(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    return scrollHeight - scrollTop - clientHeight < AT_THE_END;
  }

  write(text: string): void {
    const { element, log, terminal } = this;
    const isFollowing = this.isFollowing;
    // An editor shows what is printed in a pane of its own.
    if (!this.bridge.element.hasAttribute("editor")) element.hidden = false;
    terminal.write(text);
    const finished = terminal.lines.slice(0, -1).map((line) => {
      line.element ??= make("div", { dir: "auto" });
      if (line.isChanged) line.element.replaceChildren(...line.nodes());
      line.isChanged = false;
      return line.element;
    });
    // Lines that stay are left in place, so that a screen reader hears only the new ones.
    const kept = new Set<Element>(finished);
    for (const child of [...log.children]) if (!kept.has(child)) child.remove();
    log.append(...finished.filter((line) => !line.parentNode));
    this.prompt.replaceChildren(...(terminal.lines.at(-1)?.nodes() ?? []));
    if (isFollowing) element.scrollTop = element.scrollHeight;
  }

  ask(isSecret: boolean, button: Button): void {
    const { field, element } = this;
    const question = this.prompt.textContent?.trim() ?? "";
    this.isAsking = true;
    element.hidden = field.hidden = false;
    element.classList.add("asking");
    field.type = isSecret ? "password" : "text";
    field.setAttribute("aria-label", question || this.t("Your answer"));
    this.canCancel = button === "cancel";
    this.button.textContent = this.canCancel ? this.t("Cancel") : this.t("End input");
    this.button.hidden = !button;
    // A field that keeps the focus is not read out again.
    if (field.matches(":focus")) find(this.bridge.root, "live").textContent = question;
    if (this.hasFocus) this.takeFocus();
    element.scrollTop = element.scrollHeight;
    if (this.typedAhead.length) this.answer(this.typedAhead.shift());
  }

  /** A line waits for the next question, if there is none now. */
  private send(line?: string): void {
    if (this.isAsking) this.answer(line);
    else this.typedAhead.push(line);
  }

  /** What is in the field is the last line. */
  private endInput(): void {
    const { value } = this.field;
    this.field.value = "";
    if (value) this.send(value);
    this.send();
  }

  /** A field would join the lines of a pasted text. Each whole one is sent, as in a terminal. */
  private insertLines(event: Event, text?: string | null): void {
    if (!text || !/[\r\n]/.test(text)) return;
    event.preventDefault();
    const { field } = this;
    const before = field.value.slice(0, field.selectionStart ?? 0);
    const after = field.value.slice(field.selectionEnd ?? 0);
    const lines = (before + text).split(/\r\n?|\n/);
    field.value = lines.pop() + after;
    for (const line of lines) this.send(line);
  }

  showBusy(file: string, line: number, hint: string): void {
    const { element } = this;
    const isFollowing = this.isFollowing;
    if (line) this.busy.show(file, line, hint);
    else this.busy.remove();
    if (isFollowing) element.scrollTop = element.scrollHeight;
  }

  /** A picture of the program shows this, since an answer may be the student's name. */
  private keepOpening(): void {
    if (this.element.querySelector("template")) return;
    const opening = this.element.appendChild(make("template"));
    opening.content.append(this.log.cloneNode(true), this.prompt.cloneNode(true));
  }

  private answer(line?: string): void {
    this.keepOpening();
    this.isAsking = false;
    // A window's keys are its own again, once the program has had time to ask something more.
    if (!this.fills) setTimeout(() => this.isAsking || this.giveUpFocus(), 100);
    if (this.button.matches(":focus")) this.field.focus({ preventScroll: true });
    this.element.classList.remove("asking");
    this.button.hidden = true;
    this.onLine(line);
  }

  private giveUpFocus(): void {
    // Before the field is hidden, or the program would take it that the visitor had left.
    if (this.field.matches(":focus")) this.bridge.view.focus({ preventScroll: true });
    this.field.hidden = true;
    this.field.value = "";
  }

  hangUp(): void {
    this.isAsking = false;
    this.element.classList.remove("asking");
    this.giveUpFocus();
    this.button.hidden = true;
  }

  finish(): void {
    const { element, root } = this.bridge;
    const again = make("button", { type: "button" }, this.t("Run again"));
    again.addEventListener("click", () => {
      element.focus();
      // An editor takes this, to run the code as it is now.
      const isOurs = element.dispatchEvent(new Event("retry", { cancelable: true, bubbles: true }));
      if (isOurs) (element as HTMLElement & { restart(): void }).restart();
    });
    this.ending = make("div", { class: "ending" }, again);
    find(root, "bar").prepend(this.ending);
  }

  remove(): void {
    this.leaving.abort();
  }

  private detach(): void {
    const { root, view } = this.bridge;
    const journal = this.bridge.journal as Journal;
    if (journal.hasMissed || journal.canResume) journal.typedAhead = this.typedAhead;
    if (this.element.matches(":focus-within")) view.focus({ preventScroll: true });
    this.element.remove();
    this.busy.remove();
    this.ending?.remove();
    root.classList.remove("script");
    view.tabIndex = 0;
  }
}
