// A work's files, where a press on a line starts a comment on it.

import { part } from "../../editor/parts";
import { CodeView } from "../../feedback/code-view";
import { t } from "../../page/t";
import type { Texts } from "../../work/files";
import type { Comment } from "../book/records";
import { reviewOf } from "../marks/score";
import { button } from "../views/redrawing";
import { commentField } from "./comment-field";
import { type Open, review } from "./reviewing";

function codeOf(open: Open, name: string, text: string, earlier: () => string[]) {
  /** With those that have no words yet, which are not stored. */
  let shown = [...reviewOf(open.work).comments];
  const fields = new Map<Comment, HTMLTextAreaElement>();
  const change = (comments = shown) => {
    shown = comments;
    review(open, { comments: shown.filter((each) => each.text.trim()) });
    view.show(shown);
  };
  const view: CodeView<Comment> = new CodeView<Comment>(name, text, {
    onPress(line) {
      const comment = shown.find((it) => it.file === name && it.line === line) ?? {
        file: name,
        line,
        text: "",
      };
      change([...shown.filter((each) => each !== comment && each.text.trim()), comment]);
      fields.get(comment)?.focus();
    },
    draw(comment) {
      const label = t("Comment on line {line}", { line: comment.line });
      const { element, input } = commentField(label, comment.text, earlier, (text) => {
        comment.text = text;
        change();
      });
      fields.set(comment, input);
      element.addEventListener("keydown", (event) => {
        if (event.key !== "Escape") return;
        event.preventDefault(); // or it would close the dialog
        view.focus(comment.line);
        change(shown.filter((each) => each.text.trim()));
      });
      return element;
    },
  });
  view.show(shown);
  return view;
}

export function showCode(
  place: HTMLElement,
  open: Open,
  texts: Texts,
  earlier: () => string[],
): void {
  const [code, fault] = [part(place, "code"), open.work.outcome?.error];
  const buttons = texts.map(([name, text]) =>
    button(name, "button quiet", ({ currentTarget }) => {
      for (const each of buttons) each.ariaPressed = `${each === currentTarget}`;
      const view = codeOf(open, name, text, earlier);
      const faulty = name === fault?.file && fault.line ? view.row(fault.line) : undefined;
      faulty?.classList.add("faulty");
      code.replaceChildren(view.element);
      code.scrollTop = (faulty?.offsetTop ?? 0) - code.clientHeight / 2;
    }),
  );
  part(place, "files").replaceChildren(...buttons);
  code.replaceChildren();
  (buttons.find(({ textContent }) => textContent === fault?.file) ?? buttons[0])?.click();
}
