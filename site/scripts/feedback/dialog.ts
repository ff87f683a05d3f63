// The dialog in which a student reads their feedback. It makes its own markup, so that a page
// carries none of it.

import { t } from "../page/t";
import { make } from "../player/make";
import { explain } from "../work/explain";
import type { Portfolio } from "../work/portfolio";
import type { Feedback } from "./feedback";
import { hideComments, loadFeedback, removeFeedback } from "./keeping";
import { type Kept, keptFeedback, type Subject, taskFor } from "./kept";
import { drawFeedback, readableTime } from "./view";

/** Resolves to the address of the work that a task is about, if this page can lead there. */
export type Finder = (task: Kept["tasks"][0]) => Promise<string | undefined>;

interface Showing {
  portfolio: Portfolio;
  login: string;
  find: Finder;
  /** The work that is open behind the dialog. */
  subject?: Subject;
}

function button(label: string, look: string, onClick: () => unknown): HTMLElement {
  const element = make("button", { class: `button ${look}`, type: "button" }, label);
  element.onclick = onClick;
  return element;
}

class FeedbackDialog {
  private heading = make("h2", { id: "feedback-heading" });
  private body = make("div");
  private choice = make("select", { class: "field", "aria-label": t("Which feedback") });
  private element = make("dialog", {
    class: "dialog feedback-dialog",
    id: "feedback",
    "aria-labelledby": "feedback-heading",
  });

  constructor(private showing: Showing) {
    const close = button(t("Close"), "", () => this.element.close());
    const head = make("div", { class: "dialog-head" }, this.heading, close);
    this.element.append(head, this.choice, this.body);
    this.element.onclose = () => this.element.remove();
  }

  async open(first: Kept): Promise<void> {
    const { portfolio, login } = this.showing;
    const all = keptFeedback(portfolio, login);
    const label = ({ time, tasks }: Kept) =>
      `${readableTime(time)} · ${tasks.map(({ title }) => title).join(", ")}`;
    this.choice.append(...all.map((each) => new Option(label(each), each.key)));
    this.choice.value = first.key;
    this.choice.hidden = all.length < 2;
    this.choice.onchange = () => {
      const chosen = keptFeedback(portfolio, login).find(({ key }) => key === this.choice.value);
      void this.fill(chosen ?? all[this.choice.selectedIndex]);
    };
    await this.fill(first);
    for (const other of document.querySelectorAll("dialog")) if (other.open) other.close();
    document.getElementById(this.element.id)?.remove();
    document.body.appendChild(this.element).showModal();
    const at = this.showing.subject ? taskFor(first, this.showing.subject) : -1;
    if (at > 0) this.body.querySelectorAll(".feedback-task")[at]?.scrollIntoView();
  }

  private async fill(kept: Kept): Promise<void> {
    const { portfolio } = this.showing;
    const trouble = (text: string) => make("p", { class: "note bad" }, text);
    const shown = await loadFeedback(portfolio, kept).then(
      (feedback) => this.draw(kept, feedback),
      (error) => [trouble(explain(error))],
    );
    if (this.choice.value !== kept.key) return; // another was chosen meanwhile
    const remove = button(t("Remove this feedback"), "quiet", async () => {
      if (!confirm(t("Remove it from this browser? Your teacher's file brings it back."))) return;
      await removeFeedback(portfolio, kept);
      this.element.close();
    });
    this.heading.textContent = t("Feedback for {student}", { student: kept.student });
    this.body.replaceChildren(
      portfolio.lasting ? "" : trouble(t("This browser can't keep it, so keep the file.")),
      ...shown,
      make("div", { class: "row feedback-foot" }, remove),
    );
  }

  private draw(kept: Kept, feedback: Feedback): HTMLElement[] {
    const { subject } = this.showing;
    const here = subject ? taskFor(kept, subject) : -1;
    const view = drawFeedback(feedback, {
      level: 3,
      actions: (task) => {
        const at = feedback.tasks.indexOf(task);
        if (at !== here) return kept.tasks[at] && this.link(kept.tasks[at]);
        return task.comments.length ? this.commentSwitch(kept) : undefined;
      },
    });
    const about = t("This is your code as it was marked. Your own work has not been changed.");
    return [view, make("p", { class: "muted feedback-foot" }, about)];
  }

  private commentSwitch(kept: Kept): HTMLElement {
    const box = make("input", { type: "checkbox" });
    box.checked = !kept.isHidden;
    box.onchange = () => hideComments(this.showing.portfolio, kept, !box.checked);
    return make("label", { class: "feedback-switch" }, box, t("Show the comments in my editor"));
  }

  /** It appears once the work is known to be there. */
  private link(task: Kept["tasks"][0]): HTMLElement {
    const link = make("a", { class: "button", hidden: "" }, t("Go to this work"));
    link.onclick = () => this.element.close();
    void this.showing.find(task).then((address) => {
      if (address) Object.assign(link, { href: address, hidden: false });
    });
    return link;
  }
}

export const showFeedback = (kept: Kept, showing: Showing) =>
  new FeedbackDialog(showing).open(kept);
