// Which screen goes with each state, and what its buttons do.

import type { Report } from "../errors/failure";
import type { Say } from "../loader/text";
import { copyLink, leaveReplayLink } from "./replay-link";
import type { TopTen } from "./scores";
import type { Choice, Screens } from "./screens";
import type { Commands, Entrance, State, Status } from "./seam";
import { hasEnded } from "./status";

const isLive = (state: State) => ["playing", "paused", "life-lost"].includes(state);

/** What the menu needs of the player around it. */
export interface MenuOwner {
  readonly status: Status;
  readonly element: HTMLElement;
  readonly python?: Commands;
  readonly title: string;
  readonly t: Say;
  focus(): void;
  restart(entrance: Entrance): void;
  /** The visitor is about to play: give them the keyboard, and the whole player in view. */
  welcome(): void;
}

export class Menu {
  /** Whether the open entry in the top ten is from a game that was given up. */
  private hasGivenUp = false;

  constructor(
    private readonly player: MenuOwner,
    private readonly screens: Screens,
    private readonly topTen: TopTen,
    private readonly load: () => void,
  ) {}

  private get ownsPage(): boolean {
    return this.player.element.hasAttribute("page");
  }

  /** A choice that leads into the game. */
  private entry(text: string, act: () => void): Choice {
    const choose = () => {
      this.player.welcome();
      act();
    };
    return { text, choose };
  }

  private play(text: string): Choice {
    return this.entry(text, () => this.player.python?.play());
  }

  private restart(text: string, entrance: Entrance): Choice {
    return this.entry(text, () => {
      if (this.ownsPage) leaveReplayLink();
      this.player.restart(entrance);
    });
  }

  /** The game is left before its end, and its score counts all the same. Returns whether it did. */
  giveUp(): boolean {
    const { state, speed, topTen, score } = this.player.status;
    if (!topTen || speed || !isLive(state)) return false;
    this.topTen.add(score);
    this.hasGivenUp = this.topTen.hasOpenEntry;
    return this.hasGivenUp;
  }

  /** Keep the score of a game whose page is closed or left. */
  watch(signal: AbortSignal): void {
    const leave = () => {
      if (!this.player.status.played || !this.giveUp()) return;
      // The browser's Back button may bring the same game back.
      addEventListener("pageshow", () => this.topTen.withdraw(), { signal, once: true });
    };
    addEventListener("pagehide", leave, { signal });
  }

  private link(): Choice[] {
    const { player, screens } = this;
    const record = () => player.python?.recording();
    return this.ownsPage ? [copyLink(record, player.t, (text) => screens.announce(text))] : [];
  }

  private scores(status: Status): Choice[] {
    const { player, screens } = this;
    const back = () => {
      player.focus();
      this.show(status, status);
    };
    const choose = () => {
      player.focus();
      screens.scores(this.topTen.list(), { text: player.t("Back"), choose: back });
    };
    return status.topTen ? [{ text: player.t("Top ten"), choose }] : [];
  }

  show(status: Status, before: Status): void {
    const { player, screens, topTen } = this;
    const { t, element } = player;
    const title = status.title || player.title;
    const { state } = status;
    // A game with no title screen restarts at once, so its pause screen must offer the name field.
    const staysOpen = this.hasGivenUp && (state === "ready" || (!status.hasMenu && isLive(state)));
    if (!status.speed && !hasEnded(status) && !staysOpen) topTen.closeEntry();
    this.hasGivenUp &&= staysOpen;
    if (status.isScript && state === "over") {
      screens.hide();
      screens.announce(t("The program has ended."));
    } else if (hasEnded(status)) {
      if (status.topTen && !status.speed && !hasEnded(before)) topTen.add(status.score);
      const choices = [
        this.restart(t("Play"), "play"),
        this.entry(t("Watch replay"), () => player.python?.rewatch()),
        ...this.link(),
      ];
      screens.game(status, title, choices, status.topTen ? topTen.list() : undefined);
    } else if (state === "idle") {
      screens.invite(title, this.entry(t("Play"), this.load));
    } else if (state === "loading") {
      screens.loading(title);
    } else if (status.wait === "first-input") {
      // This stands in for the title screen, except in an editor, which needs the stage in view.
      const instructions = element.hasAttribute("editor") ? "" : status.instructions;
      screens.invite(title, this.play(t("Play")), instructions);
    } else if (state === "ready") {
      const list = topTen.hasOpenEntry && before.state !== "ready" ? topTen.list() : undefined;
      const choices = [this.play(t("Play")), ...(list ? [] : this.scores(status))];
      screens.title(status, title, choices, list);
    } else if (state === "life-lost") {
      screens.game(status, title, [this.play(t("Resume"))]);
    } else if (state === "paused" && !element.hasAttribute("editor")) {
      const leave = this.restart(status.hasMenu ? t("Quit") : t("Restart"), "title");
      const link = status.isScript ? [] : this.link();
      const choices = [this.play(t("Resume")), leave, ...this.scores(status), ...link];
      screens.game(status, title, choices);
    } else {
      screens.hide();
      const playing = status.speed ? t("Replay") : t("Playing");
      screens.announce(state === "paused" ? t("Paused") : state === "playing" ? playing : "");
      // Whoever skipped the title screen has yet to see how to play.
      if (status.wait === "get-ready") screens.getReady(status, before.state === "loading");
    }
  }

  showFailure(report: Report): void {
    const { player } = this;
    const choose = () => {
      player.focus();
      if (player.python && this.ownsPage) leaveReplayLink();
      this.load();
    };
    const hasLinks = this.ownsPage && !player.status.isScript;
    const canReplay = report.file && hasLinks && player.python?.recording().text;
    const retry = { text: player.t("Retry"), choose };
    this.screens.failure(report, [retry, ...(canReplay ? this.link() : [])]);
  }
}
