// The Python shell under the console. pygames/debugger/shell/ runs its lines.

import type { Host } from "../editor/assistance";
import { part } from "../editor/parts";
import { t } from "../page/t";
import { make } from "../player/make";
import { cleanText, MOST_LINES } from "../sandbox/messages";
import { explain } from "../work/explain";

export class Shell {
  private field: HTMLTextAreaElement;
  private log: HTMLElement;
  private earlier: string[] = [];
  /** Which of those is in the field. Past the last, it is a new line. */
  private at = 0;
  private turn = Promise.resolve();

  constructor(private host: Host) {
    this.field = part(host.element, "shell-field");
    this.log = part(host.element, "shell-log");
    this.field.oninput = () => this.write(this.field.value);
    // Its answers were about another run's names.
    for (const type of ["started", "opened"]) {
      host.element.addEventListener(type, () => this.log.replaceChildren());
    }
    host.element.addEventListener("opened", () => {
      [this.earlier, this.at] = [[], 0];
      this.write("");
    });
  }

  hear(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    const { value, selectionStart } = this.field;
    if (isComposing || shiftKey || ctrlKey || metaKey) return;
    if (key === "Enter") this.enter(value);
    else if (key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) this.recall(-1);
    else if (key === "ArrowDown" && !value.slice(selectionStart).includes("\n")) this.recall(1);
    else return;
    event.preventDefault();
  }

  private write(text: string): void {
    if (this.field.value !== text) this.field.value = text;
    this.field.rows = Math.min(text.split("\n").length, 6);
  }

  private recall(step: number): void {
    const at = this.at + step;
    if (at < 0 || at > this.earlier.length) return;
    this.at = at;
    this.write(this.earlier[at] ?? "");
  }

  /** As in Python's own shell, a block goes on until an empty line. */
  private enter(text: string): void {
    const last = text.slice(text.lastIndexOf("\n") + 1);
    const [indent, opens] = [/^ */.exec(last)?.[0] ?? "", /:\s*$/.test(last)];
    if (opens || (indent && last.trim() && text !== last)) {
      this.write(`${text}\n${indent}${opens ? "    " : ""}`);
      return;
    }
    const code = text.trim();
    this.write("");
    if (!code) return;
    if (this.earlier.at(-1) !== code) this.earlier.push(code);
    this.at = this.earlier.length;
    const { earlier } = this;
    const isCurrent = () => earlier === this.earlier; // other work has a list of its own
    this.turn = this.turn.then(() => (isCurrent() ? this.run(code, isCurrent) : undefined));
  }

  private async run(code: string, isCurrent: () => boolean): Promise<void> {
    const { stepping, element } = this.host;
    this.add("entered", `>>> ${code.replaceAll("\n", "\n... ")}`);
    const shell = part(element, "shell");
    shell.setAttribute("aria-busy", "true");
    try {
      const { printed, hint, error } = Object(await stepping.evaluate(code));
      if (typeof printed !== "string") this.add("bad", t("That line was stopped."));
      this.add("", cleanText(printed).replace(/\n$/, ""));
      this.add("bad", [hint, error].map(cleanText).filter(Boolean).join("\n"));
    } catch (error) {
      this.add("bad", explain(error));
    }
    if (!isCurrent()) this.log.replaceChildren();
    shell.removeAttribute("aria-busy");
  }

  private add(kind: string, text: string): void {
    const { log } = this;
    if (text) log.append(make("div", { class: kind }, text));
    if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }
}
