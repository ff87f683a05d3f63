// The list of tasks and lessons, and the ways to add to it.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { make } from "../../player/make";
import type { Task } from "../book/records";
import { addTask, joinSet, versionOf } from "../book/tasks";
import { attempt, type Context, find, viewOf, viewOfSet } from "../context";
import { taskName } from "../views/grid";
import { button, fill } from "../views/redrawing";
import { lessonsAt } from "./adding";
import type { Catalogue } from "./catalogue";
import type { Lesson, Lessons } from "./lesson";

export class LessonChoice {
  private select = find<HTMLSelectElement>("lesson");
  /** What each option adds, for those that are not tasks of the class. */
  private offers = new WeakMap<HTMLOptionElement, () => Promise<Lessons>>();
  /** The view that the selected offer led to, or "…" while it is read. */
  private offered?: string;
  private compared?: string;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    private context: Context,
    private catalogue: Catalogue,
  ) {
    const { select } = this;
    select.onchange = () => {
      const read = this.offers.get(select.selectedOptions[0]);
      find("lesson-news").textContent = "";
      this.offered = read && "…";
      if (read) void this.add(read(), true);
      else context.show(select.value);
    };
    const link = find<HTMLInputElement>("link");
    find("link-form").onsubmit = async (event) => {
      event.preventDefault();
      await this.add(lessonsAt(link.value));
      if (!find("lesson-news").textContent) link.value = "";
    };
    // The teacher may have written a lesson in another tab.
    addEventListener("focus", () => this.listOwn());
    this.listOwn();
    void attempt("lesson-news", () => this.listOurs());
    context.onDraw(() => this.draw());
  }

  /** One at a time, so that the last choice is the one that stays in view. */
  add(reading: Promise<Lessons>, isOffer = false): Promise<void> {
    const { context } = this;
    const { book } = context;
    reading.catch(() => {}); // it is reported in its turn
    const add = async () => {
      const { title, lessons } = await reading;
      const tasks: Task[] = [];
      for (const each of lessons) {
        const lesson = typeof each === "string" ? await this.ours(each) : each;
        const old = book.register.tasks.find(({ slugs }) => slugs[0] === lesson.slugs[0]);
        // To look at one of ours must not change its marks.
        tasks.push(lesson.number && old?.scheme ? old : await addTask(book, lesson));
      }
      if (title) joinSet(book, tasks, title);
      const view = title ? viewOfSet(title) : tasks.length > 1 ? "" : viewOf(tasks[0]);
      if (isOffer) this.offered = view;
      context.show(view);
    };
    find("lesson-zone").ariaBusy = "true";
    const turn = this.turn.then(() => attempt("lesson-news", add));
    this.turn = turn;
    return turn.then(() => {
      if (turn !== this.turn) return;
      find("lesson-zone").ariaBusy = null;
      if (this.offered === "…") this.offered = undefined;
      this.dropUnused();
      context.draw();
    });
  }

  /** Resolves when the lessons that are being added are in the class. */
  get settled(): Promise<void> {
    return this.turn;
  }

  private async ours(slug: string): Promise<Lesson> {
    const lesson = await this.catalogue.find(slug);
    if (lesson) return lesson;
    throw new Failure(t("This site has no lesson called “{name}”.", { name: slug }));
  }

  /** One of ours that was only looked at takes no column. */
  private dropUnused(): void {
    const { book, task: inView } = this.context;
    const used = new Set([...book.tables.works.values()].map(({ task }) => task));
    for (const task of book.register.tasks) {
      const isUnused = task.number && !task.sets.length && !task.criteria.length;
      if (isUnused && !used.has(task.id) && task !== inView) book.erase("tasks", task.id);
    }
  }

  private offer(label: string, read: () => Promise<Lessons>): HTMLOptionElement {
    const option = new Option(label, "offer");
    this.offers.set(option, read);
    return option;
  }

  private listOwn(): void {
    const own = this.catalogue.own();
    const group = find("own-lessons");
    group.hidden = !own.length;
    group.replaceChildren(
      ...own.map(({ title, isSet, read }) =>
        this.offer(isSet ? t("Set: {title}", { title }) : title, read),
      ),
    );
    this.draw();
  }

  private async listOurs(): Promise<void> {
    const groups = new Map<string, HTMLElement>();
    for (const lesson of await this.catalogue.ours()) {
      const { chapter: label } = lesson;
      const group = groups.get(label) ?? this.select.appendChild(make("optgroup", { label }));
      group.append(this.offer(taskName(lesson), async () => ({ lessons: [lesson] })));
      groups.set(label, group);
    }
  }

  private draw(): void {
    const { context, select } = this;
    const { tasks } = context.book.register;
    const views = [
      ...[...new Set(tasks.flatMap(({ sets }) => sets))].map((title) => [
        t("Set: {title}", { title }),
        viewOfSet(title),
      ]),
      ...tasks.map((task) => [taskName(task), viewOf(task)]),
    ];
    const group = find("class-tasks");
    group.hidden = !views.length;
    fill(group, views, () => views.map(([label, view]) => new Option(label, view)));
    // The arrow keys go on from an offer, though its lesson is now listed above too.
    const isOnOffer =
      select.value === "offer" && ["…", context.view].includes(this.offered ?? "none");
    if (!isOnOffer && select.value !== context.view) select.value = context.view;
    void this.compare(context.task);
  }

  /** Says so if the site, or the teacher's project, has another version of the task's lesson. */
  private async compare(task?: Task): Promise<void> {
    const key = `${task?.id} ${task?.scheme?.version}`;
    if (key === this.compared) return;
    this.compared = key;
    const place = find("changed");
    place.replaceChildren();
    const lesson = task?.slugs[0] && (await this.catalogue.find(task.slugs[0]).catch(() => {}));
    if (!lesson || key !== this.compared || versionOf(lesson) === task.scheme?.version) return;
    place.append(
      make("p", {}, t("This lesson has changed since it was added to the class.")),
      button(t("Mark by the new version"), "button", () => addTask(this.context.book, lesson)),
    );
  }
}
