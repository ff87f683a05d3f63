// A search field, a list of categories and a grid of buttons. The stock and the emoji share it.

import { t } from "../page/t";
import { make } from "../player/make";
import { type Findable, searcher } from "./search";

export interface Choice extends Findable {
  category: string;
  button: HTMLButtonElement;
}

/** The button that a key leads to. The rows are as the browser has wrapped them. */
function neighbour(key: string, buttons: HTMLElement[], at: number): HTMLElement | undefined {
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
  const places: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: Math.min(at + columns, buttons.length - 1),
    Home: 0,
    End: buttons.length - 1,
  };
  return key in places ? (buttons[places[key]] ?? buttons[at]) : undefined;
}

/** `categories` are their titles, which the choices name too. */
export function picker(name: string, categories: string[], choices: Choice[]): HTMLElement {
  const field = make("input", {
    class: "field",
    type: "search",
    placeholder: t("Search"),
    "aria-label": t("Search"),
    autocapitalize: "off",
    autocomplete: "off",
    enterkeyhint: "search",
  });
  const menu = make(
    "select",
    { class: "field", "aria-label": t("Category") },
    new Option(t("Everything"), ""),
    ...categories.map((title) => new Option(title)),
  );
  const grid = make("div", { class: "picker-grid", role: "toolbar", "aria-label": name });
  const status = make("p", { class: "picker-status", role: "status" });
  const find = searcher(choices);
  let shown: HTMLElement[] = [];

  /** Tab stops at only one of the buttons, and the arrow keys reach the others. */
  function stopAt(stop: EventTarget | null): void {
    for (const button of shown) button.tabIndex = button === stop ? 0 : -1;
  }

  function show(): void {
    shown = find(field.value)
      .filter(({ category }) => !menu.value || category === menu.value)
      .map(({ button }) => button);
    stopAt(shown[0]);
    grid.replaceChildren(...shown);
    grid.scrollTop = 0;
    status.textContent = shown.length ? "" : t("Nothing was found. Try another word.");
  }

  // Each clears the other, so that a forgotten category can't hide what is searched for.
  field.oninput = () => {
    menu.value = "";
    show();
  };
  menu.onchange = () => {
    field.value = "";
    show();
  };
  field.onkeydown = (event) => {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    shown[0]?.focus();
  };
  grid.addEventListener("focusin", ({ target }) => target !== grid && stopAt(target));
  grid.onkeydown = (event) => {
    const next = neighbour(event.key, shown, shown.indexOf(event.target as HTMLElement));
    if (!next || event.altKey) return;
    event.preventDefault();
    next.focus();
  };
  show();
  // On a phone, the focus would bring up a keyboard that covers the choices.
  if (matchMedia("(pointer: fine)").matches) queueMicrotask(() => field.focus());
  const head = make("div", { class: "picker-head" }, field, menu);
  return make("div", { class: "picker" }, head, status, grid);
}
