// The box in which a game says and asks things. An answer reaches Python as an "answer" event.

import type { Say } from "../loader/text";
import { make } from "./make";
import type * as seam from "./seam";

/** A new box takes no press for this long, so that a press meant for the last one can't skip it. */
const ARMING_MS = 400;
/** A question also waits for quick presses to stop, since one would answer it. This is the most. */
const LONGEST_ARMING_MS = 1500;
const LONGEST_ANSWER = 500;
const COMPOSING = 229; // the keyCode of a key that an input method has taken
const LINE = 24; // pixels that a key scrolls long words by
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  KeyW: -1,
  KeyA: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  KeyS: 1,
  KeyD: 1,
};

/** What the box needs of the player around it. */
export interface Listener {
  readonly element: HTMLElement;
  readonly root: HTMLElement;
  readonly view: HTMLElement;
  readonly status: seam.Status;
  readonly python?: seam.Commands;
  readonly t: Say;
}

interface Box {
  speech: seam.Speech;
  element: HTMLElement;
  words: HTMLElement;
  field?: HTMLInputElement;
  buttons: HTMLElement[];
  chosen: number;
}

export class Talk implements seam.Talk {
  private readonly backdrop = make("div", { class: "talk", hidden: "" });
  private box?: Box;
  private timer?: ReturnType<typeof setTimeout>;
  private isArmed = false;
  private disarmedAt = 0;
  /** Whether the last finger came down on a box that was ready for it. */
  private isTapMeant = false;
  /** The keys that went down in this box. Any other that repeats was held over from the game. */
  private readonly fresh = new Set<string>();

  constructor(private readonly player: Listener) {
    const { backdrop } = this;
    player.view.after(backdrop);
    player.root.addEventListener("keydown", (event) => this.hear(event), true);
    backdrop.addEventListener("pointerdown", () => {
      this.isTapMeant = this.accepts();
    });
    backdrop.addEventListener("mousedown", (event) => {
      if (event.target === this.box?.field) return;
      event.preventDefault();
      if (!this.focus()) player.view.focus({ preventScroll: true });
    });
    backdrop.addEventListener("click", (event) => this.clicked(event));
  }

  /** The box, while the visitor can answer it. */
  private get open(): Box | undefined {
    const { state, speed } = this.player.status;
    return state === "playing" && !speed ? this.box : undefined;
  }

  show(speech: seam.Speech): void {
    const old = this.box;
    this.box = this.build(speech);
    this.box.element.classList.toggle("first", !old);
    this.player.root.classList.add("talks");
    this.backdrop.append(this.box.element);
    this.fresh.clear();
    this.choose(0);
    // Move the focus before removing the old box, so that the game and a phone's keyboard keep it.
    this.follow();
    old?.element.remove();
  }

  private holdsGame(): boolean {
    const { element, root } = this.player;
    const isOnTools = root.querySelector(":is(.bar, .screen) :focus");
    return element.matches(":focus-within") && !isOnTools;
  }

  private build(speech: seam.Speech): Box {
    const { t } = this.player;
    const words = make("p", { id: "talk-words", dir: "auto", translate: "no" }, speech.text);
    const field = speech.isQuestion
      ? make("input", {
          "aria-label": speech.text || t("Your answer"),
          placeholder: t("Your answer"),
          dir: "auto",
          maxlength: `${LONGEST_ANSWER}`,
          enterkeyhint: "done",
          autocomplete: "off",
          autocorrect: "off",
          autocapitalize: "none",
          spellcheck: "false",
        })
      : undefined;
    const labels = speech.choices.length ? speech.choices : [field ? t("OK") : t("Continue")];
    const buttons: HTMLElement[] = labels.map((label) =>
      make("button", { type: "button", dir: "auto", "aria-describedby": words.id }, label),
    );
    const kind = speech.choices.length ? "options" : "onward";
    const element = make(
      "div",
      { class: "speech", role: "dialog", "aria-labelledby": words.id },
      words,
      make("div", { class: kind }, field, ...buttons),
    );
    element.addEventListener("focusin", ({ target }) => {
      if (buttons.includes(target as HTMLElement))
        this.choose(buttons.indexOf(target as HTMLElement));
    });
    return { speech, element, words, field, buttons, chosen: 0 };
  }

  hide(): void {
    this.letGo();
    this.box?.element.remove();
    this.box = undefined;
    this.follow();
  }

  /** Another program is coming, which may say nothing. */
  reset(): void {
    this.hide();
    this.player.root.classList.remove("talks");
  }

  private letGo(): void {
    if (this.backdrop.matches(":focus-within")) this.player.view.focus({ preventScroll: true });
  }

  /** Keep in step with the game's state. */
  follow(): void {
    const { backdrop, box, open } = this;
    const { state, speed } = this.player.status;
    if (!open) this.letGo();
    backdrop.hidden = !box || (state !== "playing" && state !== "paused");
    backdrop.inert = state !== "playing";
    backdrop.classList.toggle("watched", speed > 0);
    if (box?.field) box.field.readOnly = speed > 0;
    if (box && box.words.scrollHeight > box.words.clientHeight) box.words.tabIndex = 0;
    if (open) this.disarm();
    if (open && this.holdsGame()) this.focus();
  }

  /** Returns whether there was a box to take the focus. */
  focus(): boolean {
    const box = this.open;
    if (box) (box.field ?? box.buttons[box.chosen]).focus({ preventScroll: true });
    return Boolean(box);
  }

  private disarm(): void {
    this.disarmedAt = performance.now();
    this.isTapMeant = false;
    this.armAfter(ARMING_MS);
  }

  private armAfter(delay: number): void {
    const arm = (isArmed: boolean) => {
      this.isArmed = isArmed;
      this.backdrop.classList.toggle("armed", isArmed);
    };
    arm(false);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => arm(true), delay);
  }

  /** Whether a press counts. */
  private accepts(): boolean {
    const isQuestion = this.box?.field || this.box?.speech.choices.length;
    if (!this.isArmed && isQuestion) {
      const left = this.disarmedAt + LONGEST_ARMING_MS - performance.now();
      this.armAfter(Math.min(ARMING_MS, left));
    }
    return this.isArmed;
  }

  private choose(index: number): void {
    if (!this.box) return;
    this.box.chosen = index;
    for (const [each, button] of this.box.buttons.entries()) {
      button.classList.toggle("chosen", each === index);
    }
  }

  /** Scrolls only the list: scrollIntoView would move the page too. */
  private bringIntoView(button: HTMLElement): void {
    const list = button.parentElement as HTMLElement;
    list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  }

  move(step: number): void {
    const box = this.open;
    if (!box) return;
    box.words.scrollTop += step * LINE;
    this.choose((box.chosen + step + box.buttons.length) % box.buttons.length);
    this.bringIntoView(box.buttons[box.chosen]);
    this.focus();
  }

  goOn(): void {
    const box = this.open;
    if (!box || !(box.field?.value.trim() || this.accepts())) return;
    if (!this.turnPage(box)) this.answer(box);
  }

  /** Words that only wait for Continue are all shown first. Returns whether there were more. */
  private turnPage({ words, field, speech }: Box): boolean {
    const unread = words.scrollHeight - words.clientHeight - words.scrollTop;
    if (field || speech.choices.length || unread < LINE / 2) return false;
    words.scrollTop += Math.max(words.clientHeight - LINE, LINE);
    this.disarm();
    return true;
  }

  private answer({ chosen, field }: Box): void {
    this.disarm();
    // A phone's keyboard leaves a space after a word that it has completed.
    const detail = { choice: chosen, text: field?.value.trim() ?? "" };
    this.player.root.dispatchEvent(new CustomEvent("answer", { detail }));
  }

  reveal(choice: number, text: string): void {
    const { box } = this;
    if (!box) return;
    if (box.field) box.field.value = text;
    this.choose(choice);
    this.bringIntoView(box.buttons[choice]);
    box.element.classList.add("answered");
  }

  private clicked({ target, detail }: MouseEvent): void {
    const box = this.open;
    if (!box) return;
    const index = box.buttons.indexOf(target as HTMLElement);
    // A click with no pointer behind it is a screen reader's.
    const isMeant = this.isTapMeant || !detail;
    const isAnywhere = !box.field && !box.speech.choices.length;
    if (!(index >= 0 || isAnywhere) || !(isMeant || box.field?.value.trim())) return;
    this.choose(Math.max(index, 0));
    if (!detail || !this.turnPage(box)) this.answer(box);
  }

  private hear(event: KeyboardEvent): void {
    const box = this.open;
    const { code, key, repeat } = event;
    const target = event.composedPath()[0] as HTMLElement;
    if (!box || !(target === this.player.view || this.backdrop.contains(target))) return;
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (key === "Tab" || event.ctrlKey || event.metaKey || event.altKey) return;
    const take = () => {
      event.preventDefault();
      event.stopPropagation();
    };
    if (!repeat) this.fresh.add(code);
    const isTyping = box.field && !box.buttons.includes(target);
    if (repeat && !this.fresh.has(code)) {
      take();
    } else if (key === "Enter" || (!isTyping && (key === " " || box.speech.keys.includes(code)))) {
      take();
      if (!repeat) this.goOn();
    } else if (isTyping && key === "Escape") {
      take();
      this.player.python?.pause();
    } else if (isTyping) {
      event.stopPropagation();
      if (key === " " && !box.field?.value && !this.accepts()) event.preventDefault();
      if (key.length === 1) this.focus();
    } else if (code in STEPS) {
      take();
      this.move(STEPS[code]);
    }
  }
}
