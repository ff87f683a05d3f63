// The calls and the variables, as lists of buttons.

import { t } from "../page/t";
import { make } from "../player/make";
import type { Row, Section, View } from "./seam";

export interface Listener {
  onLevel(level: number): void;
  /** `count` rows of its inside are wanted. */
  onOpen(path: string[], count: number): void;
  onWhy(path: string[]): void;
}

/** How many more rows each press shows. */
export const PAGE = 30;

export const keyOf = (path: string[]) => JSON.stringify(path);

/** Its `data-key` lets the focus come back to it after the list is made again. */
function button(
  key: string,
  attributes: Record<string, string>,
  press: () => void,
  ...content: (Node | string)[]
) {
  const element = make("button", { type: "button", "data-key": key, ...attributes }, ...content);
  element.onclick = press;
  return element;
}

export function listCalls({ calls, level }: View, { onLevel }: Listener): HTMLElement[] {
  if (calls.length < 2) return [];
  const items = calls
    .slice(0, Math.max(PAGE, level + 2))
    .map(({ function: name, file, line }, at) => {
      const text = name
        ? t("{file}, line {line}, in {name}", { file, line, name })
        : t("{file}, line {line}", { file, line });
      const pressed = { "aria-pressed": `${at === level}` };
      return make(
        "li",
        {},
        button(`call ${at}`, pressed, () => onLevel(at), text),
      );
    });
  return [
    make("h2", {}, t("Calls")),
    make("ol", { class: "debug-calls", translate: "no" }, ...items),
  ];
}

function rowOf(row: Row, { onOpen, onWhy }: Listener): HTMLElement {
  const { path, name, size, shown } = row;
  const key = keyOf(path);
  const content = [
    make("b", { translate: "no" }, path.at(-1)),
    " ",
    make("code", { translate: "no" }, row.value),
    ...(row.isChanged ? [make("span", { class: "debug-unseen" }, ` ${t("(just changed)")}`)] : []),
    ...(row.sameAs
      ? [" ", make("span", { class: "debug-same" }, t("same as {name}", { name: row.sameAs }))]
      : []),
  ];
  const toggle = () => onOpen(path, shown ? 0 : PAGE);
  const value = size
    ? button(
        `open ${key}`,
        { class: "debug-value", "aria-expanded": `${shown > 0}` },
        toggle,
        ...content,
      )
    : make("span", { class: "debug-value" }, ...content);
  const label = { class: "debug-why", "aria-label": t("Why? {name}", { name }) };
  const item = make(
    "li",
    { "data-name": name },
    value,
    button(`why ${key}`, label, () => onWhy(path), t("Why?")),
  );
  item.classList.toggle("changed", row.isChanged);
  item.style.setProperty("--depth", `${path.length - 2}`);
  return item;
}

function moreOf({ path, size, shown }: Row, { onOpen }: Listener): HTMLElement {
  const text = t("Show more ({count} left)", { count: size - shown });
  const more = button(
    `more ${keyOf(path)}`,
    { class: "debug-value" },
    () => onOpen(path, shown + PAGE),
    text,
  );
  const item = make("li", {}, more);
  item.style.setProperty("--depth", `${path.length - 1}`);
  return item;
}

export function listSection({ kind, title, rows }: Section, listener: Listener): HTMLElement[] {
  if (!rows.length) return [];
  const list = make("ul", { class: "debug-rows" });
  /** The rows whose inside is being listed, and has more than is shown. */
  const cut: Row[] = [];
  const closeDownTo = (depth: number) => {
    while ((cut.at(-1)?.path.length ?? 0) >= depth) list.append(moreOf(cut.pop() as Row, listener));
  };
  for (const row of rows) {
    closeDownTo(row.path.length);
    list.append(rowOf(row, listener));
    if (row.shown && row.shown < row.size) cut.push(row);
  }
  closeDownTo(1);
  const heading = kind === "game" ? t("The game") : t("Variables of {name}", { name: title });
  return [make("h2", {}, heading), list];
}
