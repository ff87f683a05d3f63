// Fills marks into Moodle's grading worksheet or Canvas's gradebook. No other byte of it changes.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { type Bytes, toBytes } from "../../work/encoding";
import { readCanvas } from "./canvas";
import { csvText } from "./csv-file";
import { asHtml, readMoodle } from "./moodle";
import type { Person } from "./people";
import {
  alteredLine,
  type Change,
  type Column,
  type Format,
  type Mark,
  numberIn,
  numberText,
} from "./sheet-format";
import { checkNotWorkbook, checkQuotes, DELIMITERS, type Row, rowsOf } from "./table";

export type { Column, Mark };

export interface Worksheet {
  system: Format["system"];
  rows: Person[];
  /** Those that can take a mark. */
  columns: Column[];
  hasComments: boolean;
  canAddColumn: boolean;
  notes: string[];
  /** What `fillIn` needs. */
  source: { byteOrderMark: string; text: string; delimiter: string; format: Format };
}

/** Both systems write and expect UTF-8, so any other file was saved again by a spreadsheet. */
function decode(bytes: Uint8Array): string {
  checkNotWorkbook(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Failure(
      t("This file is not UTF-8 text, as Moodle and Canvas write it."),
      t("Download the file again, and add it here without opening it."),
    );
  }
}

export function readWorksheet(bytes: Uint8Array): Worksheet {
  const whole = decode(bytes);
  const text = whole.replace(/^\ufeff+/, "");
  const byteOrderMark = whole.slice(0, whole.length - text.length);
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(text, delimiter);
    if (!(rows[0]?.cells.length > 1)) continue;
    if (!rows[0].hasBadQuote) checkQuotes(rows);
    const format = readCanvas(rows) ?? readMoodle(rows);
    if (!format) continue;
    const { system, students, places, comments, notes } = format;
    if (!students.length) throw new Failure(t("There are no names in it."));
    const wide = rows.find(({ cells }) => cells.length > rows[0].cells.length);
    if (wide) throw alteredLine(wide, system);
    return {
      system,
      rows: students.map(({ person }) => person),
      columns: [...places.keys()],
      hasComments: comments !== undefined,
      canAddColumn: !!format.addColumn,
      notes,
      source: { byteOrderMark, text, delimiter, format },
    };
  }
  throw new Failure(
    t("This is neither Moodle's grading worksheet nor an export of Canvas's gradebook."),
    t(
      "Add the file just as it was downloaded. Moodle's must be in English, Spanish, Portuguese or Russian.",
    ),
  );
}

/** Of two changes to one cell, the later counts. */
function withChanges({ text, delimiter }: Worksheet["source"], changes: Change[]): string {
  const byRow = new Map<Row, string[]>();
  for (const [row, column, value] of changes) {
    const cells = byRow.get(row) ?? row.spans.map((span) => text.slice(...span));
    cells[column] = csvText([[value]], delimiter);
    byRow.set(row, cells);
  }
  let [result, at] = ["", 0];
  for (const [{ spans }, cells] of [...byRow].sort(([a], [b]) => a.line - b.line)) {
    result += text.slice(at, spans[0][0]) + cells.join(delimiter);
    at = spans[spans.length - 1][1];
  }
  return result + text.slice(at);
}

/**
 * `column` is one of the sheet's, or else a new one. `marks` are in the order of the sheet's rows,
 * and a row that has none stays as it is. The notes name each mark that was not written as given.
 */
export function fillIn(
  { source }: Worksheet,
  column: Column,
  marks: (Mark | undefined)[],
): { bytes: Bytes; filled: number; notes: string[] } {
  const { format } = source;
  const place = format.places.get(column);
  const target = place === undefined ? format.addColumn?.(column) : { at: place, changes: [] };
  if (!target) throw new Error(`${format.system}'s file has no column ${column.title}.`);
  const { at, changes } = target;
  const notes: string[] = [];
  const replaced: string[] = [];
  const filled: Row[] = [];
  for (const [index, { row, person }] of format.students.entries()) {
    const mark = marks[index];
    if (!mark) continue;
    const { name } = person;
    let share = mark.points / mark.total;
    const refusal =
      share >= 0 && Number.isFinite(share)
        ? format.whyClosed(row, at, name)
        : t("{name} got no mark, because {points} out of {total} is not one.", {
            name,
            points: mark.points,
            total: mark.total,
          });
    if (refusal) {
      notes.push(refusal);
      continue;
    }
    if (share > 1 && !format.takesBonus) {
      notes.push(t("{name} got the maximum, because Moodle takes no more.", { name }));
      share = 1;
    }
    // Rounding must not lift full marks over the maximum.
    const most = share > 1 ? Infinity : Math.floor(column.max * 100 + 1e-6) / 100;
    const text = numberText(Math.min(share * column.max, most), format.sample);
    const old = row.cells[at];
    if (numberIn(old) !== numberIn(text)) {
      changes.push([row, at, text]);
      if (old) replaced.push(name);
    }
    if (format.comments !== undefined && mark.comment?.trim()) {
      changes.push([row, format.comments, asHtml(mark.comment.trimEnd())]);
    }
    filled.push(row);
  }
  if (replaced.length) {
    notes.push(t("An earlier mark was replaced for: {names}.", { names: replaced.join("; ") }));
  }
  return {
    bytes: toBytes(source.byteOrderMark + withChanges(source, changes)),
    filled: filled.length,
    notes: [...notes, ...(format.advice?.(filled) ?? [])],
  };
}
