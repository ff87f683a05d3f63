// The controls for a shared computer: "Next student", and the way back to work that is put away.

import { dateAndTime } from "../page/date-and-time";
import { t } from "../page/t";
import { make } from "../player/make";
import css from "./next-student.css";
import type { Portfolio } from "./portfolio";
import {
  freeDesk,
  otherStudents,
  type Student,
  setStudentName,
  studentName,
  tidyName,
} from "./students";

document.head.appendChild(document.createElement("style")).textContent = css;

/** The desk that this tab has just left. It comes through the reload in the history's entry. */
let left: string | undefined = history.state?.leftDesk;
if (left !== undefined) history.replaceState(null, "");

const nameOf = ({ names: [name, ...earlier] }: Student) =>
  earlier.length
    ? t("{name} (before that: {names})", { name, names: earlier.join(", ") })
    : (name ?? t("No name"));

/** Work that is only in this page's memory would not outlast the reload. */
const switchTo = (portfolio: Portfolio, desk: string) =>
  portfolio.lasting && portfolio.switchTo(desk, { leftDesk: portfolio.id });

/** Once, on the page that a switch has led to: what has happened, and how to undo it. */
export function newsOfSwitch(portfolio: Portfolio) {
  if (left === undefined) return undefined;
  const last = otherStudents(portfolio).find(({ desk }) => desk === left);
  const name = studentName(portfolio);
  left = undefined;
  const sentences = [
    last &&
      (last.names.length
        ? t("The work of {name} is put away.", { name: last.names[0] })
        : t("The last student's work is put away.")),
    name && t("This is the work of {name}.", { name }),
  ];
  const text = sentences.filter(Boolean).join(" ");
  return text ? { text, undo: last && (() => switchTo(portfolio, last.desk)) } : undefined;
}

function studentRow(student: Student, onPress: () => void): HTMLElement {
  const { latest } = student;
  const when = dateAndTime(latest?.updated ?? 0);
  const button = make(
    "button",
    { class: "button", type: "button", translate: "no" },
    nameOf(student),
    latest && make("small", {}, `${latest.name} · ${when}`),
  );
  button.onclick = onPress;
  return make("li", {}, button);
}

/** "Next student", and a button for each student whose work is put away. */
export function studentSwitch(portfolio: Portfolio): HTMLElement {
  const trouble = make("p", { class: "note bad", role: "alert" });
  const go = (desk: string) => {
    if (switchTo(portfolio, desk)) return;
    trouble.textContent = t(
      "This browser's storage is blocked or full, so the work can't be put away. Download it instead.",
    );
  };
  const next = make("button", { class: "button", type: "button" }, t("Next student"));
  next.onclick = () => go(freeDesk(portfolio));
  const about = t("Puts all the work here away, and starts afresh. Nothing is deleted.");
  const rows = otherStudents(portfolio).map((each) => studentRow(each, () => go(each.desk)));
  const element = make(
    "div",
    { class: "student-switch" },
    make("div", {}, next, make("p", { class: "muted" }, about)),
    trouble,
    rows.length > 0 && make("p", {}, t("Is your work put away? Choose your name.")),
    rows.length > 0 && make("ul", {}, ...rows),
  );
  // The second click of a double click may land here, as the dialog opens under it.
  element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  return element;
}

/** The name that a backup will carry. */
export function nameField(portfolio: Portfolio): HTMLElement {
  const field = make("input", {
    class: "field",
    maxlength: "60",
    autocomplete: "off",
    autocapitalize: "words",
  });
  field.value = studentName(portfolio);
  field.onchange = () => setStudentName(portfolio, tidyName(field.value));
  return make("label", { class: "student-name" }, t("Your name"), field);
}
