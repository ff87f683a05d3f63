// Plays through a work's history, for a teacher to read. It needs no portfolio and no template.
// playback.css has its look.

import type { Files } from "../loader/format";
import { t } from "../page/t";
import { make } from "../player/make";
import { type Content, idOf, isTextId, listingOf, unpacked } from "../work/history/contents";
import type { Archive } from "../work/history/store";
import type { Listing } from "../work/history/versions";
import { type Change, changesBetween } from "./changes";
import { LABELS, readableTime } from "./labels";
import { drawLines, lineCounts } from "./line-view";
import { compareLines } from "./lines";

const PACE = 1200; // ms a version
/** Enough unchanged lines around a change to show most programs whole. */
const CONTEXT = 60;

interface Step {
  label: string;
  files: Listing;
}

/** The earliest first. The last is the work as it is, unless the latest version has that already. */
function stepsOf({ versions }: Archive, current: Files): Step[] {
  const steps = versions
    .toSorted((a, b) => a.time - b.time)
    .map(({ time, cause, files }) => ({
      label: `${readableTime(time)} · ${LABELS[cause]}`,
      files,
    }));
  // A hand-in also holds what its lesson supplies, which is in no version.
  const known = new Set(versions.flatMap(({ files }) => files.map(([name]) => name)));
  const files = listingOf(current).filter(([name]) => !known.size || known.has(name));
  const isNews = changesBetween(steps.at(-1)?.files ?? [], files).length > 0;
  return isNews ? [...steps, { label: t("As it was handed in"), files }] : steps;
}

function drawFile({ name, before, after }: Change, read: (id: string) => Content | undefined) {
  const isText = isTextId(after ?? before ?? "");
  const [earlier, later] = [before, after].map((id) => (id && isText ? read(id) : ""));
  const isKept = typeof earlier === "string" && typeof later === "string";
  const lines = isKept ? compareLines(earlier, later) : [];
  const notes = [
    !before && t("new file"),
    !after && t("deleted file"),
    isText && (isKept ? lineCounts(lines) : t("no longer kept")),
  ];
  const how = make("small", {}, notes.filter(Boolean).join(" · "));
  const heading = make("h3", {}, make("span", { translate: "no" }, name), " ", how);
  return make(
    "section",
    {},
    heading,
    make("div", { translate: "no" }, ...drawLines(lines, CONTEXT)),
  );
}

/**
 * Fills `container` with Play, a slider, and each version's changes. `current` is the work as it was
 * handed in. Playing ends when the container is emptied or hidden.
 */
export function showHistory(container: HTMLElement, archive: Archive, current: Files): void {
  const steps = stepsOf(archive, current);
  const here = new Map([...current.values()].map((content) => [idOf(content), content]));
  const read = (id: string) => {
    const stored = archive.contents.get(id);
    return here.get(id) ?? (stored && unpacked(id, stored));
  };
  const button = make("button", { class: "button", type: "button" }, t("Play through"));
  const slider = make("input", {
    type: "range",
    min: "1",
    max: String(steps.length),
    value: "1",
    "aria-label": t("Versions"),
  });
  const label = make("p", { class: "playback-label" });
  const changes = make("div", {
    class: "history-changes on-ink",
    role: "group",
    tabindex: "0",
    "aria-label": t("Differences"),
  });
  let timer: number | undefined;

  function show(): void {
    const at = slider.valueAsNumber - 1;
    const place = t("Version {number} of {count}", { number: at + 1, count: steps.length });
    label.replaceChildren(make("b", {}, place), " ", steps[at].label);
    slider.setAttribute("aria-valuetext", label.textContent ?? "");
    const changed = changesBetween(steps[at - 1]?.files ?? [], steps[at].files);
    changes.replaceChildren(...changed.map((change) => drawFile(change, read)));
    if (!changed.length) changes.append(make("p", {}, t("There are no differences.")));
    const first = changes.querySelector<HTMLElement>(".added, .removed");
    changes.scrollTop = (first?.offsetTop ?? 0) - changes.clientHeight / 3;
  }

  function pause(): void {
    clearInterval(timer);
    timer = undefined;
    button.textContent = t("Play through");
  }

  function advance(): void {
    const isShown = changes.getClientRects().length > 0;
    if (isShown) slider.stepUp();
    if (isShown) show();
    if (!isShown || slider.valueAsNumber === steps.length) pause();
  }

  button.onclick = () => {
    if (timer) return pause();
    if (slider.valueAsNumber === steps.length) slider.value = "1";
    show();
    button.textContent = t("Pause");
    timer = window.setInterval(advance, PACE);
  };
  slider.oninput = () => {
    pause();
    show();
  };
  button.disabled = slider.disabled = steps.length < 2;
  const caution = t(
    "A history is something to talk about with the student. It is never proof, because it can be forged.",
  );
  container.replaceChildren(
    make(
      "div",
      { class: "playback" },
      make("div", { class: "playback-controls" }, button, slider),
      label,
      changes,
      make("p", { class: "muted" }, caution),
    ),
  );
  if (steps.length) show();
}
