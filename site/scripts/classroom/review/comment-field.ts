// A field for a comment, with the comments that the teacher has written before.

import { t } from "../../page/t";
import { make } from "../../player/make";
import type { Book } from "../book/book";
import type { Task } from "../book/records";
import { present } from "../book/register";
import { reviewOf } from "../marks/score";

const MOST_OFFERED = 40;
const LONGEST_LABEL = 90;

/** Those for this task come first, and then the most used. Removed work gives none. */
export function earlierComments(books: Book[], { slugs, id }: Task): string[] {
  const uses = new Map<string, [forTask: number, all: number]>();
  for (const { tables, register } of books) {
    for (const work of present([...tables.works.values()])) {
      if (!work.review || !register.rowOf(work)) continue;
      const { comment, comments } = reviewOf(work);
      const isForTask =
        work.task === id || slugs.includes(tables.tasks.get(work.task)?.slugs[0] ?? "");
      for (const text of [comment, ...comments.map((each) => each.text)].map((it) => it.trim())) {
        const [forTask, all] = uses.get(text) ?? [0, 0];
        if (text) uses.set(text, [forTask + Number(isForTask), all + 1]);
      }
    }
  }
  return [...uses].sort(([, a], [, b]) => b[0] - a[0] || b[1] - a[1]).map(([text]) => text);
}

export interface Field {
  element: HTMLElement;
  input: HTMLTextAreaElement;
}

/** What is typed narrows the comments on offer, and pressing one takes it. */
export function commentField(
  label: string,
  text: string,
  earlier: () => string[],
  onChange: (text: string) => void,
): Field {
  const input = make("textarea", {
    class: "field",
    rows: "2",
    dir: "auto",
    "aria-label": label,
    placeholder: label,
  });
  const offers = make("div", {
    class: "comment-offers",
    role: "group",
    "aria-label": t("Comments that you have used"),
  });
  input.value = text;
  const showOffers = () => {
    const lines = input.value.split("\n");
    const typed = (lines.pop() ?? "").trim().toLowerCase();
    const own = input.value.trim();
    const fitting = earlier().filter(
      (each) => !own.includes(each) && each.toLowerCase().includes(typed),
    );
    const buttons = fitting.slice(0, MOST_OFFERED).map((each) => {
      const shown = each.length > LONGEST_LABEL ? `${each.slice(0, LONGEST_LABEL)}…` : each;
      const button = make("button", { type: "button", tabindex: "-1", translate: "no" }, shown);
      button.onpointerdown = (event) => event.preventDefault(); // the field keeps the focus
      button.onclick = () => {
        input.value = [...lines, each].join("\n");
        onChange(input.value);
        input.focus();
        showOffers();
      };
      return button;
    });
    offers.replaceChildren(...buttons);
  };
  input.onfocus = showOffers;
  input.oninput = () => {
    onChange(input.value);
    showOffers();
  };
  const element = make("div", { class: "comment-field" }, input, offers);
  element.onkeydown = (event) => {
    const stops = [input, ...offers.children] as HTMLElement[];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isInText = event.target === input && input.selectionEnd < input.value.length;
    const next = step && !isInText && stops[stops.indexOf(event.target as HTMLElement) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  showOffers();
  return { element, input };
}
