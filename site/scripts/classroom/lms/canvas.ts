// Canvas's export of a gradebook.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { isTestStudent, personIn, rolesOf } from "./headings";
import { plain } from "./people";
import {
  alteredLine,
  type Change,
  type Column,
  type Format,
  numberIn,
  numberText,
} from "./sheet-format";
import type { Row } from "./table";

/** The importer refuses a file whose headings start in any other way. */
const START = /^(Student|LastName,FirstName),ID,(SIS User ID,)?SIS Login ID,(.*,)?Section(,|$)/;

/** An assignment's heading ends in its id. */
const ID = / \(\d+\)$/;

/** The importer takes any heading that has these words for a total, and passes over it. */
const TOTAL = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/;

export function readCanvas([head, ...body]: Row[]): Format | undefined {
  const headings = head.cells;
  const possible = body.find(({ cells }) => cells[0] === "Points Possible");
  if (!START.test(headings.join()) || !possible) return undefined;

  const roles = rolesOf(headings);
  // A row that says "Manual Posting" may come before the points.
  const students = body
    .slice(body.indexOf(possible) + 1)
    .map((row) => ({ row, person: personIn(row.cells, roles) }))
    .filter(({ person }) => !isTestStudent(person));
  const stray = students.find(({ person }) => !/^\d/.test(person.ids.canvas ?? ""));
  if (stray) throw alteredLine(stray.row, "Canvas");

  const places = new Map<Column, number>();
  const closed: string[] = [];
  for (const [at, heading] of headings.entries()) {
    // The totals say "(read only)" here, in the teacher's language.
    if (!ID.test(heading) || /\p{L}/u.test(possible.cells[at] ?? "")) continue;
    const column = { title: heading.replace(ID, ""), max: numberIn(possible.cells[at]) };
    if (column.max > 0 && !TOTAL.test(heading)) places.set(column, at);
    else closed.push(column.title);
  }
  const sample = possible.cells.find((cell) => numberIn(cell) >= 0) ?? "";

  function addColumn({ title, max }: Column): { at: number; changes: Change[] } {
    const heading = title.replace(/\s+/g, " ").trim();
    if (!heading || !(max > 0 && Number.isFinite(max))) {
      throw new Failure(t("A new column needs a title, and a maximum above 0."));
    }
    // Canvas would put the marks into the assignment of that title, and change its maximum.
    if (headings.some((each) => each.replace(ID, "").toLowerCase() === heading.toLowerCase())) {
      throw new Failure(t("There is a column called “{title}” already.", { title: heading }));
    }
    if (ID.test(heading) || TOTAL.test(heading)) {
      throw new Failure(
        t("Canvas would take “{title}” for one of its own columns.", { title: heading }),
        t("Choose another title."),
      );
    }
    const at = headings.length;
    const textFor = (row: Row) => (row === possible ? numberText(max, sample) : "");
    const cells = body.map((row): Change => [row, at, textFor(row)]);
    return { at, changes: [[head, at, heading], ...cells] };
  }

  return {
    system: "Canvas",
    students,
    places,
    sample,
    takesBonus: true,
    notes: closed.length
      ? [
          t("These columns have no points, or a title that Canvas doesn't import: {names}.", {
            names: closed.join("; "),
          }),
        ]
      : [],
    whyClosed({ cells }, column, name) {
      const cell = plain(cells[column] ?? "");
      if (cell === "ex")
        return t("{name} got no mark, because Canvas has them as excused.", { name });
      if (cell !== "n a") return undefined;
      return t(
        "{name} got no mark, because the assignment is not theirs in Canvas, or is still anonymous.",
        { name },
      );
    },
    addColumn,
  };
}
