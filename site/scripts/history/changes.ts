// Draws the differences between two sets of files.

import { part, stamp } from "../editor/parts";
import { stampFile } from "../files/thumbnail";
import { t } from "../page/t";
import type { Content } from "../work/history/contents";
import type { Listing } from "../work/history/versions";
import { drawLines, lineCounts } from "./line-view";
import { compareLines } from "./lines";

/** The unchanged lines that are shown on each side of a change. */
const CONTEXT = 3;

export interface Change {
  name: string;
  /** The ids of its content. A new file has no `before`, and a deleted one no `after`. */
  before?: string;
  after?: string;
}

export function changesBetween(earlier: Listing, later: Listing): Change[] {
  const [before, after] = [new Map(earlier), new Map(later)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((name) => ({ name, before: before.get(name), after: after.get(name) }))
    .filter((change) => change.before !== change.after);
}

/** `contents` has each content that is still kept, by its id. */
export function drawChange(
  { name, before, after }: Change,
  contents: Map<string, Content>,
): HTMLElement {
  const section = stamp(document, "changed-file");
  const [earlier, later] = [before, after].map((id) => (id ? contents.get(id) : ""));
  const notes = [!before && t("new file"), !after && t("deleted file")];
  if (typeof earlier === "string" && typeof later === "string") {
    const lines = compareLines(earlier, later);
    notes.push(lineCounts(lines));
    for (const row of drawLines(lines, CONTEXT)) part(section, "lines").append(row);
  } else {
    for (const [kind, content] of Object.entries({ removed: earlier, added: later })) {
      if (content === undefined) notes.push(t("no longer kept"));
      if (!content) continue;
      const picture = part(section, "lines").appendChild(
        stampFile("changed-picture", name, content),
      );
      picture.classList.add(kind);
    }
  }
  part(section, "file-name").textContent = name;
  part(section, "how").textContent = [...new Set(notes)].filter(Boolean).join(" · ");
  return section;
}
