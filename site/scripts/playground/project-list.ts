// The Projects dialog: the list, the deleted ones, new projects, and leaving a shared computer.

import { allFeedbackButton } from "../course/feedback-button";
import { wireFeedback } from "../course/feedback-in-editor";
import { placesOnSite } from "../course/returning";
import { part, stamp } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { type Attempt, dialog } from "../page/attempt";
import { t } from "../page/t";
import { backUp, clear } from "../project/backup";
import { nameField, studentSwitch } from "../work/next-student";
import { isProject, type Work } from "../work/portfolio";
import { saveAs } from "../work/save-as";
import type { Projects } from "./projects";

export function wireProjectList(bench: Workbench, projects: Projects, attempt: Attempt) {
  const { portfolio, notice } = bench;
  const list = dialog("projects");
  const leaving = dialog("leaving");
  const [whose, others] = [document.createElement("div"), document.createElement("div")];
  part(list, "back-up").before(whose);
  part(list, "back-up").after(others);
  const closing = (action: () => unknown) => () => {
    list.close();
    return attempt(action);
  };

  async function remove(key: string, name: string): Promise<void> {
    portfolio.delete(key);
    if (key === bench.draft.key) await projects.openLatest();
    const undo = () => attempt(() => projects.bringBack(key));
    notice.show(t("Deleted {name}.", { name }), { offers: { [t("Undo")]: undo } });
  }

  function stampRow(kind: string, name: string, time: number): HTMLElement {
    const row = stamp(list, kind);
    part(row, "name").textContent = name;
    part(row, "when").textContent = new Date(time).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return row;
  }

  function wire(row: HTMLElement, name: string, label: string, onClick: () => unknown): void {
    part(row, name).onclick = onClick;
    part(row, name).title = label;
    part(row, name).setAttribute("aria-label", label);
  }

  function projectRow([key, { name, updated }]: [string, Work]): HTMLElement {
    const row = stampRow("project", name, updated);
    part(row, "open").onclick = closing(() => projects.open(key));
    part(row, "open").setAttribute("aria-current", String(key === bench.draft.key));
    wire(
      row,
      "copy",
      t("Copy {name}", { name }),
      closing(() => projects.copy(key)),
    );
    wire(
      row,
      "delete",
      t("Delete {name}", { name }),
      closing(() => remove(key, name)),
    );
    return row;
  }

  function deletedRow([key, { name, deleted = 0 }]: [string, Work]): HTMLElement {
    const row = stampRow("deleted-project", name, deleted);
    wire(
      row,
      "bring-back",
      t("Bring back {name}", { name }),
      closing(() => projects.bringBack(key)),
    );
    wire(row, "destroy", t("Delete {name} for good", { name }), () => {
      if (confirm(t("Delete {name} for good? This can't be undone.", { name }))) {
        void closing(() => portfolio.destroy([key]))();
      }
    });
    return row;
  }

  function fill(): void {
    const deleted = portfolio.deletedWorks();
    const works = portfolio.works().filter(([key]) => isProject(key));
    part(list, "list").replaceChildren(...works.map(projectRow));
    part(list, "deleted-list").replaceChildren(...deleted.map(deletedRow));
    part(list, "deleted").hidden = !deleted.length;
  }

  function show(): void {
    fill();
    whose.replaceChildren(nameField(portfolio));
    others.replaceChildren(studentSwitch(portfolio));
    list.showModal();
  }

  portfolio.watch((key) => list.open && key.startsWith("work/") && fill());
  const places = placesOnSite({});
  wireFeedback(bench, places);
  const feedback = allFeedbackButton(portfolio, places, (action) => closing(action)());
  list.querySelector("[data-picks=open]")?.after(feedback);
  part(document, "projects").onclick = show;
  for (const button of list.querySelectorAll<HTMLElement>("[data-example]")) {
    button.onclick = closing(() => projects.create(button.dataset.example ?? ""));
  }
  part(list, "back-up").onclick = closing(async () => {
    const backup = await backUp(portfolio);
    saveAs(backup.file, backup.name);
    part(leaving, "backup").textContent = backup.name;
    part(leaving, "clear").onclick = () =>
      attempt(async () => {
        leaving.close();
        await bench.close();
        await clear(portfolio, backup);
        await projects.openLatest();
        notice.show(t("Your work and progress are cleared from this browser."));
      });
    leaving.showModal();
  });
  return show;
}
