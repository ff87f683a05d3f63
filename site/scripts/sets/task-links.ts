// The ways from one task of a set to another. templates/assignment.html has the markup.

import { part, stamp } from "../editor/parts";
import { t } from "../page/t";
import type { SentSet, SentTask } from "./sent";

/** `base` is the fragment that opens the set. */
export const taskAddress = (base: string, { key }: SentTask) => `${base}&task=${key}`;

export function taskLinks({ tasks }: SentSet, base: string, current?: SentTask): HTMLElement[] {
  return tasks.map((task, at) => {
    const row = stamp(document, "set-task");
    const link = part<HTMLAnchorElement>(row, "link");
    link.href = taskAddress(base, task);
    link.title = part(row, "name").textContent = task.title;
    link.dataset.lesson = task.passKey;
    if (task === current) link.setAttribute("aria-current", "page");
    part(row, "number").textContent = String(at + 1);
    return row;
  });
}

/** Surrounds a task's page with its set. */
export function showSet(view: HTMLElement, set: SentSet, base: string, current: SentTask): void {
  const { title, tasks } = set;
  const [number, count] = [tasks.indexOf(current) + 1, tasks.length];
  part(view, "back").textContent = t("{title}: task {number} of {count}", { title, number, count });
  part(view, "set-title").textContent = title;
  for (const name of ["set-steps", "set-tasks"]) {
    part(view, name).hidden = false;
    part(part(view, name), "list").replaceChildren(...taskLinks(set, base, current));
  }
  const next = part<HTMLAnchorElement>(view, "next-task");
  next.hidden = number === count;
  if (number < count) next.href = taskAddress(base, tasks[number]);
}
