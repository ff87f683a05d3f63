// The marks, as Excel reads them on a double click.

import { csvFile } from "./lms/csv-file";
import { errorText, type Sheet } from "./sheet";

export function marksCsv(sheet: Sheet): Blob {
  const titles = (sheet.checks ?? []).map(({ title }) => title);
  const taken = ["name", "passed", "total", "error"];
  const headings = titles.map((title, index) =>
    [...taken, ...titles.slice(0, index)].includes(title) ? `${title} (${index + 1})` : title,
  );
  const rows = sheet.rows.map((row) => {
    const passed = sheet.passed(row);
    const { error, warnings = [] } = row.outcome ?? {};
    const remarks = [...(error ? [errorText(error)] : []), ...warnings].join(" ");
    return [row.name, passed.filter(Boolean).length, passed.length, ...passed.map(Number), remarks];
  });
  return csvFile([["name", "passed", "total", ...headings, "error"], ...rows]);
}
