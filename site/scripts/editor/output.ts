import type { Report } from "../errors/failure";
import { t } from "../page/t";
import { MOST_LINES } from "../sandbox/messages";
import { part, stamp } from "./parts";

/** The console: what the game printed, and its error. */
export class Output {
  private lines: HTMLElement;

  constructor(
    private element: HTMLElement,
    private goTo: (file: string, line: number) => void,
  ) {
    this.lines = part(element, "console");
  }

  clear(): void {
    this.lines.replaceChildren();
  }

  print(lines: string[]): void {
    this.add(
      lines.map((text) =>
        Object.assign(document.createElement("div"), { textContent: text, dir: "auto" }),
      ),
    );
  }

  report({ message, file, line }: Report): void {
    const entry = stamp(this.element, "report");
    part(entry, "message").textContent = message;
    const place = part(entry, "place");
    if (file && line) {
      place.textContent = t("{file}, line {line}", { file, line });
      place.onclick = () => this.goTo(file, line);
    } else place.remove();
    this.add([entry]);
  }

  private add(entries: HTMLElement[]): void {
    const { lines } = this;
    const isAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 30;
    lines.append(...entries);
    for (let extra = lines.childElementCount - MOST_LINES; extra > 0; extra--) {
      lines.firstElementChild?.remove();
    }
    if (isAtEnd) lines.scrollTop = lines.scrollHeight;
  }
}
