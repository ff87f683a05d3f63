/** The page that stands in for one that is not kept. It shows what this device does have. */

import { keptPages, keptPaths } from "../scripts/offline/contents";

const list = document.getElementById("kept-pages") as HTMLElement;
const root = new URL(list.dataset.root as string, document.baseURI).href;

function showGames(paths: Set<string>): void {
  for (const card of document.querySelectorAll<HTMLElement>("[data-needs]")) {
    const { needs = "", pages = "" } = card.dataset;
    // Its page may be kept only in another language.
    const page = pages.split(" ").find((each) => paths.has(`${each}index.html`));
    if (!page || !needs.split(" ").every((path) => paths.has(path))) continue;
    (card.querySelector("a") as HTMLAnchorElement).href = `${root}${page}`;
    card.hidden = false;
    (card.closest("section") as HTMLElement).hidden = false;
    (document.getElementById("no-games") as HTMLElement).hidden = true;
  }
}

async function showPages(paths: Set<string>): Promise<void> {
  const wanted = [...paths].filter((path) => /(^|\/)(learn|playground|reference)\//.test(path));
  for (const { url, title } of await keptPages(root, wanted)) {
    const link = list
      .appendChild(document.createElement("li"))
      .appendChild(document.createElement("a"));
    Object.assign(link, { href: url, textContent: title, className: "onward" });
    (list.closest("section") as HTMLElement).hidden = false;
  }
}

document.getElementById("again")?.addEventListener("click", () => location.reload());
addEventListener("online", () => location.reload());
keptPaths(root).then((paths) => {
  showGames(paths);
  return showPages(paths);
});
