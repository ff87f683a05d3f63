import assert from "node:assert/strict";
import { test } from "node:test";
import { readRoster } from "../../../site/scripts/classroom/lms/roster";
import { CANVAS, MOODLE, MOODLE_ES, MOODLE_PT, MOODLE_RU } from "./samples";

const names = (input: string | Uint8Array) => readRoster(input).people.map(({ name }) => name);
const roles = (input: string) => readRoster(input).columns.map(({ role }) => role);
const ADA = { name: "Ada King", ids: { email: "ada@example.org" } };

test("pasted names are one a line, and may have commas, numbers or addresses", () => {
  assert.deepEqual(names("Ada King\r\n\r\n  Sam   Lee \rCher"), ["Ada King", "Sam Lee", "Cher"]);
  for (const text of ["King, Ada\nSam Lee", '"King, Ada"\nSam Lee', "Name\nKing, Ada\nSam Lee"]) {
    assert.deepEqual(names(text), ["King, Ada", "Sam Lee"], text);
    assert.deepEqual(readRoster(text).notes, []);
  }
  assert.deepEqual(names("Last, Ada\nLee, Sam"), ["Last, Ada", "Lee, Sam"]);
  assert.deepEqual(names("1. Ada King\n2) Sam Lee\n• Cher"), ["Ada King", "Sam Lee", "Cher"]);
  assert.deepEqual(readRoster("Ada King <ada@example.org>").people, [ADA]);
});

test("copied cells with no headings are told by what they hold, and that is said", () => {
  const text = "1\tAda\tKing\t7B\tada@example.org\t20041\n2\tSam\tLee\t7B\tsam@example.org\t20042";
  assert.deepEqual(roles(text), ["", "name", "name", "", "email", "idNumber"]);
  assert.deepEqual(names(text), ["Ada King", "Sam Lee"]);
  assert.match(readRoster(text).notes[0], /chosen by what they hold/);
  assert.deepEqual(readRoster("Prénom;Nom;Courriel\nAda;King;ada@example.org").people, [ADA]);
});

test("unclear columns are asked about, and the teacher's choice is used", () => {
  const text = "King\tAda\tRed\nLee\tSam\tBlue";
  assert.deepEqual(names(text), []);
  assert.match(`${readRoster(text).problem}`, /which column has the names/);
  const { people, problem } = readRoster(text, ["lastName", "firstName", ""]);
  assert.deepEqual([people[0].name, problem], ["Ada King", undefined]);
  assert.match(`${readRoster("Name,Email\nKing, Ada,a@b.c").problem}`, /^Line 2 has more cells/);
  assert.match(`${readRoster("Ada King, Sam Lee, Cher").problem}`, /one name a line/);
});

test("Moodle's participants and gradebook are read in four languages", () => {
  for (const headings of [
    '"First name","Last name","ID number",Institution,"Email address"',
    'Nombre,Apellido(s),"Número de ID",Institución,"Dirección de correo"',
    'Nome,Sobrenome,"Número de identificação",Instituição,"Endereço de email"',
    'Имя,Фамилия,"Индивидуальный номер",Учреждение,"Адрес электронной почты"',
  ]) {
    const { people, notes } = readRoster(`${headings}\nAda,King,007,-,ada@example.org`);
    assert.deepEqual([people, notes], [[{ ...ADA, ids: { ...ADA.ids, idNumber: "007" } }], []]);
  }
});

test("a worksheet's participant numbers are not kept", () => {
  assert.deepEqual(readRoster(MOODLE).people[0], ADA);
  assert.deepEqual([MOODLE_ES, MOODLE_PT, MOODLE_RU].flatMap(names), [
    "Ana López",
    "João Silva",
    "Пётр Иванов",
  ]);
  const anonymous = 'Identifier,Status,Grade\n"Participant 41",Submitted,\n"Participant 42",Late,';
  assert.deepEqual(names(anonymous), []);
});

test("Canvas's own rows are left out, and named", () => {
  const { people, notes } = readRoster(CANVAS);
  assert.deepEqual(people[0], {
    name: "King, Ada",
    ids: { canvas: "41", idNumber: "S1", username: "aking" },
  });
  assert.equal(people.length, 3);
  assert.match(
    notes.join("\n"),
    /^Line 2 .*Manual.*\nLine 3 .*Points Possible.*\nLine 7 .*Student, Test.*$/,
  );
});

test("an ID is Canvas's only beside Canvas's headings, in any order or case", () => {
  assert.deepEqual(roles("id,sis login id,STUDENT\n41,ak,Ada"), ["canvas", "username", "name"]);
  assert.deepEqual(roles("Student,ID,Section\nAda,41,7B"), ["name", "idNumber", ""]);
  assert.deepEqual(names("ID,SIS Login ID\n41,aking"), []);
});

test("a title, a gradebook's totals and repeated rows are left out, and named", () => {
  const { people, notes } = readRoster(
    "Class 7B, autumn\nLast Name;First Name;Email Address;Maze\nPoints;;;10\n" +
      "King;Ada;ada@example.org;7,5\nKing;Ada;ada@example.org;8\nClass average;;;7",
  );
  assert.deepEqual(people, [ADA]);
  assert.match(notes.join("\n"), /^Line 1 .*\nLine 3 .*\nLine 6 .*\n.*added once: Ada King\.$/);
});

test("namesakes are both kept, and a shared id is reported", () => {
  const { people, notes } = readRoster("Sam Lee\nLee, Sam");
  assert.deepEqual([people.length, notes], [2, ["More than one student has this name: Sam Lee."]]);
  assert.match(readRoster("Name,ID\nAda,1.2E+11\nSam,1.2E+11").notes[0], /address: 1\.2E\+11\.$/);
});

test("Excel's encodings are read, and a guess is reported", () => {
  const text = "Name\r\nÍñigo Peña\r\n";
  for (const bytes of [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    assert.deepEqual([names(bytes), readRoster(bytes).notes], [["Íñigo Peña"], []]);
  }
  assert.deepEqual(names(Buffer.from(text, "latin1")), ["Íñigo Peña"]);
  assert.match(readRoster(Buffer.from(text, "latin1")).notes[0], /windows-1252/);
});

test("what is no list of names is refused with its cause", () => {
  assert.throws(() => readRoster(" \n"), /no names/);
  assert.throws(() => readRoster("Name,Email\n"), /no names/);
  assert.throws(() => readRoster(Buffer.from("PK\x03\x04")), /workbook/);
  assert.throws(() => readRoster(Buffer.from("\x89PNG\0", "latin1")), /not a text file/);
  assert.throws(() => readRoster('Ada\n"Sam\nCher'), /Line 2 has a quotation mark/);
});
