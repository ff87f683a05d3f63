// What the readers of Moodle's and Canvas's files have in common.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import type { Person } from "./people";
import type { Row } from "./table";

export interface Column {
  title: string;
  max: number;
}

export interface Mark {
  points: number;
  total: number;
  /** Plain text. */
  comment?: string;
}

/** The text that goes into a cell. A column past the last one is added. */
export type Change = [row: Row, column: number, text: string];

/** One system's file, as its reader understands it. */
export interface Format {
  system: "Moodle" | "Canvas";
  students: { person: Person; row: Row }[];
  /** The columns that can take a mark, and where each is. */
  places: Map<Column, number>;
  comments?: number;
  /** A number as the system wrote it, which shows its decimal separator. */
  sample: string;
  /** Whether the system takes more than the maximum. */
  takesBonus: boolean;
  notes: string[];
  /** Why this student's mark must stay as it is, if it must. */
  whyClosed(row: Row, column: number, name: string): string | undefined;
  /** What the teacher must know to upload changes to these rows. */
  advice?(rows: Row[]): string[];
  addColumn?(column: Column): { at: number; changes: Change[] };
}

export const alteredLine = ({ line }: Row, system: Format["system"]) =>
  new Failure(
    t("Line {line} is not as {system} wrote it.", { line, system }),
    t("Download the file again, and add it here without opening it."),
  );

/** Both systems write decimals after the last comma or point. Anything but a number gives NaN. */
export function numberIn(cell = ""): number {
  const [, whole, decimals] = /^(\d[\d.,\s'’]*?)(?:[.,](\d+))?$/.exec(cell) ?? [];
  return Number(`${whole?.replace(/\D/g, "")}.${decimals ?? 0}`);
}

/** With two decimals at most, and no separator of thousands, which Canvas would take for decimals. */
export const numberText = (value: number, sample: string) =>
  `${Math.round(value * 100) / 100}`.replace(".", /,\d+$/.test(sample) ? "," : ".");
