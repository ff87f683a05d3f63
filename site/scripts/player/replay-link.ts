// Replays in a page's address.

import type { Say } from "../loader/text";
import { make } from "./make";
import type { Choice } from "./screens";
import type { Recording } from "./seam";

const MARK = "#replay=";
const LONGEST_LINK = 1_000_000; // Firefox opens no address much longer

export function linkedReplay(): string {
  return location.hash.startsWith(MARK) ? location.hash : "";
}

export function leaveReplayLink(): void {
  if (linkedReplay()) history.replaceState(null, "", location.href.split("#")[0]);
}

export function copyLink(
  record: () => Recording | undefined,
  t: Say,
  announce: (text: string) => void,
): Choice {
  async function choose(button: HTMLButtonElement): Promise<void> {
    const { text = "", refusal = "" } = record() ?? {};
    const link = `${location.href.split("#")[0]}${MARK}${text}`;
    if (refusal || link.length > LONGEST_LINK) {
      const reason = refusal || t("This run is too long for a link. The limit is 1 MB.");
      button.replaceWith(make("p", { class: "refusal" }, reason));
      announce(reason);
      return;
    }
    try {
      await navigator.clipboard.writeText(link);
      button.textContent = t("Copied");
      announce(t("Copied"));
    } catch {
      // A frame or a plain-http page may not use the clipboard.
      const field = make("input", { readonly: "", "aria-label": t("Link to the replay") });
      field.value = link;
      button.replaceWith(field);
      field.select();
    }
  }
  return { text: t("Copy replay link"), choose };
}
