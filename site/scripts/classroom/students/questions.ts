// Asks whose the doubtful hand-ins are.

import { dateAndTime } from "../../page/date-and-time";
import { t } from "../../page/t";
import { make } from "../../player/make";
import type { HandIn } from "../book/records";
import type { Row } from "../book/register";
import { type Context, find } from "../context";
import { button, fill } from "../views/redrawing";
import { labelOf } from "../views/signs";
import { answer, candidates } from "./assigning";

const MOST_LIKELY = 3;
const NEW = "new";

/** Every student, and someone new. Nothing is chosen by moving through the list. */
export function studentPicker(context: Context, handIn: HandIn, onDone = () => {}): HTMLElement[] {
  const { book, rows } = context;
  const others = rows.filter(({ student }) => student && student.id !== handIn.student);
  const select = make(
    "select",
    { class: "field", "aria-label": t("Whose is it?"), translate: "no" },
    new Option(t("Someone else…"), ""),
    new Option(t("A new student: {name}", { name: handIn.sender.name }), NEW),
    ...others.map((row) => new Option(labelOf(rows, row), row.id)),
  );
  const confirm = button(t("Confirm"), "button primary", () => {
    answer(book, handIn, book.tables.students.get(select.value));
    onDone();
  });
  confirm.hidden = true;
  select.onchange = () => {
    confirm.hidden = !select.value;
  };
  return [select, confirm];
}

function drawQuestion(context: Context, row: Row): HTMLElement {
  const { book, rows } = context;
  const [handIn] = row.handIns;
  const likely = candidates(book, handIn).slice(0, MOST_LIKELY);
  const choices = rows
    .filter(({ student }) => student && likely.includes(student))
    .map((each) =>
      button(
        labelOf(rows, each),
        "button",
        ({ detail }) => detail < 2 && answer(book, handIn, each.student),
      ),
    );
  const remove = button(t("Remove"), "button quiet", ({ detail }) => {
    if (detail > 1) return; // the next question's button has taken this one's place
    const offers = context.remove([["handIns", handIn]]);
    context.notice.show(t("“{name}” is removed.", { name: row.name }), { offers });
  });
  const task = book.register.tasks.find(({ id }) => row.works.has(id));
  return make(
    "li",
    {},
    make(
      "p",
      {},
      task ? button(row.name, "link", () => context.openWork(row, task)) : row.name,
      make(
        "span",
        { class: "muted" },
        [handIn.file, dateAndTime(handIn.time)].filter(Boolean).join(" · "),
      ),
    ),
    make("div", { class: "row" }, ...choices, ...studentPicker(context, handIn), remove),
  );
}

export function drawQuestions(context: Context): void {
  const { rows } = context;
  const open = rows.filter(({ student }) => !student);
  find("questions").hidden = !open.length;
  const state = open.length ? rows.map(({ id, name }) => id + name) : [];
  fill(find("question-list"), state, () => open.map((row) => drawQuestion(context, row)));
}
