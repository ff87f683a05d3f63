import assert from "node:assert/strict";
import { test } from "node:test";
import { feedbackPaths } from "../../../site/scripts/classroom/lms/feedback-zip";
import { match } from "../../../site/scripts/classroom/lms/match";
import { type Ids, idsOf, type Person } from "../../../site/scripts/classroom/lms/people";

const CLASS: Person[] = [
  { name: "Ada King", ids: { email: "ada@example.org", idNumber: "0042", canvas: "41" } },
  { name: "Ada Byron", ids: { username: "abyron" }, aliases: ["Countess", "Ada"] },
  { name: "Íñigo O'Neil-Sørensen", ids: {} },
  { name: "Sam Lee", ids: { canvas: "1" } },
  { name: "Lee, Sam", ids: { canvas: "2", participant: "7" } },
  { name: "Пётр Иванов", ids: {} },
  { name: "Grace Hopper", ids: {} },
];

/** The index of a sure person, or a list of the doubtful ones'. */
function found(name: string, ids: Ids = {}): number | number[] {
  const { sure, doubtful } = match({ name, ids }, CLASS);
  return sure ? CLASS.indexOf(sure) : doubtful.map((person) => CLASS.indexOf(person));
}

test("an id is sure, whatever the name", () => {
  assert.equal(found("Grace Hopper", { email: " ADA@example.org" }), 0);
  assert.equal(found("", { idNumber: "42" }), 0);
  assert.equal(found("", { username: "ada@example.org" }), 0);
  assert.equal(found("", { canvas: "41.0" }), 0);
  assert.equal(found("ada@example.org"), 0);
  assert.equal(found("leesam", { canvas: "2" }), 4);
  assert.equal(found("Participant 7", { participant: "7" }), 4);
});

test("ids of different kinds don't match, and ids that disagree are doubtful", () => {
  assert.deepEqual(found("", { idNumber: "41", participant: "1" }), []);
  assert.deepEqual(found("Ada King", { canvas: "1", idNumber: "42" }), [0, 3]);
  assert.deepEqual(found("Ada King", { canvas: "99" }), [0]);
});

test("the same words are sure in any order, case or accents", () => {
  for (const name of ["king, ADA", "kingada", "Ada_King", " Ada\u00a0King "]) {
    assert.equal(found(name), 0, name);
  }
  assert.equal(found("inigo o’neil sorensen"), 2);
  assert.equal(found("oneilsorenseninigo"), 2);
  assert.equal(found("иванов петр"), 5);
  assert.equal(found("countess"), 1);
});

test("namesakes, first names, initials and misspellings are doubtful, the likeliest first", () => {
  assert.deepEqual(found("Sam Lee"), [3, 4]);
  assert.deepEqual(found("Ada"), [1, 0]);
  assert.deepEqual(found("Ada B."), [1, 0]);
  assert.deepEqual(found("Ada Kign"), [0, 1]);
  for (const name of ["Grace", "G. Hopper", "GH", "Grase Hoper", "Grace B Hopper", "graceh"]) {
    assert.deepEqual(found(name), [6], name);
  }
  assert.deepEqual(found("abyron"), [1]);
  for (const name of ["Zebedee Quux", "", "?", "🙂"]) assert.deepEqual(found(name), [], name);
});

test("a hand-in's id gives its system's number", () => {
  assert.deepEqual(idsOf({ id: "Ada King_41", system: "Moodle" }), { participant: "41" });
  assert.deepEqual(idsOf({ id: "kingada_41", system: "Canvas" }), { canvas: "41" });
  assert.deepEqual(idsOf({ id: "Default group_", system: "Moodle" }), {});
  assert.deepEqual(idsOf({ id: "anon_12345", system: "Canvas" }), {});
  assert.deepEqual(idsOf({ id: "game_2", system: "" }), {});
});

test("Moodle can place a feedback file only by its own student's number", () => {
  const students = [
    { name: "Ada King", participant: "41" },
    { name: "~x_7_assignsubmission_file_", participant: "42" },
    { name: "x_7_assignsubmission_file_" },
    { name: "Sam Lee" },
    { name: "sam lee" },
    { name: "../.." },
  ];
  assert.deepEqual(feedbackPaths(students, "Maze_1.zip"), [
    "Ada King_41_assignsubmission_file_Maze 1.zip",
    "x 7 assignsubmission file_42_assignsubmission_file_Maze 1.zip",
    "x 7 assignsubmission file - Maze 1.zip",
    "Sam Lee - Maze 1.zip",
    "sam lee - Maze 1 (2).zip",
    "- - Maze 1.zip",
  ]);
});
