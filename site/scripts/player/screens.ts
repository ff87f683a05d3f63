// The card over the stage: title, loading, pause, end and error.

import type { Report } from "../errors/failure";
import { wording } from "../errors/wording";
import type { Say } from "../loader/text";
import { legend } from "./legend";
import { find, make } from "./make";
import type { Status } from "./seam";
import { hasEnded } from "./status";

export interface Choice {
  text: string;
  choose(button: HTMLButtonElement): void;
}

const TAPPING_MS = 400; // taps that come closer together than this are still the game being played

export class Screens {
  private readonly screen: HTMLElement;
  private readonly card: HTMLElement;
  private readonly cue: HTMLElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly t: Say,
  ) {
    this.screen = find(root, "screen");
    this.card = find(root, "card");
    this.cue = find(root, "cue");
    this.ignoreLateTaps();
    // A strip leaves the picture in view, and a click anywhere on that plays.
    this.screen.addEventListener("click", ({ target }) => {
      const isButton = (target as Element).closest("button");
      if (!isButton && this.screen.classList.contains("strip")) this.primary?.click();
    });
    // On a phone the title lies under the stage, which then looks ready for a tap.
    find(root, "view").addEventListener("click", () => {
      if (this.screen.classList.contains("title")) this.primary?.click();
    });
  }

  /** An end screen may put its Play button under a thumb that is still tapping Fire. */
  private ignoreLateTaps(): void {
    const { root } = this;
    let tappedAt = Number.NEGATIVE_INFINITY;
    let isLate = false;
    root.addEventListener("pointerdown", ({ pointerType, timeStamp }) => {
      isLate = timeStamp - tappedAt < TAPPING_MS;
      // Once one tap has been deliberate, the visitor may tap as fast as they like.
      const isPlaying = root.dataset.state === "playing" || (isLate && this.isEndScreen);
      tappedAt = pointerType === "touch" && isPlaying ? timeStamp : Number.NEGATIVE_INFINITY;
    });
    const stop = (event: MouseEvent) => {
      if (isLate && event.detail && this.isEndScreen) event.stopPropagation();
    };
    this.screen.addEventListener("click", stop, true);
  }

  private get isEndScreen(): boolean {
    return ["over", "won"].includes(this.root.dataset.state ?? "");
  }

  get nameField(): HTMLInputElement | null {
    return this.card.querySelector(".scores input");
  }

  get primary(): HTMLButtonElement | null {
    return this.card.querySelector("button.primary");
  }

  announce(text: string): void {
    find(this.root, "live").textContent = text;
  }

  hide(): void {
    this.screen.hidden = this.cue.hidden = true;
    this.card.replaceChildren();
  }

  /** The first choice is the one that Enter makes. A screen reader is told the lines, not `more`. */
  private show(heading: string, lines: Node[], choices: Choice[], more: Node[] = []): void {
    const buttons = choices.map(({ text, choose }, index) => {
      const button = make("button", { type: "button", class: index ? "" : "primary" }, text);
      button.addEventListener("click", () => choose(button));
      return button;
    });
    this.card.replaceChildren(
      make("p", { class: "heading" }, heading),
      ...lines,
      ...more,
      make("div", { class: "choices" }, ...buttons),
    );
    this.screen.classList.remove("strip", "title");
    this.screen.hidden = false;
    this.cue.hidden = true;
    const sentences = [heading, ...lines.map((line) => line.textContent)].filter(Boolean);
    this.announce(sentences.join("\n").replace(/(?<![.!?])\n/g, ".\n"));
  }

  loading(title: string): void {
    const bar = make("progress", { "aria-label": this.t("Loading") });
    this.show(title, [make("p", { class: "small" }, this.t("Loading"))], [], [bar]);
    this.screen.classList.add("strip");
  }

  /** A strip that leaves the picture in view. */
  invite(title: string, play: Choice, instructions = ""): void {
    this.show(title, [make("p", { class: "small how" }, instructions)], [play]);
    this.screen.classList.add("strip");
  }

  /** `scores` takes the place of the instructions, for a visitor who has just quit a game. */
  title(status: Status, title: string, choices: Choice[], scores?: Node): void {
    if (scores) this.show(title, [], choices, [scores]);
    else this.show(title, [make("p", {}, status.instructions)], choices, legend(status, this.t));
    this.screen.classList.toggle("title", !scores);
    this.centreOwnRow();
  }

  getReady(status: Status, explains: boolean): void {
    const help = explains ? [make("p", {}, status.instructions), ...legend(status, this.t)] : [];
    this.cue.replaceChildren(make("p", { class: "heading" }, this.t("Get ready")), ...help);
    this.cue.hidden = false;
    this.announce(this.t("Get ready"));
  }

  scores(list: Node | undefined, back: Choice): void {
    const { t } = this;
    if (list) this.show(t("Top ten"), [], [back], [list]);
    else this.show(t("Top ten"), [make("p", {}, t("No scores yet."))], [back]);
    this.centreOwnRow();
  }

  progress(received: number, total: number): void {
    const bar = this.card.querySelector("progress");
    if (!bar) return;
    bar.max = total;
    bar.value = received;
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    find(this.card, "small").textContent =
      received < total
        ? this.t("{done} of {total} MB", { done: megabytes(received), total: megabytes(total) })
        : this.t("Starting Python");
  }

  game(status: Status, title: string, choices: Choice[], scores?: Node): void {
    const { t } = this;
    const headings: Record<string, string> = {
      paused: t("Paused"),
      "life-lost": t("Try again"),
      over: t("Game Over"),
      won: t("You win!"),
    };
    const heading = status.replayEnded ? t("End of the replay") : (headings[status.state] ?? title);
    const lines = [status.message];
    if (status.state === "life-lost") lines.push(t("Lives left: {lives}", { lives: status.lives }));
    if (hasEnded(status) && status.scoreText)
      lines.push(t("Score: {score}", { score: status.score }));
    const shown = lines.filter((line) => line && line !== heading);
    this.show(
      heading,
      shown.map((line) => make("p", {}, line)),
      choices,
      scores && [scores],
    );
    this.centreOwnRow();
  }

  /** Scrolls only the list: scrollIntoView would move the page too. */
  private centreOwnRow(): void {
    const row = this.card.querySelector<HTMLElement>(".mine");
    const list = row?.parentElement;
    if (row && list) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }

  failure(report: Report, choices: Choice[]): void {
    const { message, hint, file, line = 0, source, calls = [] } = report;
    const said = file && make("p", { class: "message", translate: "no" }, message);
    const advice = hint && make("p", { class: "advice" }, hint);
    const lines = [
      source && make("code", { translate: "no" }, source),
      ...(wording(report).python ? [advice, said] : [said, advice]),
    ];
    const listed = calls.map(({ file, line, values }) => {
      const known = values.map((pair) => make("span", {}, pair.join(" = ")));
      return make("li", {}, make("b", {}, this.t("{file}, line {line}", { file, line })), ...known);
    });
    const heading = file ? this.t("{file}, line {line}", { file, line }) : message;
    this.show(
      heading,
      lines.filter((each): each is HTMLElement => Boolean(each)),
      choices,
      calls.length ? [make("ol", { class: "calls", translate: "no" }, ...listed)] : [],
    );
  }
}
