// Colours a student's code, with no editor.

import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { make } from "../player/make";

const LONGEST = 200_000; // characters

/** The classes that code.css gives colours to. */
const CLASSES = tagHighlighter([
  { tag: tags.comment, class: "c" },
  { tag: tags.keyword, class: "k" },
  { tag: tags.string, class: "s" },
  { tag: [tags.number, tags.bool, tags.null], class: "m" },
  { tag: [tags.className, tags.function(tags.definition(tags.variableName))], class: "nf" },
]);

/** One element a line. */
export function highlightedLines(name: string, whole: string): HTMLElement[] {
  const text = whole.length > LONGEST ? `${whole.slice(0, LONGEST)}\n…` : whole.trimEnd();
  const lines = [make("div")];
  highlightCode(
    text,
    pythonLanguage.parser.parse(name.endsWith(".py") ? text : ""),
    CLASSES,
    (piece, kind) =>
      lines[lines.length - 1].append(kind ? make("span", { class: kind }, piece) : piece),
    () => lines.push(make("div")),
  );
  return lines;
}
