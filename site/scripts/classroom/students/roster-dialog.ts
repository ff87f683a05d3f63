// The list of students, and a roster that is pasted or read from a file.

import { Notice } from "../../editor/notice";
import { part } from "../../editor/parts";
import { t } from "../../page/t";
import { make } from "../../player/make";
import type { Item } from "../../project/items";
import { explain } from "../../work/explain";
import type { Student } from "../book/records";
import { type Context, find } from "../context";
import { short } from "../intake/opening";
import { type Role, readRoster, roleNames } from "../lms/roster";
import { button, fill, say } from "../views/redrawing";
import { studentsOf } from "./assigning";
import { enrol, listedAlready } from "./enrolling";

export class RosterDialog {
  private dialog = document.getElementById("students") as HTMLDialogElement;
  private notice = new Notice(part(this.dialog, "students-notice"));
  private pasted = find<HTMLTextAreaElement>("roster-text");

  constructor(private context: Context) {
    this.pasted.oninput = () => this.preview(this.pasted.value.trim() && this.pasted.value);
    this.dialog.addEventListener("close", () => this.notice.hide());
    context.onDraw(() => this.draw());
  }

  async open(item: Item): Promise<void> {
    if (!this.dialog.open) this.dialog.showModal();
    this.pasted.value = "";
    this.preview(await item.read());
  }

  /** Shows how the roster is read, before anything is added. */
  private preview(input?: string | Uint8Array, roles?: Role[]): void {
    find("roster-preview").hidden = true;
    say(find("roster-problem"), "");
    if (!input) return;
    try {
      const { people, columns, notes, problem = "" } = readRoster(input, roles);
      const choose = (at: number, role: string) =>
        this.preview(
          input,
          columns.map((each, index) => (index === at ? role : each.role)) as Role[],
        );
      fill(
        find("roster-columns"),
        [columns, input.length, typeof input === "string" && input],
        () =>
          columns.map(({ heading, sample, role }, at) => {
            const options = roleNames().map(
              ([value, name]) => new Option(name, value, false, value === role),
            );
            const select = make("select", { class: "field" }, ...options);
            select.onchange = () => choose(at, select.value);
            return make(
              "label",
              {},
              make("span", { translate: "no" }, [heading, sample].filter(Boolean).join(": ")),
              select,
            );
          }),
      );
      const old = listedAlready(this.context.book, people).filter(Boolean).length;
      const counts = t("New students: {count}. Already in the class: {old}.", {
        count: people.length - old,
        old,
      });
      say(find("roster-notes"), [...notes, ...(problem ? [] : [counts])].join(" "));
      say(find("roster-problem"), problem);
      find("roster-preview").hidden = false;
      find("roster-add").hidden = !people.length;
      find("roster-add").onclick = () => {
        enrol(this.context.book, people);
        this.pasted.value = "";
        this.preview();
        this.notice.show(counts);
      };
    } catch (error) {
      say(find("roster-problem"), explain(error));
    }
  }

  private drawStudent(student: Student): HTMLElement {
    const { context } = this;
    const name = make("input", { class: "field", maxlength: "100", "aria-label": t("Name") });
    name.value = student.name;
    name.onchange = () => {
      name.value = short(name.value) || student.name;
      context.book.put("students", student, { name: name.value });
    };
    const remove = button(t("Remove"), "button quiet", ({ detail }) => {
      if (detail > 1) return; // the next student's button has taken this one's place
      const offers = context.remove([["students", student]]);
      this.notice.show(t("“{name}” is removed.", { name: student.name }), { offers });
    });
    const more = [...Object.values(student.ids), ...student.aliases].join(" · ");
    return make(
      "li",
      {},
      name,
      remove,
      more && make("span", { class: "muted", translate: "no" }, more),
    );
  }

  private draw(): void {
    const students = studentsOf(this.context.book);
    say(find("student-count"), t("Students: {count}", { count: students.length }));
    fill(find("student-list"), students, () => students.map((each) => this.drawStudent(each)));
  }
}
