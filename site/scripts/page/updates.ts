// When a site is published again, the files that an open page has yet to download are gone.
// A file of the new release may not suit the old page, so the page reloads itself instead.

import { Failure } from "../errors/failure";
import { download } from "../loader/download";
import type { Remote } from "../loader/format";
import { t } from "./t";

const HASHED_NAME = /[\w-]+\.[0-9a-f]{10}\.(?:js|css|bin|json)\b/g;
const TIMEOUT = 5000; // ms

/** What a page leaves in its history entry for the page that replaces it. */
interface Update {
  /** The files that the new release added. */
  files: string;
  /** The id of the button to press again. */
  button?: string;
}

const previous: Update | undefined = history.state?.update;
if (previous) history.replaceState(null, "");
let isAnnounced = !previous;
/** The ids of the buttons that are worth pressing again, and the one that was pressed last. */
const repeatable = new Set<string>();
let pressed: string | undefined;
/** Whether this page is about to be replaced by the new release's. */
export let isUpdating = false;

/** Downloads one of the site's own files. If the site has been updated, the page reloads. */
export async function downloadFromSite(remote: Remote, onBytes?: Parameters<typeof download>[1]) {
  // A file of unknown size has no hash in its name, so the host would send the new release's.
  if (!remote.size) await reloadIfUpdated();
  try {
    return await download(remote, onBytes);
  } catch (error) {
    await reloadIfUpdated();
    throw error;
  }
}

/** Runs one of the site's bundles, in the same way. Resolves to whether it arrived. */
export async function loadScript(src: string, mayReload = true): Promise<boolean> {
  const script = Object.assign(document.createElement("script"), { src });
  script.dataset.optional = ""; // the caller reports a failure
  const { type } = await new Promise<Event>((resolve) => {
    for (const type of ["load", "error"]) script.addEventListener(type, resolve);
    document.head.append(script);
  });
  script.remove();
  if (type === "error" && mayReload) await reloadIfUpdated();
  return type === "load";
}

/** If pressing `button` makes the page reload, the new page presses it again. */
export function repeatAfterUpdate(button: HTMLElement): void {
  if (previous?.button === button.id) {
    previous.button = undefined;
    setTimeout(() => button.click());
  }
  repeatable.add(button.id);
  for (const type of ["click", "keydown"]) addEventListener(type, notePress, true);
}

function notePress({ target }: Event): void {
  pressed = [...repeatable].find((id) => document.getElementById(id)?.contains(target as Node));
}

/** Calls `show` with an explanation, once, if this page has just reloaded itself. */
export function announceUpdate(show: (text: string) => void): void {
  if (!isAnnounced) show(t("The site was updated, so this page reloaded. Your work is kept."));
  isAnnounced = true;
}

/** Never resolves if the page reloads. Rejects with a Failure if a reload would lose work. */
async function reloadIfUpdated(): Promise<void> {
  const files = await newFiles();
  // The second test prevents a loop when a cache answers the reload with the old page.
  if (!files || files === previous?.files) return;
  // Every page that can hold unsaved work cancels this event while it does.
  if (!dispatchEvent(new Event("beforeunload", { cancelable: true }))) {
    throw new Failure(
      t("The site has been updated since this page was opened."),
      t("Download your work, then reload the page."),
    );
  }
  history.replaceState({ update: { files, button: pressed } satisfies Update }, "");
  if (!isUpdating) location.reload(); // several downloads may fail together
  isUpdating = true;
  await new Promise(() => {});
}

/** The files that the host's copy of this page names, and this one doesn't. */
async function newFiles(): Promise<string> {
  const html = await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(TIMEOUT) })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const own = new Set(document.documentElement.outerHTML.match(HASHED_NAME));
  return (html.match(HASHED_NAME) ?? []).filter((name) => !own.has(name)).join();
}
