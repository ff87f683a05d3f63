// The choice of class, and its dialog: its name, backups, and what has been removed.

import { Failure } from "../../errors/failure";
import { dateAndTime } from "../../page/date-and-time";
import { t } from "../../page/t";
import { make } from "../../player/make";
import { itemOf } from "../../project/items";
import { saveAs } from "../../work/save-as";
import { readBackup } from "../book/backup";
import { present } from "../book/register";
import { attempt, type Context, find } from "../context";
import { short } from "../intake/opening";
import { restore } from "../intake/taking";
import { button, fill, say } from "./redrawing";

interface Removed {
  label: string;
  time: number;
  bringBack(): unknown;
}

function removedThings({ classes, book }: Context): Removed[] {
  const { students, tasks, handIns, works } = book.tables;
  const found: Removed[] = [];
  const add = ({ removed }: { removed?: number }, label: () => string, bringBack: () => unknown) =>
    removed && found.push({ label: label(), time: removed, bringBack });
  const back = { removed: undefined };
  for (const each of classes.all)
    add(
      each,
      () => t("Class: {name}", { name: each.name }),
      () => classes.open(each),
    );
  for (const each of students.values())
    add(
      each,
      () => each.name,
      () => book.put("students", each, back),
    );
  for (const each of handIns.values())
    add(
      each,
      () => each.file || each.sender.name,
      () => book.put("handIns", each, back),
    );
  for (const each of works.values()) {
    const label = () => `${handIns.get(each.handIn)?.sender.name}: ${tasks.get(each.task)?.title}`;
    add(each, label, () => book.put("works", each, back));
  }
  for (const task of tasks.values()) {
    add(
      task,
      () => task.title,
      () => book.put("tasks", task, back),
    );
    for (const each of task.criteria) {
      add(
        each,
        () => `${task.title}: ${each.title}`,
        () => {
          delete each.removed;
          book.put("tasks", task);
        },
      );
    }
  }
  return found.sort((a, b) => b.time - a.time);
}

function draw(context: Context): void {
  const { all, about, lasting } = context.classes;
  const classes = present(all).sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  const select = find<HTMLSelectElement>("class");
  const options = classes.map(({ name, id }) => [name, id]);
  fill(select, options, () => options.map(([name, id]) => new Option(name, id)));
  if (select.value !== about.id) select.value = about.id;
  const name = find<HTMLInputElement>("class-name");
  if (name !== document.activeElement) name.value = about.name;
  find("unsaved").hidden = lasting;
  const { backedUp } = about;
  say(
    find("backed-up"),
    backedUp
      ? t("Last backup: {time}.", { time: dateAndTime(backedUp) })
      : t("This class has no backup yet."),
  );
  const removed = removedThings(context);
  find("removed").hidden = !removed.length;
  fill(find("removed-list"), [about.id, removed], () =>
    removed.map(({ label, bringBack }) =>
      make(
        "li",
        {},
        make("span", { translate: "no" }, label),
        button(t("Bring back"), "button", ({ detail }) => detail < 2 && bringBack()),
      ),
    ),
  );
}

export function wireClassTools(context: Context): void {
  const { classes, notice } = context;
  const dialog = document.getElementById("class-tools") as HTMLDialogElement;
  const [select, name] = [find<HTMLSelectElement>("class"), find<HTMLInputElement>("class-name")];
  const picker = find<HTMLInputElement>("backup-file");
  select.onchange = () => {
    notice.hide();
    const chosen = classes.all.find(({ id }) => id === select.value);
    if (chosen) void classes.open(chosen);
  };
  find("new-class").onclick = async () => {
    notice.hide();
    dialog.showModal();
    await classes.add(t("New class"));
    name.value = classes.about.name;
    name.focus();
    name.select();
  };
  name.oninput = () =>
    short(name.value) && classes.change(classes.about, { name: short(name.value) });
  name.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // or it would press the button that gets the focus back
    dialog.close();
  };
  find("backup-button").onclick = () =>
    attempt("class-news", async () => {
      const date = new Date().toLocaleDateString("sv"); // 2026-03-14
      saveAs(await classes.backUp(), `pygames-classes-${date}.zip`);
    });
  find("restore").onclick = () => picker.click();
  picker.onchange = () =>
    attempt("class-news", async () => {
      const items = [...(picker.files ?? [])].map((file) => itemOf(file));
      picker.value = ""; // or the same file could not be picked twice
      const copies = await readBackup(items);
      if (!copies) throw new Failure(t("This is not a backup of a class book, or it is damaged."));
      await restore(context, copies);
      dialog.close();
    });
  find("delete-class").onclick = async () => {
    const { about } = classes;
    dialog.close();
    await classes.remove(about);
    const offers = { [t("Undo")]: () => classes.all.includes(about) && classes.open(about) };
    notice.show(t("“{name}” is removed.", { name: about.name }), { offers });
  };
  const [erase, confirm] = [find("erase"), find("erase-confirm")];
  const ask = (isAsking: boolean) => {
    [erase.ariaExpanded, confirm.hidden] = [`${isAsking}`, !isAsking];
  };
  erase.onclick = () => ask(true);
  dialog.addEventListener("close", () => ask(false));
  find("erase-now").onclick = () =>
    attempt("class-news", async () => {
      ask(false);
      notice.hide();
      await classes.eraseRemoved();
    });
  context.onDraw(() => draw(context));
}
