// The keys that work the player's screens and its replays. A game's own keys are Python's.

import type { Commands, Status } from "./seam";
import { hasEnded } from "./status";

const NO_PRESS = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|CapsLock|F\d+)$/;
const LOST_LIFE_MS = 600; // for this long after a lost life, a press is still meant for the game
const QUIET_MS = 1000; // after the game's end, that is so until the presses stop for this long

/** What the keys need of the player around them. */
export interface ScreenOwner {
  readonly status: Status;
  readonly python?: Commands;
  readonly screens: {
    /** The main button of the screen that shows, if there is one. */
    readonly primary: HTMLElement | null;
    /** The field for a name in the top ten, if the screen has one. */
    readonly nameField: HTMLInputElement | null;
  };
}

export class ScreenKeys {
  /** Until this time, the game's own keys don't work the screen. */
  private busyUntil = 0;
  /** The game's keys that this visitor plays with. One who uses the arrows may type A at once. */
  private readonly playedWith = new Set<string>();

  constructor(private readonly player: ScreenOwner) {}

  stateChanged(before: Status): void {
    const { status } = this.player;
    const hasJustEnded = hasEnded(status) && !status.speed && !hasEnded(before);
    const wait = hasJustEnded ? QUIET_MS : status.state === "life-lost" ? LOST_LIFE_MS : 0;
    this.busyUntil = performance.now() + wait;
    if (hasEnded(before) || status.state === "loading") this.playedWith.clear();
  }

  /** Notes a press of one of the game's controls. Returns whether it was meant for the game. */
  private isStillPlaying(): boolean {
    const now = performance.now();
    if (now >= this.busyUntil) return false;
    if (hasEnded(this.player.status)) this.busyUntil = now + QUIET_MS;
    return true;
  }

  /** A gamepad's Fire. */
  fire(): void {
    if (!this.isStillPlaying()) this.pressMainButton();
  }

  private pressMainButton(): void {
    const { status, screens } = this.player;
    if (status.state !== "error") screens.primary?.click(); // only Retry itself may wipe an error
  }

  /** For a key that went down on the game itself, and not on a button or a field. */
  hear(event: KeyboardEvent): void {
    const { key, code, repeat } = event;
    const { status, python, screens } = this.player;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const take = () => {
      event.preventDefault();
      event.stopPropagation();
    };
    const isWatching = status.speed && !hasEnded(status) && status.state !== "error";
    if (status.state === "playing" && status.actions.some(({ keys }) => keys.includes(code))) {
      this.playedWith.add(code);
    }
    const isPlayKey =
      key === " " ||
      this.playedWith.has(code) ||
      (key.length === 1 && status.gestures.includes("type"));
    const isLeftOver = (isPlayKey && this.isStillPlaying()) || repeat;
    if (isWatching && (key === " " || key === "Escape")) {
      take();
      if (repeat) return;
      if (status.state === "paused") python?.play();
      else python?.pause();
    } else if (key === " " || key === "Enter") {
      if (!screens.primary) return;
      take();
      // Space must not start a new game while a score waits for its name.
      if (!isLeftOver && !(key === " " && screens.nameField)) this.pressMainButton();
    } else if (screens.nameField && !isLeftOver && (key.length === 1 || key === "Backspace")) {
      // The key then goes to the field, and replaces the last visitor's name.
      event.stopImmediatePropagation(); // Python would keep it if it is a key of the game
      screens.nameField.focus({ preventScroll: true });
      screens.nameField.select();
    } else if (status.wait === "first-input" && !NO_PRESS.test(key)) {
      python?.play();
    }
  }
}
