// One of a teacher's sets: its title, its tasks in order, and the lessons that can join it.

import { part, stamp } from "../../editor/parts";
import { t } from "../../page/t";
import { label } from "../../player/make";
import { isProject, type Portfolio } from "../../work/portfolio";
import { ownLessons } from "../own";
import { type StoredSet, storedSet, storeSet } from "../stored";

/** One of our lessons or practice tasks. publish/site/playground.py lists them. */
export interface OurLesson {
  slug: string;
  title: string;
  /** That of lesson 2's first practice task is "2.1". */
  number: string;
  chapter: string;
}

export class SetEditor {
  id = "";
  private title: HTMLInputElement;

  constructor(
    private view: HTMLElement,
    private portfolio: Portfolio,
    private ours: OurLesson[],
  ) {
    this.title = part(view, "title");
    this.title.oninput = () => {
      const title = this.title.value.trim();
      if (title) this.change((set) => ({ ...set, title }));
    };
    this.title.onblur = () => this.show();
    for (const heading of new Set(ours.map(({ chapter }) => chapter))) {
      const chapter = part(view, "ours").appendChild(stamp(view, "chapter"));
      part(chapter, "name").textContent = heading;
      for (const { slug, title, number } of ours.filter((each) => each.chapter === heading)) {
        const choice = chapter.appendChild(this.choice(slug, `${number}. ${title}`));
        choice.classList.toggle("practice-task", number.includes("."));
      }
    }
  }

  /** It is read anew for each change, so that none undoes what another tab has done. */
  get set(): StoredSet | undefined {
    return storedSet(this.portfolio, "mine", this.id);
  }

  show(): void {
    const { set, view } = this;
    if (!set) return;
    if (document.activeElement !== this.title) this.title.value = set.title;
    const own = ownLessons(this.portfolio);
    part(view, "own").replaceChildren(...own.map(({ key, title }) => this.choice(key, title)));
    this.showTasks(set);
  }

  private change(how: (set: StoredSet) => StoredSet): void {
    const { set } = this;
    if (!set) return;
    const changed = how(set);
    storeSet(this.portfolio, "mine", changed);
    this.showTasks(changed);
  }

  private include(task: string, isIn: boolean): void {
    this.change((set) => {
      const others = set.tasks.filter((each) => each !== task);
      return { ...set, tasks: isIn ? [...others, task] : others };
    });
  }

  private move(task: string, by: number): void {
    this.change((set) => {
      const at = Math.max(0, set.tasks.indexOf(task) + by);
      return { ...set, tasks: set.tasks.filter((each) => each !== task).toSpliced(at, 0, task) };
    });
  }

  private choice(task: string, title: string): HTMLElement {
    const choice = stamp(this.view, "choice");
    const box = part<HTMLInputElement>(choice, "box");
    box.value = task;
    box.onchange = () => this.include(task, box.checked);
    part(choice, "name").textContent = title;
    return choice;
  }

  private showTasks({ tasks }: StoredSet): void {
    const { view } = this;
    const titles = new Map([
      ...this.ours.map(({ slug, title }) => [slug, title] as const),
      ...ownLessons(this.portfolio).map(({ key, title }) => [key, title] as const),
    ]);
    const rows = tasks.map((task, at) => {
      const row = stamp(view, "task");
      const name = titles.get(task) ?? t("A task that is missing");
      const link = part<HTMLAnchorElement>(row, "link");
      link.textContent = name;
      link.href = isProject(task)
        ? `../playground/#${task.replace("/", "=")}`
        : `../learn/${task}/`;
      part(row, "whose").textContent = isProject(task) ? t("Your own") : t("From the course");
      const buttons = [
        ["up", t("Move {name} up", { name }), -1],
        ["down", t("Move {name} down", { name }), 1],
        ["remove", t("Take {name} out", { name }), 0],
      ] as const;
      for (const [kind, words, by] of buttons) {
        const button = part(row, kind);
        label(button, words);
        // `disabled` would drop the keyboard's focus.
        button.setAttribute("aria-disabled", String(tasks[at + by] === undefined));
        button.onclick = ({ detail }) => {
          // The second click of a double click would reach the row that has taken this one's place.
          if (detail > 1) return;
          if (by) this.move(task, by);
          else this.include(task, false);
          const shown = part(view, "tasks").children;
          const target = shown[Math.min(Math.max(0, at + by), shown.length - 1)];
          (target ? part(target, kind) : this.title).focus();
        };
      }
      return row;
    });
    part(view, "tasks").replaceChildren(...rows);
    part(view, "no-tasks").hidden = rows.length > 0;
    part<HTMLButtonElement>(view, "share").disabled = !rows.length;
    for (const box of view.querySelectorAll<HTMLInputElement>("[data-part=box]"))
      box.checked = tasks.includes(box.value);
  }
}
