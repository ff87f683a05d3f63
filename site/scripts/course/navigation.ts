// Follows the links between a course's lessons, and Back and Forward, with no page load.

import { delegate } from "../page/delegate";
import { fillAddresses } from "../page/snippets";
import { settingsIn } from "./settings";
import { arrive, replaceLesson } from "./turning";

const TIMEOUT = 5000; // ms

/** What a page must share with this one to be shown in it. Each file's name holds a hash. */
function releaseOf(page: Document): string {
  const files = page.querySelectorAll("script[defer], link[rel=stylesheet]");
  return [
    ...[...files].map((each) => each.getAttribute("src") ?? each.getAttribute("href")),
    page.querySelector<HTMLElement>(".workbench")?.dataset.settings,
    settingsIn(page).tools.url,
  ].join();
}

/** Resolves to nothing unless a lesson of that release arrives. */
async function fetchLesson(address: string, release: string): Promise<Document | undefined> {
  try {
    // As for a page load, the service worker then asks whether the site has been updated.
    const response = await fetch(address, {
      cache: "reload",
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok && releaseOf(page) === release ? page : undefined;
  } catch {
    return undefined;
  }
}

/** While another lesson is on its way, nothing is begun in this one. */
function setBusy(isBusy: boolean): void {
  document.body.ariaBusy = isBusy ? "true" : null;
  (document.querySelector(".practice") as HTMLElement).inert = isBusy;
}

function show(page: Document): void {
  const copy = (selector: string, name: string) => {
    const fresh = page.querySelectorAll(selector);
    for (const [at, each] of document.querySelectorAll(selector).entries()) {
      each.setAttribute(name, fresh[at]?.getAttribute(name) ?? "");
    }
  };
  document.title = page.title;
  copy("meta[name=description]", "content");
  copy(".masthead a[lang]", "href");
  copy(".practice", "data-lesson");
  replaceLesson(page);
  fillAddresses();
}

/** `leave` ends the lesson that is shown, and `begin` starts the one whose markup is in the page. */
export function wireNavigation(leave: () => Promise<void>, begin: () => Promise<void>): void {
  const release = releaseOf(document);
  const course = new URL("..", location.href).href;
  const scrolls = new Map<string, number>();
  /** The path of the lesson whose text is shown. */
  let shown = location.pathname;
  let hasLeft = false;
  /** Counts the requests, so that one which had to wait gives way to a later one. */
  let turns = 0;

  /** With `isNew` it is a link's address, and otherwise the history has gone there already. */
  async function go(address: string, isNew: boolean): Promise<void> {
    const turn = ++turns;
    if (shown === location.pathname || !isNew) scrolls.set(shown, scrollY);
    setBusy(true);
    const page = await fetchLesson(address, release);
    if (page && turn === turns) {
      hasLeft = true;
      await leave();
    }
    if (turn !== turns) return;
    setBusy(false);
    if (!page) return isNew ? location.assign(address) : location.reload();
    if (isNew && address !== location.href) history.pushState(null, "", address);
    [shown, hasLeft] = [location.pathname, false];
    show(page);
    const top = isNew ? undefined : scrolls.get(shown);
    arrive(top);
    await begin();
    // Its buttons may have made the page longer.
    if (top && turn === turns) scrollTo({ top, behavior: "instant" });
  }

  delegate("click", "a[href]:not([target], [download])", (link, event) => {
    const { href, pathname, hash } = link as HTMLAnchorElement;
    const isLesson =
      href.startsWith(course) && /^[^/#?]+\/(index\.html)?(#|$)/.test(href.slice(course.length));
    const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!isLesson || isModified || (hash && pathname === location.pathname)) {
      return;
    }
    event.preventDefault();
    void go(href, true);
  });
  addEventListener("popstate", () => {
    if (hasLeft || location.pathname !== shown) return void go(location.href, false);
    turns++;
    setBusy(false);
  });
}
