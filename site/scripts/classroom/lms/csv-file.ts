// Writes CSV.

import Papa from "papaparse";

/** A spreadsheet would run a cell that starts like this as a formula. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Rows as CSV, with no line end after the last. Text that looks like a formula stays text. */
export const csvText = (rows: unknown[][], delimiter: string) =>
  Papa.unparse(rows, {
    delimiter,
    escapeFormulae: FORMULA,
    // The program that opens the file may split it at another delimiter than ours.
    quotes: (value) => typeof value === "string" && /[,;\s]/.test(value),
  });

/** A table as Excel reads it on a double click, on a computer that is set to this language. */
export function csvFile(rows: (string | number)[][], language = navigator.language): Blob {
  // Where a comma marks decimals, Excel expects semicolons between the columns.
  const hasComma = (0.5).toLocaleString(language).includes(",");
  const local = (cell: string | number) =>
    hasComma && typeof cell === "number" && !Number.isInteger(cell)
      ? `${cell}`.replace(".", ",")
      : cell;
  const text = csvText(
    rows.map((row) => row.map(local)),
    hasComma ? ";" : ",",
  );
  // Without the byte order mark, Excel garbles every accent.
  return new Blob(["\ufeff", text, "\r\n"], { type: "text/csv" });
}
