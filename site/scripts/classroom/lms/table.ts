// Reads CSV, and remembers where each cell was, so that one can be replaced with no other change.

import Papa from "papaparse";
import { Failure } from "../../errors/failure";
import { t } from "../../page/t";

export interface Row {
  /** Where it starts in the file, counted from 1. */
  line: number;
  /** Without the spaces around them. */
  cells: string[];
  /** Where each cell starts and ends in the text, with its quotes. */
  spans: [start: number, end: number][];
  hasBadQuote: boolean;
}

export const DELIMITERS = ["\t", ";", ","];

/** The rows that are not empty. The text must have no byte order mark. */
export function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  // Splitting at "\n" also reads a file in which only some lines end in "\r\n".
  const newline = text.includes("\n") ? "\n" : "\r";
  let [start, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline,
    step({ data, errors, meta }) {
      let at = start;
      const spans = data.map((cell): Row["spans"][0] => {
        const from = at;
        const length =
          text[from] === '"'
            ? cell.replaceAll('"', '""').length + 2
            : cell.replace(/\r$/, "").length;
        at = text.indexOf(delimiter, from + length) + 1;
        return [from, from + length];
      });
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells, spans, hasBadQuote: errors.length > 0 });
      line += text.slice(start, meta.cursor).split(newline).length - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

/** After a stray quote, several rows would be read as one cell. */
export function checkQuotes(rows: Row[]): void {
  const line = rows.find(({ hasBadQuote }) => hasBadQuote)?.line;
  if (line) throw new Failure(t("Line {line} has a quotation mark out of place.", { line }));
}

/** Workbooks are zips, and those of Excel before 2007 have a signature of their own. */
export function checkNotWorkbook(bytes: Uint8Array): void {
  if (["80,75,3,4", "208,207,17,224"].includes(bytes.subarray(0, 4).join())) {
    throw new Failure(
      t("This is a workbook or a zip, not a CSV file."),
      t("Save it or download it as CSV."),
    );
  }
}
