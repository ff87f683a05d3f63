// What surrounds the stage: the scoreboard and its buttons.

import type { Say } from "../loader/text";
import { find, label, make } from "./make";
import type { Status } from "./seam";
import { hasEnded } from "./status";

const MOST_HEARTS = 5;

export class Bar {
  constructor(
    private readonly root: HTMLElement,
    private readonly t: Say,
  ) {}

  show(status: Status, muted: boolean): void {
    const { root, t } = this;
    const pause = find<HTMLButtonElement>(root, "pause");
    const isPaused = status.state === "paused";
    pause.disabled = hasEnded(status) || !(isPaused || status.state === "playing");
    pause.classList.toggle("on", isPaused);
    label(pause, isPaused ? t("Resume") : t("Pause"));
    const mute = find(root, "mute");
    mute.setAttribute("aria-pressed", `${muted}`);
    label(mute, t("Mute"));
    label(find(root, "full"), t("Full screen"));
    const speed = find(root, "speed");
    speed.hidden = !status.speed;
    speed.textContent = `${status.speed}×`;
    label(speed, t("Replay speed: {speed}×", { speed: status.speed }));
    const replay = find(root, "replay-label");
    replay.hidden = !status.speed;
    // Translators: a label on a recorded game that is being watched.
    replay.textContent = t("Replay");
    root.classList.toggle("replaying", status.speed > 0);
    find(root, "hint").textContent = t("Click the game to use the keyboard");
  }

  showFigures({ scoreText, showsLives, lives, figures }: Status): void {
    const { t } = this;
    const shown = [...figures];
    const hearts = lives > 0 && lives <= MOST_HEARTS ? "♥\ufe0e".repeat(lives) : `${lives}`;
    if (showsLives) shown.unshift([t("Lives"), hearts]);
    if (scoreText) shown.unshift([t("Score"), scoreText]);
    const list = find(this.root, "figures");
    while (list.children.length > shown.length) list.lastElementChild?.remove();
    shown.forEach((texts, index) => {
      const pair =
        list.children[index] ?? list.appendChild(make("div", {}, make("dt"), make("dd")));
      pair.classList.toggle("hearts", texts[1].startsWith("♥"));
      texts.forEach((text, side) => {
        if (pair.children[side].textContent !== text) pair.children[side].textContent = text;
      });
    });
  }
}
