import assert from "node:assert/strict";
import { test } from "node:test";
import { TABLES } from "../../../site/scripts/classroom/book/records";
import { eraseWhere } from "../../../site/scripts/classroom/book/removal";
import { moveAll } from "../../../site/scripts/classroom/book/tasks";
import { rowsFor } from "../../../site/scripts/classroom/output/whose-rows";
import { answer, studentsOf } from "../../../site/scripts/classroom/students/assigning";
import { Class, type Sent } from "./class";

const moodle = (name: string, number: number) => ({
  name,
  source: "Moodle",
  key: `${name}_${number}`,
});

test("a name is matched in any order and case, and anything less is asked about", () => {
  const room = new Class("Ada King", "José Núñez", "Bo Lee", "Cy Roy");
  room.drop(
    ["king, ADA", { t: "a" }],
    ["Jose Nunez", { t: "b" }],
    ["Bo", { t: "c" }],
    ["Zed", { t: "d" }],
  );
  assert.deepEqual(room.table("t"), [
    "?Bo: c",
    "?Zed: d",
    "Ada King: a",
    "Bo Lee: -",
    "Cy Roy: -",
    "José Núñez: b",
  ]);
});

test("an answer is remembered, unless the name could be another student's", () => {
  const room = new Class("Bo Lee", "Ada King", "Ada Lee");
  const [bo, ada] = room.drop(["Bo", { t: "a" }], ["Ada", { t: "b" }]);
  answer(room.book, bo, room.student("Bo Lee"));
  answer(room.book, ada, room.student("Ada King"));
  room.drop(["Bo", { u: "c" }], ["Ada", { u: "d" }]);
  assert.deepEqual(room.table("u"), ["?Ada: d", "Ada King: -", "Ada Lee: -", "Bo Lee: c"]);
});

test("namesakes are asked about, and an export that is added again is not", () => {
  const room = new Class("Jo Smith", "Jo Smith");
  const handIns = room.drop(
    [moodle("Jo Smith", 1), { t: "a" }],
    [moodle("Jo Smith", 2), { t: "b" }],
  );
  assert.deepEqual(room.table("t"), ["?Jo Smith: a", "?Jo Smith: b", "Jo Smith: -", "Jo Smith: -"]);
  for (const [at, student] of studentsOf(room.book).entries())
    answer(room.book, handIns[at], student);
  room.drop([moodle("Jo Smith", 1), { t: "a" }], [moodle("Jo Smith", 2), { t: "c" }]);
  assert.deepEqual(room.table("t"), ["Jo Smith: a", "Jo Smith: c"]);
});

test("two hand-ins of one name for one task never replace each other in silence", () => {
  for (const roster of [[], ["Ada King"]]) {
    const room = new Class(...roster);
    room.drop(["Ada King", { t: "a" }], ["Ada King", { t: "b" }]);
    assert.deepEqual(room.table("t").slice(0, 2), ["?Ada King: a", "?Ada King: b"]);
  }
  const room = new Class();
  room.drop(
    [moodle("Ada", 1), { t: "a" }],
    [moodle("Ada", 2), { t: "b" }],
    ["Bo", { t: "c" }],
    ["Bo", { u: "d" }],
  );
  assert.deepEqual(room.table("t"), ["Ada: a", "Ada: b", "Bo: c"]);
  room.drop([{ name: "main", source: "file" }, { t: "e" }]);
  room.drop([{ name: "main", source: "file" }, { t: "f" }]);
  assert.deepEqual(
    room.table("t").filter((row) => row.includes("main")),
    ["?main: f", "main: e"],
  );
});

test("anonymous work stays apart from the roster", () => {
  const room = new Class("Ada King");
  room.drop([
    { ...moodle("Participant", 41), name: "Participant 41", isAnonymous: true },
    { t: "a" },
  ]);
  room.enrol("Participant 41");
  assert.deepEqual(room.table("t"), ["Ada King: -", "Participant 41: -", "Participant 41: a"]);
});

test("the later hand-in counts, in whatever order they are added, and the earlier is kept", () => {
  const sent: Sent[] = [
    ["Ada", { t: "old" }, 1],
    ["Ada", { t: "new" }, 2],
  ];
  for (const order of [sent, sent.toReversed()]) {
    const room = new Class();
    for (const each of order) room.drop(each);
    const versions = room.row("Ada").works.get(room.task("t").id) ?? [];
    assert.deepEqual(
      versions.map(({ print }) => print),
      ["new", "old"],
    );
  }
});

test("unchanged work is kept once, and goes with a hand-in that proves to be another's", () => {
  const room = new Class("Ada King", "Bo Lee");
  room.drop(["Ada King", { t: "same" }]);
  const [second] = room.drop(["Ada King", { t: "same", u: "more" }]);
  assert.equal(room.book.tables.works.size, 2);
  answer(room.book, second, room.student("Bo Lee"));
  assert.deepEqual(room.table("t"), ["Ada King: same", "Bo Lee: same"]);
  assert.deepEqual(room.table("u"), ["Ada King: -", "Bo Lee: more"]);
  assert.deepEqual(room.student("Bo Lee")?.aliases, []);
});

test("a student keeps what a later hand-in repeats, when the earlier proves to be another's", () => {
  const room = new Class("Ada King", "Bo Lee");
  const [first] = room.drop(["Ada King", { t: "same" }]);
  room.drop(["Ada King", { t: "same" }]);
  answer(room.book, first, room.student("Bo Lee"));
  assert.deepEqual(room.table("t"), ["Ada King: same", "Bo Lee: same"]);
});

test("a roster that comes later takes the work that is surely its students', and adds nobody twice", () => {
  const room = new Class();
  room.drop(["ada king", { t: "a" }], ["Jo Smith", { t: "b" }], ["main", { t: "c" }]);
  for (const _ of [1, 2]) room.enrol("Ada King", "Jo Smith", "Jo Smith");
  assert.deepEqual(room.table("t"), [
    "?Jo Smith: b",
    "?main: c",
    "Ada King: a",
    "Jo Smith: -",
    "Jo Smith: -",
  ]);
});

test("a gradebook's row is found by Moodle's number first, and no mark goes to two", () => {
  const room = new Class();
  room.drop(
    [moodle("Jo", 1), { t: "a" }],
    [moodle("Jo", 2), { t: "b" }],
    ["Bo Lee", { t: "c" }],
    ["Cy Roy", { t: "d" }],
  );
  const people = [["Jo", "2"], ["Jo", "3"], ["Lee, Bo"], ["Cy Roy"], ["Cy Roy"]].map(
    ([name, participant]) => ({ name, ids: { participant } }),
  );
  const found = rowsFor(people, room.book.register.rows);
  assert.deepEqual(
    found.map((row) => row?.works.get(room.task("t").id)?.[0].print),
    ["b", undefined, "c", undefined, undefined],
  );
});

test("whatever the teacher does, no work is lost, and what is stored is what is shown", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    let state = seed;
    const pick = <Each>(all: Each[]) => {
      state = (Math.imul(state, 1103515245) + 12345) >>> 0;
      return all[(state >>> 16) % all.length];
    };
    const names = ["Ada King", "Ada Lee", "Ada", "Bo", "Jo Smith"];
    const room = new Class();
    const { book } = room;
    const sent = new Set<string>();
    const send = (): Sent => {
      const print = pick(["same", `own ${sent.size}`]);
      sent.add(print);
      const name = pick(names);
      return [
        pick([name, moodle(name, pick([1, 2])), { name, source: "file" }]),
        { [pick(["t", "u"])]: print },
      ];
    };
    for (let step = 0; step < 25; step++) {
      const handIn = pick([...book.tables.handIns.values()]);
      pick([
        () => room.drop(send()),
        () => room.drop(send(), send(), send()),
        () => room.enrol(pick(names), pick(names)),
        () => handIn && answer(book, handIn, pick([undefined, ...studentsOf(book)])),
        () => moveAll(book, room.task("u"), room.task("t")),
        () => eraseWhere(book, () => false), // as each visit does
      ])();
      await book.saved;
      const shown = book.register.rows.flatMap(({ works }) => [...works.values()].flat());
      assert.deepEqual(new Set(shown.map(({ print }) => print)), sent, `seed ${seed}`);
      const records = TABLES.flatMap((name) =>
        book.records[name].map((it) => [`${name} ${it.id}`, it] as const),
      );
      assert.deepEqual(room.stored, new Map(records), `seed ${seed}`);
    }
  }
});
