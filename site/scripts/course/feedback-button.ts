// What a page needs before it fetches the bundle `feedback.js`. A student who has no feedback never
// downloads that.

import { part } from "../editor/parts";
import { Failure } from "../errors/failure";
import { followFeedback, type Kept, keptFeedback, type Subject } from "../feedback/kept";
import { t } from "../page/t";
import { loadScript } from "../page/updates";
import { make } from "../player/make";
import type { Portfolio } from "../work/portfolio";
import type * as Bundle from "./feedback-bundle";
import type { Places } from "./returning";

declare global {
  var pygamesFeedback: typeof Bundle | undefined;
}

/** The work in this page's editor, if it has one open. */
export const editing: { subject?: Subject } = {};

/** `mayReload` is false where nobody has asked, since a reload would interrupt their typing. */
export async function feedbackBundle(mayReload = true): Promise<typeof Bundle> {
  const { bundle = "" } = part(document, "feedback-button").dataset;
  if (!globalThis.pygamesFeedback) await loadScript(bundle, mayReload);
  if (globalThis.pygamesFeedback) return globalThis.pygamesFeedback;
  throw new Failure(t("The feedback did not arrive."), t("Check the connection, then try again."));
}

export async function showKept(portfolio: Portfolio, kept: Kept, places: Places): Promise<void> {
  await (await feedbackBundle()).show(portfolio, kept, places, editing.subject);
}

/** Keeps a teacher's feedback file, and shows it. `login` is who is signed in to an LMS. */
export async function openFeedback(portfolio: Portfolio, file: File, places: Places, login = "") {
  const { keepFeedback } = await feedbackBundle();
  await showKept(portfolio, await keepFeedback(portfolio, file, login), places);
}

/** A button for all of the feedback in this browser. It is hidden while there is none. */
export function allFeedbackButton(
  portfolio: Portfolio,
  places: Places,
  attempt: (action: () => Promise<void>) => unknown,
): HTMLElement {
  const button = make("button", { class: "button", type: "button" }, t("Your feedback"));
  followFeedback(portfolio, () => {
    const [latest] = keptFeedback(portfolio);
    button.hidden = !latest;
    button.onclick = () => attempt(() => showKept(portfolio, latest, places));
  });
  return button;
}
