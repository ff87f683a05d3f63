// Shows the checks that most students fail, and their most common errors.

import { t } from "../../page/t";
import { make } from "../../player/make";
import { type Context, find } from "../context";
import { type Insight, insightsOf } from "../marks/insights";
import { button, fill } from "./redrawing";

const MOST = 3;

function drawInsight(context: Context, { text, about, cases }: Insight): HTMLElement {
  const names = [...cases].map(([row, task]) =>
    button(row.name, "link", () => context.openWork(row, task)),
  );
  const count = t("Students: {count}", { count: cases.size });
  const summary = make(
    "summary",
    {},
    make("b", {}, text),
    " ",
    make("span", { class: "muted" }, count),
  );
  const body = make("div", { translate: "no" }, ...names);
  return make("li", {}, make("details", {}, summary, about && make("p", {}, about), body));
}

export function drawStuck(context: Context): void {
  const found = insightsOf(context.rows, context.tasks);
  for (const name of ["checks", "errors"] as const) {
    const insights = found[name].slice(0, MOST).map((each) => {
      const isOfTask = name === "checks";
      const text = isOfTask && !context.task ? `${each.about}: ${each.text}` : each.text;
      return { ...each, text, about: isOfTask ? "" : each.about };
    });
    const list = find(`stuck-${name}`);
    const state = insights.map(({ text, cases }) => [
      text,
      [...cases].map(([row, task]) => row.name + task.id),
    ]);
    fill(list, state, () => insights.map((each) => drawInsight(context, each)));
    (list.parentElement as HTMLElement).hidden = !insights.length;
  }
}
