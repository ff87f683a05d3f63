// One of our own lessons as a task of a set. Its text and its files come from its own page.

import type { Practice } from "../course/practice";
import { asFiles, asMedia, type Settings } from "../course/settings";
import { part } from "../editor/parts";
import { Failure } from "../errors/failure";
import { t } from "../page/t";

const TIMEOUT = 20_000; // ms

/** Fills the parts of `view` that course/task-view.ts would. `address` is the lesson's. */
export async function showOurTask(view: HTMLElement, address: string): Promise<Practice> {
  const url = new URL(address, location.href).href;
  const html = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT) })
    .then((response) => response.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  const data = page.getElementById("lesson")?.textContent;
  // A filter may answer with a page of its own, and an older site may lack the lesson.
  if (!data) {
    throw new Failure(
      t("That task did not arrive from this site's course."),
      t("Check the connection, then try again."),
    );
  }
  const { slug, title, editable, check, ...settings }: Settings = JSON.parse(data);
  for (const link of page.querySelectorAll("a")) {
    Object.assign(link, { href: new URL(link.getAttribute("href") ?? "", url), target: "_blank" });
  }
  const move = (name: string, selector: string) =>
    part(view, name).replaceChildren(...page.querySelectorAll(selector));
  part(view, "task-title").textContent = title;
  move("explanation", ".reading h1 ~ *");
  move("hint-steps", ".exercise .hint");
  move("exercise", "#exercise-heading ~ *");
  move("hint", "#worksheet-code + h2 ~ :not(.answers)");
  part(view, "has-hint").hidden = !part(view, "hint").children.length;
  const starter = new Map([...asFiles(settings.files), ...asMedia(settings.media)]);
  return { slug, title, starter, hidden: asFiles(settings.hidden), check, editable };
}
