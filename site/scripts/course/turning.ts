// Shows another lesson in this page. The workbench stays where it is, since the sandbox's frame
// would reload if it were moved. All the lesson's own markup is replaced, and its listeners with it.

import { part } from "../editor/parts";

/** Puts the text, the exercise and the buttons of `fresh` around this page's workbench. */
export function replaceLesson(fresh: ParentNode): void {
  const practice = document.querySelector(".practice") as HTMLElement;
  const take = (selector: string) => fresh.querySelectorAll(selector);
  const own = ".lesson > :not(.pane-switch, .practice), .practice > :is(.exercise, noscript)";
  for (const each of document.querySelectorAll(own)) each.remove();
  practice.before(...take(".lesson > .pane-switch + *"));
  practice.prepend(...take(".practice > .exercise"));
  practice.after(...take(".practice ~ *"));
}

/** Leaves the visitor where a new page would. `top` is where they were, if they have come back. */
export function arrive(top?: number): void {
  const isAtCode = location.hash === "#exercise";
  const panes = part(document, "pane-switch");
  panes.querySelector<HTMLElement>(`[value=${isAtCode ? "code" : "text"}]`)?.click();
  // With no page load to announce, a screen reader reads the heading that gets the focus.
  const heading = document.querySelector(".lesson h1") as HTMLElement;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo({ top: top ?? 0, behavior: "instant" });
  if (top === undefined) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
