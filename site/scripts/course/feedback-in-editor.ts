// An editor's Feedback button and comments. Both appear only for work that has some feedback.

import { part, stamp } from "../editor/parts";
import * as core from "../editor/shared";
import type { Workbench } from "../editor/workbench";
import { followFeedback, keptFeedback, taskFor } from "../feedback/kept";
import { singlePress } from "../page/attempt";
import { explain } from "../work/explain";
import { editing, feedbackBundle, showKept } from "./feedback-button";
import type { Places } from "./returning";

/** `slugs` gives those of the lesson that is open. */
export function wireFeedback(
  bench: Workbench,
  places: Places,
  slugs = (): string[] => [],
  login = "",
) {
  const { portfolio, editor, notice } = bench;
  const button = stamp(document, "feedback-button");
  /** Which comments the editor has, or is about to have. */
  let shown = "";

  async function update(): Promise<void> {
    const subject = { key: bench.draft.key, name: bench.draft.name, slugs: slugs() };
    editing.subject = subject;
    const kept = keptFeedback(portfolio, login).find((each) => taskFor(each, subject) >= 0);
    if (!kept) button.remove();
    else if (!button.isConnected) part(bench.element, "tabs").after(button);
    button.onclick = singlePress(async () => {
      if (!kept) return;
      await showKept(portfolio, kept, places).then(update, (error) =>
        notice.show(explain(error), { isBad: true }),
      );
    });
    const wanted = kept && !kept.isHidden ? `${kept.key} ${subject.key}` : "";
    if (wanted === shown) return;
    shown = wanted;
    editor.add("feedback", () => undefined);
    if (!kept || !wanted) return;
    const comments = await feedbackBundle(false)
      .then(({ commentsFor }) => commentsFor(bench, core, kept, subject))
      .catch(() => undefined); // the button says what is wrong, and tries again
    if (shown !== wanted) return;
    if (comments) editor.add("feedback", comments);
    else shown = "";
  }

  followFeedback(portfolio, update);
  bench.element.addEventListener("opened", update);
}
