// A work's program to play, and its history to play through.

import { part } from "../../editor/parts";
import type { Report } from "../../errors/failure";
import { showHistory } from "../../history/playback";
import { t } from "../../page/t";
import { make } from "../../player/make";
import { historyIn } from "../../project/history-file";
import type { Downloads } from "../../sandbox/downloads";
import { GameFrame } from "../game-frame";
import type { Opened } from "../intake/opening";

const MOST_PRINTED = 5000; // characters

export class ProgramPanel {
  private gameFrame: GameFrame;
  private opened?: Opened;

  constructor(
    private place: HTMLElement,
    downloads: Downloads,
  ) {
    const printed = part(place, "printed");
    this.gameFrame = new GameFrame(part(place, "stage"), downloads, {
      onTrouble: (report) => this.cover(report),
      onPrint(lines) {
        printed.textContent = `${printed.textContent}${lines.join("\n")}\n`.slice(-MOST_PRINTED);
        printed.scrollTop = printed.scrollHeight;
      },
    });
    // The page's own handler shows the tab's panel after this one has run.
    part(place, "tabs").onclick = () => setTimeout(() => this.showTab());
  }

  /** Only the tab in view does any work, so that reading code starts no Python. */
  show(opened?: Opened): void {
    this.opened = opened;
    this.gameFrame.close();
    for (const name of ["printed", "history", "cover"]) part(this.place, name).replaceChildren();
    this.showTab();
  }

  private showTab(): void {
    const { opened, place } = this;
    const [cover, history] = [part(place, "cover"), part(place, "history")];
    if (!opened) return;
    if (!part(place, "program").hidden && !cover.textContent) {
      this.cover({ message: t("Starting Python…") });
      void this.gameFrame.play(opened.title || t("A game"), opened.files, t("Play"));
    }
    if (!history.hidden && !history.firstChild) void this.showHistory(opened, history);
  }

  private async showHistory(opened: Opened, place: HTMLElement): Promise<void> {
    const archive = await historyIn(opened.history ? [opened.history] : []);
    if (opened !== this.opened) return;
    if (archive) return showHistory(place, archive, opened.files);
    const why = opened.history
      ? t("The history in this hand-in is damaged.")
      : t("This hand-in holds no history.");
    place.replaceChildren(make("p", {}, why));
  }

  private cover({ message, hint = "" }: Report): void {
    part(this.place, "cover").textContent = `${message} ${hint}`;
  }
}
