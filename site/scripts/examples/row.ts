// One example's fields. templates/examples.html has the markup.

import { part, stamp } from "../editor/parts";
import type { PictureMark } from "../marking/evidence";
import { drawPicture } from "../marking/picture";
import { t } from "../page/t";
import { caution, type Example, type Figure, usualTitle } from "./example";
import { expressionIn, isPlain, type Parser } from "./literals";

const LISTS = ["typed", "prompts", "printed"] as const;
const LINES = ["title", "call", "result"] as const;

/** A last line that is empty is a bare Enter, so it takes a second line break to ask for one. */
const linesOf = (text: string) => (text ? text.replace(/\n$/, "").split("\n") : []);
const textOf = (lines: string[]) => lines.join("\n") + (lines.at(-1) === "" ? "\n" : "");

function pictureOf(drawn: Figure[]): HTMLCanvasElement {
  const marks = drawn.map(([kind, color, points, detail]) => ({
    kind: kind as PictureMark["kind"],
    color,
    points: points.flatMap(([x, y]) => [x, -y]),
    size: kind === "text" ? 16 : Number(detail ?? 1),
    text: String(detail),
  }));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const edges = marks.flatMap(({ points, size }) =>
      points.flatMap((each, at) => (at % 2 === axis ? [each - size / 2, each + size / 2] : [])),
    );
    return [Math.min(...edges), Math.max(...edges)];
  });
  const height = 1.15 * Math.max(bottom - top, (right - left) / 2, 50);
  const [x, y] = [(left + right) / 2 - height, (top + bottom - height) / 2];
  return drawPicture(
    { box: [x, y, 2 * height, height], background: "white", marks, pixels: "" },
    "",
  );
}

export class Row {
  readonly element: HTMLElement;
  /** As check.py has it. While the fields are incomplete, that is an earlier state, or none. */
  saved?: Example;

  constructor(
    within: HTMLElement,
    private parser: Parser,
    public example: Example,
    onEdit: () => void,
  ) {
    this.element = stamp(within, "row");
    this.element.oninput = ({ target }) => {
      const field = target as HTMLInputElement;
      const name = field.dataset.part ?? "";
      const isList = LISTS.some((each) => each === name);
      const value =
        name === "ends" ? field.checked : isList ? linesOf(field.value) : field.value.trim();
      // The picture was that of other inputs.
      const isStale = name === "typed" && this.example.kind === "drawing";
      this.set({ [name]: value, ...(isStale && { drawn: [] }) }, false);
      onEdit();
    };
    this.set({});
  }

  /** Why the answer can't be asked about it. */
  get unaskable(): string {
    const { kind, call } = this.example;
    const isCall = kind !== "result" || expressionIn(this.parser, call);
    return isCall ? "" : t("Write a call in Python, such as double(5).");
  }

  /** Why it can't be a check yet. */
  get lack(): string {
    const { kind, printed, drawn, result } = this.example;
    if (kind === "drawing") return drawn.length ? "" : t("Fill in the picture from the answer.");
    if (kind === "output") {
      const isFilled = printed.some((line) => line.trim());
      return isFilled ? "" : t("Write what it should print, or fill that in from the answer.");
    }
    const value = expressionIn(this.parser, result);
    if (this.unaskable || (value && isPlain(value))) return this.unaskable;
    return t('Write the result in Python, such as 10, True, [1, 2] or "text" in quotes.');
  }

  set(changes: Partial<Example>, showsFields = true): void {
    this.example = { ...this.example, ...changes };
    const { element, example } = this;
    const field = (name: string) => part<HTMLTextAreaElement>(element, name);
    if (!this.lack) this.saved = example;
    if (showsFields) {
      for (const name of LISTS) field(name).value = textOf(example[name]);
      for (const name of LINES) field(name).value = example[name];
      part<HTMLInputElement>(element, "ends").checked = example.ends;
    }
    const height = Math.max(...LISTS.map((name) => field(name).value.split("\n").length));
    for (const name of LISTS) field(name).rows = Math.min(Math.max(height, 2), 10);
    element.dataset.kind = example.kind;
    part(element, "asks").hidden = example.kind !== "output" || example.forgive.includes("prompts");
    field("title").placeholder = this.saved ? usualTitle(this.saved) : t("Its title, if you like");
    part(element, "picture").replaceChildren(example.drawn.length ? pictureOf(example.drawn) : "");
    this.say(this.lack ? `${t("Not saved yet.")} ${this.lack}` : caution(example));
  }

  say(text: string, isBad = false): void {
    const className = isBad ? "note bad" : "note";
    Object.assign(part(this.element, "says"), { textContent: text, className });
  }
}
