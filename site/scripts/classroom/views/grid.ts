// The students by the tasks, with a sign in each cell.

import { t } from "../../page/t";
import { make } from "../../player/make";
import type { Task } from "../book/records";
import { type Context, find, viewOf } from "../context";
import { isReviewed, outOf, STATES, type State, scoreOf, stateNames, sum } from "../marks/score";
import { button, fill, say } from "./redrawing";
import { labelOf } from "./signs";

/** Each state differs in more than its colour. Work that is partly right shows its points. */
const SIGNS: Record<State, string> = {
  missing: "",
  unstarted: "–",
  crashed: "!",
  wrong: "0",
  partly: "½",
  passed: "✓",
  unchecked: "•",
  waiting: "…",
};

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export const taskName = ({ number, title }: Pick<Task, "title"> & { number?: unknown }) =>
  number ? `${number}. ${title}` : title;

export class Grid {
  private table = find<HTMLTableElement>("grid-table");

  constructor(private context: Context) {
    const { table } = this;
    const names = stateNames();
    const legend = STATES.map((state) =>
      make(
        "li",
        {},
        make("span", { class: `cell ${state}`, "aria-hidden": "true" }, SIGNS[state]),
        names[state],
      ),
    );
    find("legend").append(...legend);
    table.onclick = ({ target }) => {
      const [down, across] = this.placeOf(target);
      const [row, task] = [context.rows[down - 1], context.tasks[across - 2]];
      if (row && task) context.openWork(row, task);
    };
    table.onkeydown = (event) => {
      if (!STEPS[event.key] || event.altKey || event.metaKey) return;
      const [[down, across], [by, along]] = [this.placeOf(event.target), STEPS[event.key]];
      event.preventDefault();
      table.rows[down + by]?.cells[across + along]?.querySelector("button")?.focus();
    };
    // The whole grid is one stop for Tab: the cell that last had the keyboard.
    table.addEventListener("focusin", ({ target }) => {
      table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      (target as HTMLElement).tabIndex = 0;
    });
    context.onDraw(() => this.draw());
  }

  private placeOf(target: EventTarget | null): [number, number] {
    const cell = (target as Element).closest<HTMLTableCellElement>("td, th");
    return [cell?.closest("tr")?.rowIndex ?? -1, cell?.cellIndex ?? -1];
  }

  private drawFrame(labels: string[], tasks: Task[]): HTMLElement[] {
    const headings = tasks.map((task, at) => {
      const open = button("", "", () => this.context.show(viewOf(task)));
      open.append(make("span", {}, taskName(task)));
      Object.assign(open, { title: taskName(task), tabIndex: at ? -1 : 0, translate: false });
      return make("th", { scope: "col" }, open);
    });
    const corner = [t("Name"), t("Points")].map((text) => make("th", { scope: "col" }, text));
    const cell = make("td", {}, make("button", { type: "button", tabindex: "-1" }));
    const lines = labels.map((name) =>
      make(
        "tr",
        {},
        make("th", { scope: "row", translate: "no", title: name }, name),
        make("td", { class: "total" }),
        ...tasks.map(() => cell.cloneNode(true)),
      ),
    );
    return [make("thead", {}, make("tr", {}, ...corner, ...headings)), make("tbody", {}, ...lines)];
  }

  private draw(): void {
    const { context, table } = this;
    const [rows, tasks] = context.task ? [[], []] : [context.rows, context.tasks];
    const labels = rows.map((row) => labelOf(rows, row) + (row.student ? "" : " ?"));
    find("grid").hidden = !rows.length;
    fill(table, [labels, tasks.map(({ id }) => id), tasks.map(taskName)], () =>
      this.drawFrame(labels, tasks),
    );
    const names = stateNames();
    for (const [down, row] of rows.entries()) {
      const [, all, ...cells] = table.rows[down + 1].cells;
      const scores = tasks.map((task) => scoreOf(row, task));
      const [points, total] = (["points", "total"] as const).map((key) =>
        sum(scores.map((it) => it[key])),
      );
      say(all, outOf({ points, total }));
      for (const [across, score] of scores.entries()) {
        const { state, work, outcome } = score;
        const cell = cells[across].firstChild as HTMLElement;
        const words = [
          names[state],
          outcome && outOf(score),
          isReviewed(work) && t("Has your feedback"),
        ];
        const title = words.filter(Boolean).join(", ");
        if (cell.title === title) continue;
        cell.title = cell.ariaLabel = title;
        cell.className = `cell ${state}${isReviewed(work) ? " reviewed" : ""}`;
        cell.ariaDisabled = work ? null : "true";
        cell.textContent = state === "partly" ? outOf(score).replaceAll(" ", "") : SIGNS[state];
      }
    }
  }
}
