import type { Call, Report } from "../errors/failure";
import { wording } from "../errors/wording";
import { t } from "../page/t";
import { MOST_LINES } from "../sandbox/messages";
import { part, stamp } from "./parts";

interface Place {
  file: string;
  line: number;
  /** Of the function that the line is in. */
  name?: string;
}

/** The console: what the game printed, and its error. */
export class Output {
  private lines: HTMLElement;
  private places = new Map<HTMLElement, Place>();

  constructor(
    private element: HTMLElement,
    private goTo: (file: string, line: number) => void,
    private stepThrough: () => void,
  ) {
    this.lines = part(element, "console");
  }

  clear(): void {
    this.lines.replaceChildren();
    this.places.clear();
  }

  print(lines: string[]): void {
    this.add(
      lines.map((text) =>
        Object.assign(document.createElement("div"), { textContent: text, dir: "auto" }),
      ),
    );
  }

  /** `canStep` if it is the error of the last run, and some of the program has run. */
  report(report: Report, canStep: boolean): void {
    const { file, line, calls = [] } = report;
    const { plain, python } = wording(report);
    const entry = stamp(this.element, "report");
    part(entry, "message").textContent = [plain, python].filter(Boolean).join("\n");
    const place = part(entry, "place");
    if (file && line) this.point(place, { file, line });
    else place.remove();
    part(entry, "step-through").onclick = this.stepThrough;
    if (!canStep) part(entry, "step-through").remove();
    const rows = calls.flatMap((call) => this.listed(call));
    const first = rows[0] && part(rows[0], "place");
    if (first?.textContent === place.textContent) first.remove();
    part(entry, "calls").append(...rows.filter((row) => row.textContent));
    if (!part(entry, "calls").firstChild) part(entry, "calls").remove();
    this.add([entry]);
    this.lines.scrollTop +=
      entry.getBoundingClientRect().top - this.lines.getBoundingClientRect().top - 4;
  }

  /** The errors on show follow a file to its new name. */
  rename(old: string, file: string): void {
    for (const [button, place] of this.places) {
      if (place.file === old) this.point(button, { ...place, file });
    }
  }

  private point(button: HTMLElement, place: Place): void {
    const { file, line, name } = place;
    this.places.set(button, place);
    button.textContent = name
      ? t("{file}, line {line}, in {name}", { file, line, name })
      : t("{file}, line {line}", { file, line });
    button.onclick = () => this.goTo(file, line);
  }

  private listed({ file, line, function: name, values, skipped }: Call): HTMLElement[] {
    const row = stamp(this.element, "call");
    this.point(part(row, "place"), { file, line, name });
    part(row, "values").append(
      ...values.map((pair) =>
        Object.assign(document.createElement("code"), { textContent: pair.join(" = ") }),
      ),
    );
    const textContent = t("Calls left out: {count}", { count: skipped });
    return skipped ? [row, Object.assign(document.createElement("li"), { textContent })] : [row];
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
