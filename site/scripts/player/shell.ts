// The player's interface: it shows what Python reports, and passes on what the visitor chooses.

import type { Report } from "../errors/failure";
import { type Say, speaker } from "../loader/text";
import { Speaker } from "./audio";
import { Bar } from "./bar";
import { find } from "./make";
import { Menu, type MenuOwner } from "./menu";
import { Outbox } from "./outbox";
import { Pad } from "./pad";
import css from "./player.css";
import html from "./player.html";
import { TopTen } from "./scores";
import { ScreenKeys, type ScreenOwner } from "./screen-keys";
import { Screens } from "./screens";
import type { Commands, Entrance, State, Status } from "./seam";
import { Stage } from "./stage";
import { hasEnded, NO_GAME } from "./status";
import { PlayerStorage } from "./storage";
import { Talk } from "./talk";

const SCORE_QUIET_MS = 2000; // a screen reader hears a score once it has stood this long
const SWIPING_MS = 2000; // for this long after a death, a swipe is still meant for the game

export class Shell implements MenuOwner, ScreenOwner {
  readonly root: HTMLElement;
  readonly view: HTMLElement;
  readonly t: Say;
  readonly stage: Stage;
  readonly screens: Screens;
  readonly outbox: Outbox;
  readonly pad: Pad;
  readonly keys = new ScreenKeys(this);
  readonly storage = new PlayerStorage();
  readonly speaker = new Speaker((file) =>
    this.outbox.print(
      this.t("This browser can't play {file}. MP3 and WAV work everywhere.", { file }),
    ),
  );
  /** Missing until Python has started. */
  python?: Commands;
  status = NO_GAME;
  title = "";
  /** Runs when a game has started, or has failed to. */
  onSettled = () => {};
  private readonly bar: Bar;
  private readonly menu: Menu;
  private talking?: Talk;
  private swipingTimer?: ReturnType<typeof setTimeout>;
  private scoreTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly element: HTMLElement,
    load: () => void,
  ) {
    const shadow = element.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];
    shadow.innerHTML = html;
    this.root = find(shadow, "player");
    this.view = find(shadow, "view");
    this.t = speaker(element);
    this.stage = new Stage(element, this.root, () => this.python?.repaint());
    this.screens = new Screens(this.root, this.t);
    this.outbox = new Outbox(element);
    this.bar = new Bar(this.root, this.t);
    this.pad = new Pad(this.root, this.t);
    this.menu = new Menu(this, this.screens, new TopTen(this.storage, this.t), load);
    this.listen();
  }

  /** Follow the page and its other tabs, for as long as the player is in it. */
  watch(signal: AbortSignal): void {
    this.storage.watch(() => this.storageChanged(), signal);
    this.menu.watch(signal);
    document.addEventListener("visibilitychange", () => this.holdSound(), { signal });
  }

  /** Made for the first game that says something. */
  get talk(): Talk {
    this.talking ??= new Talk(this);
    return this.talking;
  }

  /** Begin a new run, once the last has had its chance to save. */
  async restart(entrance: Entrance): Promise<void> {
    this.menu.giveUp();
    const quitting = this.python?.quit();
    if (quitting) await quitting;
    this.python?.restart(entrance);
  }

  storageChanged(): void {
    this.showBar();
    this.python?.syncSaved();
  }

  private holdSound(): void {
    this.speaker.hold(document.hidden || this.status.state === "paused");
  }

  private listen(): void {
    const { root, view } = this;
    const tools: Record<string, () => void> = {
      pause: () => (this.status.state === "paused" ? this.python?.play() : this.python?.pause()),
      speed: () => this.python?.faster(),
      full: () => this.toggleFullScreen(),
      mute: () => {
        this.storage.set("muted", !this.speaker.muted);
        this.showBar();
      },
    };
    for (const [name, use] of Object.entries(tools)) {
      find(root, name).addEventListener("click", (event) => {
        use();
        // After a click, Space must be the game's again. From the keyboard, focus stays.
        if (event.detail) this.focus();
      });
    }
    // Safari gives a clicked button no focus, so the game would take the click for leaving it.
    find(root, "bar").addEventListener("mousedown", (event) => event.preventDefault());
    for (const type of ["pointerup", "keydown"]) {
      root.addEventListener(type, () => this.speaker.unlock(), true);
    }
    root.addEventListener("keydown", (event) => {
      const [target] = event.composedPath();
      if (event.key === "Enter" && target === this.screens.nameField) {
        event.preventDefault();
        this.focus();
      }
      if (target === view) this.keys.hear(event);
    });
    find(root, "screen").addEventListener("mousedown", (event) => {
      const isError = this.status.state === "error"; // whose text must be selectable
      if (isError || (event.target as Element).closest("button, input")) return;
      event.preventDefault();
      this.focus();
    });
  }

  focus(): void {
    // Leave the focus in the typing field, so that a phone's keyboard stays up.
    const isTyping = this.status.state === "playing" && this.pad.typing.matches(":focus");
    if (!isTyping && !this.talking?.focus()) this.view.focus({ preventScroll: true });
  }

  welcome(): void {
    const byTyping = this.pad.wantsKeyboard && matchMedia("(pointer: coarse)").matches;
    if (!this.talking?.focus())
      (byTyping ? this.pad.typing : this.view).focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  private toggleFullScreen(): void {
    // An iPhone has no full screen for elements, so there the player fills the window.
    if (!document.fullscreenEnabled) this.element.toggleAttribute("data-filling");
    else if (document.fullscreenElement) document.exitFullscreen();
    else this.element.requestFullscreen().catch(() => {});
  }

  private showBar(): void {
    this.speaker.muted = this.storage.get("muted") === true;
    this.bar.show(this.status, this.speaker.muted);
    find(this.root, "full").hidden = !document.fullscreenEnabled && window !== window.top;
    this.view.setAttribute("aria-label", this.status.title || this.title || this.t("Game"));
  }

  showPicture(url?: string | null): void {
    const picture = find<HTMLImageElement>(this.root, "picture");
    if (url) picture.src = url;
    picture.hidden = !url;
  }

  /** Show a state in which no game runs. The pad stays, so that the next run begins the same size. */
  rest(state: State): void {
    this.update({ ...NO_GAME, state }, true);
  }

  private showControls(status: Status): void {
    const { actions, gestures, speed } = status;
    const readsKeys = actions.some(({ name }) => name !== "pause") || gestures.includes("type");
    this.root.classList.toggle("by-keyboard", readsKeys && !speed);
    this.root.classList.toggle("fingers", gestures.some((each) => each !== "type") && !speed);
    this.pad.show(status);
  }

  private showState(status: Status, before: Status): void {
    const { root } = this;
    const hadFocus = root.querySelector(
      status.state === "playing" ? ".card :focus" : ".card :focus, .typing:focus",
    );
    root.dataset.state = this.element.dataset.state = status.state;
    this.keys.stateChanged(before);
    clearTimeout(this.scoreTimer);
    clearTimeout(this.swipingTimer);
    const hasStopped = before.state === "playing" && status.state !== "paused";
    if (root.classList.toggle("settling", hasStopped && !status.isScript)) {
      this.swipingTimer = setTimeout(() => root.classList.remove("settling"), SWIPING_MS);
    }
    this.holdSound();
    if (hasEnded(status)) this.speaker.finish();
    this.menu.show(status, before);
    if (status.state === "loading") this.talking?.reset();
    else this.talking?.follow();
    if (hadFocus) this.focus();
  }

  update(status: Status, force = false): void {
    const before = this.status;
    const changed = (...names: (keyof Status)[]) =>
      force || names.some((name) => JSON.stringify(status[name]) !== JSON.stringify(before[name]));
    this.status = status;
    this.bar.showFigures(status);
    const isRunning = status.state !== "loading" && status.state !== "idle";
    if (changed("state", "speed", "actions", "gestures", "title", "instructions", "replayEnded")) {
      if (isRunning) this.showControls(status);
      this.showBar();
    }
    if (
      changed("state", "wait", "replayEnded") ||
      (status.state === "life-lost" && changed("lives"))
    ) {
      this.showState(status, before);
    } else if (status.score !== before.score) {
      clearTimeout(this.scoreTimer);
      const text = this.t("Score: {score}", { score: status.score });
      this.scoreTimer = setTimeout(() => this.screens.announce(text), SCORE_QUIET_MS);
    }
    if (status.score !== before.score) this.outbox.report("score", status);
    if (status.state !== before.state) this.outbox.report("state", status);
    if (isRunning) this.onSettled();
  }

  fail(report: Report): void {
    this.speaker.hush();
    this.update({ ...this.status, state: "error", wait: "", replayEnded: false }, true);
    this.menu.showFailure(report);
    this.outbox.dispatch("failure", report);
  }
}
