// Reads a class's students from pasted names, or from a spreadsheet's or a course system's CSV.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import {
  isIdentifier,
  isNamePart,
  isTestStudent,
  personIn,
  type Role,
  roleOf,
  rolesOf,
} from "./headings";
import { type Person, plain, wordsOf } from "./people";
import { checkNotWorkbook, checkQuotes, DELIMITERS, type Row, rowsOf } from "./table";

export type { Role };

export interface Roster {
  people: Person[];
  /** Every column of the input, and what it was taken for. */
  columns: { heading: string; sample: string; role: Role }[];
  /** Whatever was left out or assumed. */
  notes: string[];
  /** Why there are no people. Another choice of columns may cure it. */
  problem?: string;
}

export const roleNames = (): [Role, string][] => [
  ["", t("Not used")],
  ["name", t("Name")],
  ["firstName", t("First name")],
  ["lastName", t("Last name")],
  ["email", t("Email address")],
  ["idNumber", t("ID number")],
  ["username", t("Username")],
  ["canvas", t("Canvas ID")],
];

const EMAIL = /^[^\s@]+@[^\s@]+$/;
const BULLET = /^(\d+[.)]\s*|[-–•*]\s+|\d+\s+)(?=\p{L})/u;

/** Gradebooks have rows of these among the students. */
const NOT_A_NAME =
  /^(points( possible)?|max points|(due )?date|(class |overall )?average|(grand )?total|sum|puntos|fecha|(media|promedio)( d. (la )?(clase|turma))?|pontos|data|баллы|дата|итого|всего|среднии балл)( \d+)?$/;

function decode(bytes: Uint8Array, notes: string[]): string {
  checkNotWorkbook(bytes);
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked, { fatal: true }).decode(bytes);
  } catch {
    // Excel's plain CSV is in the computer's code page, which the file doesn't name.
    const encoding = document.documentElement.lang === "ru" ? "windows-1251" : "windows-1252";
    notes.push(
      t(
        "The file is not UTF-8, so it was read as {encoding}. If the names look wrong, save it as “CSV UTF-8”.",
        { encoding },
      ),
    );
    return new TextDecoder(encoding).decode(bytes);
  }
}

interface Table {
  /** A title, or whatever else comes before the headings. */
  above: Row[];
  headings?: string[];
  body: Row[];
}

const countHeadings = ({ cells }: Row) =>
  cells.filter((cell) => roleOf(cell) || isIdentifier(cell)).length;
const widthOf = (cells: string[]) => cells.findLastIndex(Boolean) + 1;

/** The delimiter is the one that gives the most headings that we know. */
function tableIn(text: string): Table {
  const readings = DELIMITERS.map((delimiter) => rowsOf(text, delimiter));
  const [best] = readings
    .flatMap((rows) =>
      rows.slice(0, 10).map((row, at) => ({ rows, at, count: countHeadings(row) })),
    )
    .filter(({ rows, at, count }) => count > 1 || (count && isHeading(rows, at)))
    .sort((a, b) => b.count - a.count);
  const isSplit = (rows: Row[]) => rows.some(({ cells }) => cells.length > 1);
  let rows = best?.rows ?? readings.find(isSplit) ?? readings[0];
  checkQuotes(rows);
  if (!best && rows === readings.at(-1) && isListOfNames(rows)) rows = rows.map(asOneCell);
  // Headings in another language show by the addresses under them.
  const isOverEmails = (cell: string, column: number) =>
    cell &&
    !EMAIL.test(cell) &&
    rows.length > 1 &&
    rows.slice(1).every(({ cells }) => EMAIL.test(cells[column] ?? ""));
  const at = best?.at ?? (rows[0]?.cells.some(isOverEmails) ? 0 : -1);
  return {
    above: rows.slice(0, Math.max(at, 0)),
    headings: rows[at]?.cells,
    body: rows.slice(at + 1),
  };
}

/** One known word is no heading far down a list, or where it may be a surname: "Last, Ada". */
const isHeading = (rows: Row[], at: number) =>
  !rows[at].cells.some((cell) => /^(first|last)$/i.test(cell)) &&
  rows.slice(0, at).every(({ cells }) => widthOf(cells) === 1) &&
  (at < 3 || widthOf(rows[at].cells) > 1);

const asOneCell = (row: Row): Row => ({ ...row, cells: [row.cells.filter(Boolean).join(", ")] });

const isName = (cell: string) => /\p{L}/u.test(cell) && !/[\d@]/.test(cell.replace(BULLET, ""));

/** In "King, Ada" the comma is a part of the name. */
const isListOfNames = (rows: Row[]) =>
  rows.some(({ cells }) => widthOf(cells) < 3) &&
  rows.every(({ cells }) => cells.slice(1).every((cell) => !cell || isName(cell)));

/** Tells the columns by what they hold. If more than two could be names, none is chosen. */
function guessRoles(columns: string[][]): Role[] {
  const roles = columns.map((column): Role => {
    const cells = column.filter(Boolean);
    const most = (test: (cell: string) => boolean) => cells.filter(test).length > cells.length / 2;
    const distinct = new Set(cells).size;
    if (most((cell) => EMAIL.test(cell))) return "email";
    if (columns.length === 1) return "name";
    // A class or a group repeats.
    if (most(isName)) return cells.length > 2 && distinct <= cells.length / 2 ? "" : "name";
    return distinct === cells.length && most((cell) => /^[a-z]*\d{4,}$/i.test(cell))
      ? "idNumber"
      : "";
  });
  const isUnclear = roles.filter(isNamePart).length > 2;
  return roles.map((role) => (isUnclear && isNamePart(role) ? "" : role));
}

/** A typed list may have numbers or bullets, and a mail program gives "Ada <ada@example.org>". */
function tidied({ name, ids }: Person): Person {
  const [, before, email] = /^(.*?)[\s<(]+([^\s@<(]+@[^\s@>)]+)[>)]?$/.exec(name) ?? [];
  return { name: (before ?? name).replace(BULLET, ""), ids: email ? { email, ...ids } : ids };
}

const isStudent = (person: Person) =>
  /[\p{L}\p{N}]/u.test(person.name) &&
  !isTestStudent(person) &&
  (Object.keys(person.ids).length > 0 || !NOT_A_NAME.test(plain(person.name)));

function repeated(values: string[], key: (value: string) => string): string {
  const keys = values.map(key);
  const isFirstOfMany = (at: number) =>
    keys.indexOf(keys[at]) === at && keys.lastIndexOf(keys[at]) > at;
  return values.filter((_, at) => isFirstOfMany(at)).join("; ");
}

function peopleIn({ above, headings, body }: Table, roles: Role[], notes: string[]): Person[] {
  const people: Person[] = [];
  const leftOut = [...above];
  const [seen, again] = [new Set<string>(), new Set<string>()];
  for (const row of body) {
    const person = tidied(personIn(row.cells, roles));
    const key = JSON.stringify(person);
    if (!isStudent(person) || `${row.cells}` === `${headings}`) leftOut.push(row);
    // Teams has a row for each assignment. Without an id, two rows may be two students.
    else if (seen.has(key) && Object.keys(person.ids).length) again.add(person.name);
    else people.push(person);
    seen.add(key);
  }
  for (const { line, cells } of leftOut) {
    const text = cells.filter(Boolean).slice(0, 3).join(", ").slice(0, 80);
    notes.push(t("Line {line} was left out, because it names no student: {text}", { line, text }));
  }
  if (again.size) {
    notes.push(
      t("Listed more than once, and added once: {names}.", { names: [...again].join("; ") }),
    );
  }
  const names = repeated(
    people.map(({ name }) => name),
    (name) => `${wordsOf(name).sort()}`,
  );
  if (names) notes.push(t("More than one student has this name: {names}.", { names }));
  const all = people.flatMap(({ ids }) => Object.entries(ids).map((each) => each.join(" ")));
  const ids = repeated(all, (id) => id.toLowerCase()).replace(/(^|; )\w+ /g, "$1");
  if (ids) notes.push(t("More than one student has this ID or address: {ids}.", { ids }));
  return people;
}

/** `chosen` has a role for each column, and replaces the choice that is made here. */
export function readRoster(input: string | Uint8Array, chosen?: Role[]): Roster {
  const notes: string[] = [];
  const text = typeof input === "string" ? input : decode(input, notes);
  if (text.includes("\0")) {
    throw new Failure(t("This is not a text file."), t("Save it or download it as CSV."));
  }
  const table = tableIn(text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n"));
  const { headings = [], body } = table;
  if (!body.length) throw new Failure(t("There are no names in it."));

  const width = body.reduce((most, { cells }) => Math.max(most, widthOf(cells)), widthOf(headings));
  const contents = Array.from({ length: width }, (_, at) =>
    body.map(({ cells }) => cells[at] ?? ""),
  );
  const known = rolesOf(headings);
  // A worksheet for anonymous marking has no names to find.
  const isGuessed = !chosen && !known.some(isNamePart) && !isIdentifier(headings[0]);
  const roles =
    chosen ?? (isGuessed ? guessRoles(contents).map((role, at) => known[at] || role) : known);
  const columns = contents.map((cells, at) => ({
    heading: headings[at] ?? "",
    sample: cells.find(Boolean) ?? "",
    role: roles[at] ?? "",
  }));
  const refuse = (problem: string) => ({ people: [], columns, notes, problem });

  const line = body.find(({ cells }) => table.headings && widthOf(cells) > headings.length)?.line;
  if (line && !chosen) {
    return refuse(
      t(
        "Line {line} has more cells than there are headings. If a name has a comma, put it in quotation marks.",
        { line },
      ),
    );
  }
  if (!roles.some(isNamePart)) {
    return refuse(
      t("It is not clear which column has the names. Choose it, or paste one name a line."),
    );
  }
  if (isGuessed && width > 1) {
    notes.push(t("The columns were chosen by what they hold. Check that they are right."));
  }
  const people = peopleIn(table, roles, notes);
  return people.length ? { people, columns, notes } : refuse(t("There are no names in it."));
}
