import assert from "node:assert/strict";
import { test } from "node:test";
import { csvFile } from "../../../site/scripts/classroom/lms/csv-file";
import {
  type Column,
  fillIn,
  type Mark,
  readWorksheet,
} from "../../../site/scripts/classroom/lms/worksheet";
import { CANVAS, MOODLE, MOODLE_ES, MOODLE_PT, MOODLE_RU } from "./samples";

const read = (text: string) => readWorksheet(Buffer.from(text));
const THIRD = { points: 1, total: 3 };

function filledIn(text: string, marks: (Mark | undefined)[], column?: Column) {
  const sheet = read(text);
  const { bytes, ...rest } = fillIn(sheet, column ?? sheet.columns[0], marks);
  return { text: Buffer.from(bytes).toString(), ...rest };
}

test("Moodle's worksheet gives its students, its maximum and its comments", () => {
  const { system, rows, columns, hasComments, canAddColumn } = read(MOODLE);
  assert.deepEqual([system, hasComments, canAddColumn], ["Moodle", true, false]);
  assert.deepEqual(rows[0], {
    name: "Ada King",
    ids: { email: "ada@example.org", participant: "41" },
  });
  assert.deepEqual(columns, [{ title: "Grade", max: 20 }]);
});

test("only the marks and comments change, with any line ends", () => {
  const comment = '=1 <b> & "so"\n  pass';
  const html = '"<p>=1 &#60;b&#62; &#38; &#34;so&#34;<br>&nbsp;&nbsp;pass</p>"';
  const expected = MOODLE.replace(",,20.00", ",6.67,20.00").replace(",-,\n", `,-,${html}\n`);
  for (const saved of [
    (text: string) => text,
    (text: string) => text.replace(/\r?\n/g, "\r\n"),
    (text: string) => text.replace(/\r?\n/g, "\r"),
    (text: string) => text.replace("Late\n", "Late\r\n\n").slice(1, -1),
  ]) {
    assert.equal(filledIn(saved(MOODLE), [{ ...THIRD, comment }]).text, saved(expected));
    assert.equal(filledIn(saved(MOODLE), []).text, saved(MOODLE));
  }
});

test("a locked, capped, replaced or impossible mark is named", () => {
  const marks = [{ points: 0, total: 0 }, THIRD, { points: 4, total: 3 }];
  const { text, filled, notes } = filledIn(MOODLE, marks);
  assert.equal(text, MOODLE.replace("5.00,20.00,Yes", "20,20.00,Yes"));
  assert.equal(filled, 1);
  assert.match(
    notes.join("\n"),
    /^Ada.*0 out of 0.*\nÍñigo.*locked.*\nSam.*maximum.*\n.*replaced for: Sam Lee\.$/,
  );
});

test("a mark of zero is written", () => {
  assert.match(filledIn(MOODLE, [{ points: 0, total: 3 }]).text, /grading",0,20.00/);
});

test("other languages get decimal commas, and advice about dates that Moodle can't read", () => {
  for (const sample of [MOODLE_ES, MOODLE_PT, MOODLE_RU]) {
    const { text, notes } = filledIn(sample, [{ ...THIRD, comment: "¡Да!" }]);
    assert.equal(text, sample.replace(',,"10', ',"3,33","10').replace(/,\n$/, ",<p>¡Да!</p>\n"));
    assert.equal(notes.length, sample === MOODLE_ES ? 1 : 0);
  }
});

test("anonymous marking has numbers for names", () => {
  const { rows, hasComments } = read(
    "Identifier,Status,Grade,Maximum grade,Last modified (grade)\nParticipant 7,,,100,-",
  );
  assert.deepEqual(
    [rows, hasComments],
    [[{ name: "Participant 7", ids: { participant: "7" } }], false],
  );
});

test("Canvas offers only the assignments that its importer takes", () => {
  const { rows, columns, notes } = read(CANVAS);
  assert.deepEqual(
    rows.map(({ ids }) => ids.canvas),
    ["41", "42", "43"],
  );
  assert.deepEqual(columns, [{ title: "Maze", max: 1000 }]);
  assert.match(notes[0], /: Survey; Final Score quiz\.$/);
});

test("Canvas takes a bonus, and keeps excused and unassigned students as they are", () => {
  const { text, notes } = filledIn(CANVAS, [{ points: 4, total: 3 }, THIRD, THIRD]);
  assert.equal(text, CANVAS.replace("aking,7B,,", "aking,7B,,1333.33"));
  assert.match(notes.join("\n"), /^Peña.*excused\.\nLee.*not theirs.*$/);
});

test("a new column is added to every row of Canvas's file", () => {
  const added = ['"Loops, 2"', "", "7.5", "2.5", "", "7.5", ""];
  const { text } = filledIn(CANVAS, [THIRD, undefined, { points: 3, total: 3 }], {
    title: "Loops, 2",
    max: 7.5,
  });
  assert.equal(
    text,
    CANVAS.replace(/\n/g, () => `,${added.shift()}\n`),
  );
  for (const [title, cause] of [
    ["maze", /already/],
    ["Loops (2)", /its own columns/],
    ["Final Grade 1", /its own columns/],
    [" ", /needs a title/],
  ] as const) {
    assert.throws(() => filledIn(CANVAS, [], { title, max: 5 }), cause);
  }
});

test("Canvas's semicolons, decimal commas and separate names are kept", () => {
  const sample =
    "\ufeffLastName;FirstName;ID;SIS Login ID;Section;Maze (9)\r\n    Points Possible;;;;;10,00\r\nKing;Ada;41;ak;7B;\r\n";
  assert.equal(read(sample).rows[0].name, "Ada King");
  assert.equal(filledIn(sample, [THIRD]).text, sample.replace("7B;", '7B;"3,33"'));
});

test("a file that can't be filled in is refused with its cause", () => {
  assert.throws(() => read(MOODLE.replace('"Maximum Grade"', "Scale")), /with a scale/);
  assert.throws(() => read(MOODLE.replace("Participant 43", "Total")), /Line 5 is not as Moodle/);
  assert.throws(() => read(CANVAS.replace('"King, Ada"', "King, Ada")), /Line 4 is not as Canvas/);
  assert.throws(() => read(`${CANVAS}Total,,,,,,7`), /Line 8 is not as Canvas/);
  assert.throws(() => read(MOODLE.slice(0, -4)), /quotation mark/);
  assert.throws(() => readWorksheet(Buffer.from(MOODLE_ES, "latin1")), /not UTF-8/);
  for (const text of ["", "Name,Grade\nAda,1"]) assert.throws(() => read(text), /neither/);
});

test("our own CSV suits the computer's language, and formulas stay text", async () => {
  const rows = [["=1+1", " @a", "a;b", 'Zoë "Z"', 7.5, -1, ""]];
  const written = async (language: string) =>
    Buffer.from(await csvFile(rows, language).arrayBuffer()).toString();
  assert.equal(await written("en"), `\ufeff"'=1+1","' @a","a;b","Zoë ""Z""",7.5,-1,\r\n`);
  assert.equal(await written("pt-BR"), `\ufeff"'=1+1";"' @a";"a;b";"Zoë ""Z""";"7,5";-1;\r\n`);
});
