// Moodle's grading worksheet. Its headings are in the teacher's language.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { isIdentifier, personIn, rolesOf } from "./headings";
import { plain } from "./people";
import { alteredLine, type Format, numberIn } from "./sheet-format";
import type { Row } from "./table";

const GRADE = /^(grade|calificacion|nota|avaliacao|оценка)$/;
const SCALE = /^(scale|escala|шкала)$/;
const CHANGEABLE = /can be changed|puede (ser )?cambia|pode ser (alter|modific)|может быть измен/;
const MODIFIED = /^(last modified|ultima (modifica|atualiza|altera)|последнее изменение)/;
const COMMENTS = /comment|coment|коммент/;
const NO = /^(no|nao|нет)$/;

export function readMoodle([head, ...body]: Row[]): Format | undefined {
  const headings = head.cells.map(plain);
  const find = (pattern: RegExp) => headings.findLastIndex((heading) => pattern.test(heading));
  // The date of the grade comes after the date of the submission.
  const [grade, changeable, modified] = [GRADE, CHANGEABLE, MODIFIED].map(find);
  if (!(isIdentifier(headings[0]) || headings[0] === "id") || grade < 0 || modified < grade)
    return undefined;

  const roles = rolesOf(["", ...head.cells.slice(1, grade)]);
  const students = body.map((row) => {
    const participant = /^\D+(\d+)$/.exec(row.cells[0])?.[1];
    if (!participant || row.cells.length <= modified) throw alteredLine(row, "Moodle");
    const { name, ids } = personIn(row.cells, roles);
    // Anonymous marking has no names, and calls a student "Participant 41".
    return { row, person: { name: name || row.cells[0], ids: { ...ids, participant } } };
  });

  const sample = body[0]?.cells[grade + 1] ?? "";
  const max = numberIn(sample);
  // Only the teacher can say which share of the points earns which word of a scale.
  if (body.length && (SCALE.test(headings[grade + 1]) || !(max > 0))) {
    throw new Failure(
      t("This assignment is graded with a scale, or has no grade, so it can't take points."),
      t(
        "In its settings in Moodle, set the grade's type to Point. Then download the worksheet again.",
      ),
    );
  }
  const comments = headings.findIndex((heading, at) => at > modified && COMMENTS.test(heading));
  return {
    system: "Moodle",
    students,
    places: new Map([[{ title: head.cells[grade], max }, grade]]),
    comments: comments < 0 ? undefined : comments,
    sample,
    takesBonus: false,
    notes: [],
    whyClosed: ({ cells }, _, name) =>
      NO.test(plain(cells[changeable] ?? ""))
        ? t("{name} got no mark, because the grade is locked in Moodle.", { name })
        : undefined,
    // Moodle passes over a grade that is newer than the row's date, and reads only English dates.
    advice: (rows) =>
      headings[0] !== "identifier" && rows.some(({ cells }) => /\d/.test(cells[modified]))
        ? [
            t(
              "Some of these students were graded before. When you upload the file, tick the box that allows updating records that were modified more recently in Moodle.",
            ),
          ]
        : [],
  };
}

/** Moodle shows a comment as HTML. The paragraph also keeps a spreadsheet from running it. */
export function asHtml(comment: string): string {
  const lines = comment
    .replace(/[&<>"\\]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^ +/, (indent) => "&nbsp;".repeat(indent.length)));
  return `<p>${lines.join("<br>")}</p>`;
}
