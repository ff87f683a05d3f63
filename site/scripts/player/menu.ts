// Which screen goes with each state, and what its buttons do.

import type { Report } from "../loader/format";
import type { Say } from "../loader/text";
import { copyLink, leaveReplayLink } from "./replay-link";
import type { TopTen } from "./scores";
import type { Choice, Screens } from "./screens";
import type { Commands, Entrance, Status } from "./seam";
import { hasEnded } from "./status";

/** What the menu needs of the player around it. */
export interface Cabinet {
  readonly element: HTMLElement;
  readonly python?: Commands;
  readonly title: string;
  readonly t: Say;
  focus(): void;
  /** The visitor is about to play: give them the keyboard, and the whole player in view. */
  welcome(): void;
}

export class Menu {
  constructor(
    private readonly cabinet: Cabinet,
    private readonly screens: Screens,
    private readonly topTen: TopTen,
    private readonly load: () => void,
  ) {}

  private get ownsPage(): boolean {
    return this.cabinet.element.hasAttribute("page");
  }

  /** A choice that leads into the game. */
  private entry(text: string, act: () => void): Choice {
    const choose = () => {
      this.cabinet.welcome();
      act();
    };
    return { text, choose };
  }

  private play(text: string): Choice {
    return this.entry(text, () => this.cabinet.python?.play());
  }

  private restart(text: string, entrance: Entrance): Choice {
    return this.entry(text, () => {
      if (this.ownsPage) leaveReplayLink();
      this.cabinet.python?.restart(entrance);
    });
  }

  private link(): Choice[] {
    const { cabinet, screens } = this;
    const record = () => cabinet.python?.recording();
    return this.ownsPage ? [copyLink(record, cabinet.t, (text) => screens.announce(text))] : [];
  }

  private scores(status: Status): Choice[] {
    const { cabinet, screens } = this;
    const back = () => {
      cabinet.focus();
      this.show(status, status);
    };
    const choose = () => {
      cabinet.focus();
      screens.scores(this.topTen.list(), { text: cabinet.t("Back"), choose: back });
    };
    return status.topTen ? [{ text: cabinet.t("Top ten"), choose }] : [];
  }

  show(status: Status, before: Status): void {
    const { cabinet, screens, topTen } = this;
    const { t, element } = cabinet;
    const title = status.title || cabinet.title;
    const { state } = status;
    if (!status.speed && !hasEnded(status)) topTen.closeEntry();
    if (status.isScript && state === "over") {
      screens.hide();
      screens.announce(t("The program has ended."));
    } else if (hasEnded(status)) {
      if (status.topTen && !status.speed && !hasEnded(before)) topTen.add(status.score);
      const choices = [
        this.restart(t("Play"), "play"),
        this.entry(t("Watch replay"), () => cabinet.python?.rewatch()),
        ...this.link(),
      ];
      screens.game(status, title, choices, status.topTen ? topTen.list() : undefined);
    } else if (state === "idle") {
      screens.invite(title, this.entry(t("Play"), this.load));
    } else if (state === "loading") {
      screens.loading(title);
    } else if (status.wait === "first-input") {
      screens.invite(title, this.play(t("Play")));
    } else if (state === "ready") {
      screens.title(status, title, [this.play(t("Play")), ...this.scores(status)]);
    } else if (state === "life-lost") {
      screens.game(status, title, [this.play(t("Resume"))]);
    } else if (state === "paused" && !element.hasAttribute("inspector")) {
      const leave = this.restart(status.hasMenu ? t("Quit") : t("Restart"), "title");
      const link = status.isScript ? [] : this.link();
      const choices = [this.play(t("Resume")), leave, ...this.scores(status), ...link];
      screens.game(status, title, choices);
    } else {
      screens.hide();
      screens.announce(state === "paused" ? t("Paused") : state === "playing" ? t("Playing") : "");
      // Whoever skipped the title screen has yet to see how to play.
      if (status.wait === "get-ready") screens.getReady(status, before.state === "loading");
    }
  }

  showFailure(report: Report): void {
    const { cabinet } = this;
    const choose = () => {
      cabinet.focus();
      if (cabinet.python && this.ownsPage) leaveReplayLink();
      this.load();
    };
    const canReplay = report.file && this.ownsPage && cabinet.python?.recording().text;
    const retry = { text: cabinet.t("Retry"), choose };
    this.screens.failure(report, [retry, ...(canReplay ? this.link() : [])]);
  }
}
