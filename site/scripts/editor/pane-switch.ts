// A phone shows one pane at a time: a lesson's text, the code or the output.

import { part } from "./parts";

export function wirePaneSwitch(bench: HTMLElement): void {
  const bar = part(document, "pane-switch");
  const buttons = [...bar.querySelectorAll<HTMLButtonElement>("[value]")];
  const scrolls = new Map<string, number>();
  const { dataset } = document.body;

  function show(pane: string): void {
    const old = dataset.pane;
    if (old === pane) return;
    if (old) scrolls.set(old, scrollY);
    dataset.pane = pane;
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === pane));
    if (!old || !bar.offsetHeight) return;
    // A pane opens where it was left, and the output with the switch at the top of the screen.
    scrollTo({ top: 0, behavior: "instant" });
    const top = (pane !== "output" && scrolls.get(pane)) || bar.getBoundingClientRect().top;
    scrollTo({ top, behavior: "instant" });
  }

  for (const button of buttons) button.onclick = () => show(button.value);
  bench.addEventListener("opened", () => scrolls.clear());
  bench.addEventListener("run", () => show("output"));
  bench.addEventListener("choose", () => show("code"));
  show(location.hash === "#exercise" ? "code" : buttons[0].value);
}
