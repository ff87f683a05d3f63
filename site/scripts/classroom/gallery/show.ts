// The gallery's own page. The number after its "#" is the game that is open.

import { part } from "../../editor/parts";
import { fetchFiles } from "../../loader/pack";
import { t } from "../../page/t";
import { Downloads, type Needs } from "../../sandbox/downloads";
import { GameFrame } from "../game-frame";

/** Its name stays when the gallery is made again, so it has no size, and no cached copy is trusted. */
const filesOf = ({ dataset }: HTMLElement) =>
  fetchFiles({ url: new URL(`${dataset.url}`, location.href).href, size: 0 });

export function showGallery(needs: Needs): void {
  const dialog = document.querySelector("dialog") as HTMLDialogElement;
  const [cover, progress] = [part(dialog, "cover"), part<HTMLProgressElement>(dialog, "progress")];
  const downloads = new Downloads(needs, new URL(location.href), (received, total) => {
    progress.value = received / total;
  });
  const say = (text: string, isLoading = false) => {
    cover.textContent = text;
    progress.hidden = !isLoading;
  };
  const gameFrame = new GameFrame(part(dialog, "stage"), downloads, {
    onTrouble: ({ message, hint = "" }) => say(`${message} ${hint}`),
  });

  function follow(): void {
    const links = [...document.querySelectorAll<HTMLAnchorElement>("a[data-url]")];
    const link = links.find(({ hash }) => hash === location.hash);
    if (!link) {
      dialog.close();
      return;
    }
    part(dialog, "name").textContent = link.text;
    if (!dialog.open) dialog.showModal();
    if (location.protocol === "file:") {
      say(t("The games play once this folder is on a web site, such as GitHub Pages."));
      return;
    }
    say(t("Starting Python…"), true);
    void gameFrame.play(link.text, filesOf(link), t("Play"));
  }

  part(dialog, "close").onclick = () => dialog.close();
  dialog.onclose = () => {
    if (dialog.open) return;
    gameFrame.close();
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", follow);
  follow();
}
