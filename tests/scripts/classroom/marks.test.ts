import assert from "node:assert/strict";
import { test } from "node:test";
import type { Outcome } from "../../../site/scripts/classroom/book/records";
import { workOf } from "../../../site/scripts/classroom/book/register";
import { eraseWhere } from "../../../site/scripts/classroom/book/removal";
import { insightsOf } from "../../../site/scripts/classroom/marks/insights";
import { reviewOf, scoreOf } from "../../../site/scripts/classroom/marks/score";
import { taskSheet, termSheet } from "../../../site/scripts/classroom/output/spreadsheets";
import { Class } from "./class";

const results = (...passes: boolean[]) =>
  passes.map((passed, at) => ({ name: `test_${at}`, passed, timedOut: false, message: "" }));
const missing = (name: string) => ({ message: `NameError: name '${name}' is not defined` });

const OUTCOMES: Record<string, Partial<Outcome>> = {
  Ada: { results: results(true, true) },
  Bo: { results: results(true, false) },
  Cy: { results: results(false, false), error: missing("x") },
  Di: { results: results(true, false), error: missing("y") },
  Ed: { isStarter: true },
  Flo: { results: results(false, false) },
  Gus: { results: results(true, true), version: "an earlier check" },
};

function marked() {
  const room = new Class(...Object.keys(OUTCOMES), "Hal", "Ivy");
  for (const name of Object.keys(OUTCOMES)) room.drop([name, { maze: name }]);
  room.book.put("handIns", room.drop(["Hal", {}])[0], { covers: true });
  const { book } = room;
  const task = room.task("maze");
  const scheme = { version: "1", starter: "", hidden: "", check: "…", editable: [], heldBack: [] };
  const checks = ["Starts", "total"].map((title, at) => ({ name: `test_${at}`, title }));
  book.put("tasks", task, { scheme, checks });
  for (const work of book.tables.works.values()) {
    const outcome = { version: "1", results: [], warnings: [], fingerprint: work.print };
    book.put("works", work, { outcome: { ...outcome, ...OUTCOMES[work.print] } });
  }
  const work = (name: string) => workOf(room.row(name), task) ?? assert.fail(name);
  return { room, book, task, work };
}

test("the states are told apart", () => {
  const { book, task } = marked();
  assert.deepEqual(
    book.register.rows.map((row) => scoreOf(row, task).state),
    [
      "passed",
      "partly",
      "crashed",
      "crashed",
      "unstarted",
      "wrong",
      "waiting",
      "unstarted",
      "missing",
    ],
  );
});

test("only those who have started count as stuck, and errors of one kind count together", () => {
  const { book, task } = marked();
  const { checks, errors } = insightsOf(book.register.rows, [task]);
  const counts = (all: typeof checks) => all.map(({ text, cases }) => [text, cases.size]);
  assert.deepEqual(counts(checks), [
    ["total", 4],
    ["Starts", 2],
  ]);
  assert.deepEqual(counts(errors), [["NameError: name … is not defined", 2]]);
});

test("overrides and criteria are in both files of marks", () => {
  const { book, task, work } = marked();
  const criteria = [
    { id: "a", title: "Style", total: 0.3 },
    { id: "b", title: "Gone", total: 5, removed: 1 },
  ];
  book.put("tasks", task, { criteria });
  const review = {
    ...reviewOf(),
    comment: "Neat.",
    points: { a: 0.1, b: 5 },
    overrides: { test_1: true },
  };
  book.put("works", work("Bo"), { review });
  const { rows } = book.register;
  const [headings, , bo, ...rest] = taskSheet(rows, task);
  assert.deepEqual(headings, ["name", "passed", "total", "Starts", "total (2)", "error", "Style"]);
  assert.deepEqual(bo, ["Bo", 2, 2, 1, 1, "Checks that you have overridden: 2.", 0.1]);
  assert.deepEqual(rest.slice(-2), [
    ["Hal", 0, 2, 0, 0, "Not started", ""],
    ["Ivy", "", 2, "", "", "Not handed in", ""],
  ]);
  const term = termSheet(rows, [task]).map((cells) => cells.slice(5));
  assert.deepEqual(term[0], ["points", "total", "maze", "maze: time", "maze: notes"]);
  assert.deepEqual(term[2].toSpliced(3, 1), [
    2.1,
    2.3,
    2.1,
    "Passed. Checks that you have overridden: 2. Neat.",
  ]);
  assert.match(`${term[2][3]}`, /^19(69|70)-\d\d-\d\d \d\d:\d\d$/);
  assert.deepEqual(term.at(-1), [0, 2.3, "", "", "Not handed in."]);
});

test("a new hand-in says that the teacher's marks are on the one before", () => {
  const { room, book, task, work } = marked();
  book.put("works", work("Bo"), { review: { ...reviewOf(), comment: "Neat." } });
  room.drop(["Bo", { maze: "better" }]);
  book.put("works", [...book.tables.works.values()].at(-1) ?? assert.fail(), { task: task.id });
  assert.match(`${taskSheet(book.register.rows, task)[2]}`, /on another version/);
});

test("erasing a student leaves nothing of them", async () => {
  const { room, book } = marked();
  book.put("students", room.student("Flo") ?? assert.fail(), { removed: 1 });
  eraseWhere(book, ({ removed }) => !!removed);
  await book.saved;
  const stored = JSON.stringify([...room.stored]);
  assert.deepEqual([stored.includes("Flo"), stored.includes("Gus")], [false, true]);
});
