// Tells the visitor of files that the program has written, and that won't be there next time.

import type { Say } from "../loader/text";
import { MOST_FILES, type Unkept } from "../storage/disk";
import { MOST_BYTES } from "../storage/folder";
import { make } from "./make";

const MOST_NAMES = 3;

function sentence({ reason, names: all }: Unkept, t: Say): string {
  const names = all.slice(0, MOST_NAMES).join(", ") + (all.length > MOST_NAMES ? ", …" : "");
  if (reason === "refused") {
    return t("Not saved: {names}. This browser's storage is blocked or full.", { names });
  }
  if (reason === "count") {
    return t("Not saved: {names}. A program can keep {count} files.", { names, count: MOST_FILES });
  }
  const size = MOST_BYTES / 2 ** 20;
  return t("Not saved: {names}. A program can keep {size} MB of files.", { names, size });
}

/** With no `unkept`, it takes the message away. */
export function showUnkept(root: HTMLElement, t: Say, unkept?: Unkept): void {
  const shown = root.querySelector(".unkept");
  const text = unkept && sentence(unkept, t);
  if (shown?.textContent === text) return;
  shown?.remove();
  if (text) root.append(make("p", { class: "unkept", role: "alert" }, text));
}
