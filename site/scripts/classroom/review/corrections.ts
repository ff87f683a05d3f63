// How a hand-in was read, which the teacher can change: its student, task, script, kind and rows.

import { part } from "../../editor/parts";
import { KINDS } from "../../loader/format";
import { t } from "../../page/t";
import { isZip, itemsOf } from "../../project/items";
import { kindNames } from "../../project/reader";
import type { Removable, Table, Work } from "../book/records";
import { moveWorks } from "../book/tasks";
import type { Context } from "../context";
import { opened as divided } from "../intake/gather";
import { type Opened, short } from "../intake/opening";
import type { Intake } from "../intake/taking";
import { studentPicker } from "../students/questions";
import { taskName } from "../views/grid";
import type { Open } from "./reviewing";

/** `opened` is missing if the work could not be read. `onChange` hears if it is still there. */
export function showCorrections(
  place: HTMLElement,
  context: Context,
  intake: Intake,
  { book, task, work }: Open,
  opened: Opened | undefined,
  onChange: (isThere: boolean) => void,
): void {
  const handIn = book.tables.handIns.get(work.handIn);
  if (!handIn) return;
  const student = book.tables.students.get(handIn.student ?? "");
  const name = part<HTMLInputElement>(place, "student");
  name.value = student?.name ?? handIn.sender.name;
  name.disabled = !student;
  name.onchange = () => {
    if (student && short(name.value)) book.put("students", student, { name: short(name.value) });
  };
  part(place, "owner").replaceChildren(...studentPicker(context, handIn, () => onChange(true)));

  const [main, kind, tasks] = ["main", "kind", "task"].map((each) =>
    part<HTMLSelectElement>(place, each),
  );
  const { programs = [], kind: found = "" } = opened?.project ?? {};
  main.replaceChildren(...programs.map((each) => new Option(each)));
  kind.replaceChildren(...KINDS.map((each) => new Option(kindNames()[each], each)));
  kind.value = found;
  main.disabled = programs.length < 2;
  kind.disabled = !opened;
  const choose = (chosen: Work["chosen"]) => {
    book.put("works", work, { chosen: { ...work.chosen, ...chosen }, outcome: undefined });
    onChange(true);
  };
  main.onchange = () => choose({ main: main.value, kind: undefined });
  kind.onchange = () => choose({ kind: KINDS[kind.selectedIndex] });
  const all = book.register.tasks;
  tasks.replaceChildren(
    ...all.map((each) => new Option(taskName(each), each.id, false, each === task)),
  );
  tasks.onchange = () => {
    moveWorks(book, [work], all[tasks.selectedIndex]);
    onChange(true);
  };

  const [split, join] = [part(place, "split"), part(place, "join")];
  const stored = book.files(work.files).then(itemsOf, () => []);
  split.hidden = true;
  void (async () => {
    const zips = (opened?.project.items ?? (await stored)).filter(isZip);
    split.hidden = programs.length + zips.length < 2;
  })();
  split.onclick = () => {
    onChange(false);
    const whole = {
      id: work.name,
      name: work.name,
      system: "",
      isAnonymous: false,
      superseded: [],
    };
    const arrivals = stored.then((items) => divided(context.python, { ...whole, items }, true));
    void intake.replace([["works", work]], arrivals, task);
  };
  const origin = intake.origins.get(handIn);
  join.hidden = !origin;
  join.textContent = t("Make all of {name} one row", { name: origin?.name ?? "" });
  join.onclick = () => {
    onChange(false);
    const parts = [...book.tables.handIns.values()].filter(
      (each) => intake.origins.get(each) === origin,
    );
    const old = parts.map((each): [Table, Removable] => ["handIns", each]);
    void intake.replace(old, Promise.resolve(origin ? [origin] : []), task);
  };
}
