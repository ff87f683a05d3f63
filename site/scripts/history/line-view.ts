// Draws the differences between two texts. line-view.css has their look.

import { t } from "../page/t";
import { make } from "../player/make";
import type { Line } from "./lines";

/** More lines than this in a row wait for a press, so that a long data file can't stall the page. */
const LONGEST_RUN = 500;

function drawLine({ kind, number, text, marks }: Line): HTMLElement {
  const code = document.createElement({ same: "span", removed: "del", added: "ins" }[kind]);
  let done = 0;
  for (const [from, to] of marks) {
    const mark = document.createElement("mark");
    mark.textContent = text.slice(from, to);
    code.append(text.slice(done, from), mark);
    done = to;
  }
  code.append(text.slice(done));
  const row = document.createElement("div");
  row.className = `history-line ${kind}`;
  row.dataset.number = String(number);
  row.append(code);
  return row;
}

function drawRun(lines: Line[]): HTMLElement[] {
  return [...lines.slice(0, LONGEST_RUN).map(drawLine), ...folded(lines.slice(LONGEST_RUN))];
}

function folded(lines: Line[]): HTMLElement[] {
  if (lines.length < 2) return lines.map(drawLine);
  const button = make("button", { class: "history-folded", type: "button" });
  button.textContent = t("Show lines {first} to {last}", {
    first: lines[0].number,
    last: lines[lines.length - 1].number,
  });
  button.onclick = () => {
    button.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    button.replaceWith(...drawRun(lines));
  };
  return [button];
}

/** `context` is how many unchanged lines are shown on each side of a change. */
export function drawLines(lines: Line[], context: number): HTMLElement[] {
  const runs: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (lines[at - 1]?.kind !== line.kind) runs.push([]);
    runs[runs.length - 1].push(line);
  }
  return runs.flatMap((run, at) => {
    if (run[0].kind !== "same") return drawRun(run);
    const from = at === 0 ? 0 : context;
    const to = Math.max(from, run.length - (at === runs.length - 1 ? 0 : context));
    return [
      ...drawRun(run.slice(0, from)),
      ...folded(run.slice(from, to)),
      ...drawRun(run.slice(to)),
    ];
  });
}

/** How many lines were added and removed, as "+3 −1". */
export function lineCounts(lines: Line[]): string {
  const count = (kind: Line["kind"]) => lines.filter((line) => line.kind === kind).length;
  return `+${count("added")} −${count("removed")}`;
}
