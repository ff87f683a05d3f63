// How a hand-in was read, which the teacher can change: its name, its script, its kind, its rows.

import { part } from "../editor/parts";
import { KINDS } from "../loader/format";
import { t } from "../page/t";
import { isZip } from "../project/items";
import { kindNames } from "../project/reader";
import { opened } from "./intake/gather";
import type { Work } from "./intake/work";
import type { Row, Sheet } from "./sheet";

/** `work` is missing if it could not be read. `onChange` gets the row if that is still there. */
export function showChoices(
  place: HTMLElement,
  sheet: Sheet,
  row: Row,
  work: Work | undefined,
  onChange: (row?: Row) => void,
): void {
  const { handIn } = row;
  const { programs = [], kind: found = "kit" } = work?.project ?? {};
  const student = part<HTMLInputElement>(place, "student");
  student.value = row.name;
  student.onchange = () => {
    handIn.chosen.name = row.name = student.value.trim() || row.name;
    sheet.redo(row);
  };

  const [main, kind] = ["main", "kind"].map((name) => part<HTMLSelectElement>(place, name));
  main.replaceChildren(...programs.map((name) => new Option(name)));
  kind.replaceChildren(...KINDS.map((each) => new Option(kindNames()[each], each)));
  kind.value = work ? found : "";
  main.disabled = programs.length < 2;
  kind.disabled = !work;
  const choose = (chosen: typeof handIn.chosen) => {
    Object.assign(handIn.chosen, chosen);
    sheet.redo(row);
    onChange(row);
  };
  main.onchange = () => choose({ main: main.value, kind: undefined });
  kind.onchange = () => choose({ kind: KINDS[kind.selectedIndex] });

  const [split, join] = [part(place, "split"), part(place, "join")];
  const zips = (work?.project.items ?? handIn.items).filter(isZip);
  split.hidden = programs.length + zips.length < 2;
  split.onclick = async () => {
    onChange();
    const several = await opened(sheet.python, handIn, true);
    sheet.remove([row]);
    sheet.add(several);
  };
  const { origin } = handIn;
  join.hidden = !origin;
  join.textContent = t("Make all of {name} one row", { name: origin?.name ?? "" });
  join.onclick = () => {
    onChange();
    sheet.remove(sheet.rows.filter((each) => each.handIn.origin === origin));
    sheet.add(origin ? [origin] : []);
  };
}
