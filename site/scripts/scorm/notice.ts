// Tells a student when a visit will not be graded.

import { speaker } from "../loader/text";
import type { Lms } from "./lms";
import css from "./notice.css";

/** Puts the notice at the top of the page's <main>, unless this visit counts. */
export function explainUngradedVisit(lms: Lms, language: string): void {
  if (lms.counts) return;
  const notice = document.createElement("p");
  notice.className = "ungraded";
  notice.lang = language;
  notice.setAttribute("role", "status");
  const t = speaker(notice);
  notice.textContent = lms.isReview
    ? t(
        "This visit is a review, and will not change your grade. To be graded again, go back and start a new attempt, or ask your teacher for one.",
      )
    : t("This visit is only for practice, and will not be graded.");
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.querySelector("main")?.prepend(notice);
}
