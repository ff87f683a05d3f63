// What the bundle `feedback.js` gives to a page.

import { showFeedback } from "../feedback/dialog";
import type { Kept, Subject } from "../feedback/kept";
import type { Portfolio } from "../work/portfolio";
import { addressFor, type Places } from "./returning";

export { commentsFor } from "../feedback/in-editor";
export { keepFeedback } from "../feedback/keeping";

export function show(portfolio: Portfolio, kept: Kept, places: Places, subject?: Subject) {
  async function find({ slug, title, project }: Kept["tasks"][0]): Promise<string | undefined> {
    if (window !== top) return undefined; // a frame shows the one lesson that its host has chosen
    const work = portfolio.work(project ?? "");
    if (project && work && !work.deleted && places.assignment) {
      return `${places.assignment}../playground/#${project.replace("/", "=")}`;
    }
    const address = slug && (await addressFor(portfolio, { slug, title }, places));
    return address ? address.replace(/#$/, "#exercise").replace(/&$/, "") : undefined;
  }
  return showFeedback(kept, { portfolio, login: kept.login, find, subject });
}
