import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { BACKUP_INDEX, backUp, packSet, restore } from "../../../site/scripts/project/backup";
import { type Bytes, bytesOf } from "../../../site/scripts/work/encoding";
import { Portfolio } from "../../../site/scripts/work/portfolio";
import { setStudentName } from "../../../site/scripts/work/students";

// With no localStorage, a portfolio keeps everything in its memory.
Object.assign(globalThis, { addEventListener() {} });
globalThis.navigator ??= {} as Navigator;

const tasks = ["slide", "own-a", "own-b"].map((slug) => ({ slug, key: slug }));
const SET = { id: "s1", title: "Week 1", tasks };

function portfolioWith(keys: string[], updated = 1): Portfolio {
  const portfolio = new Portfolio(new URL("http://localhost/"));
  for (const key of keys) {
    const file = key.startsWith("set/") ? "set.json" : "main.py";
    const texts: [string, string][] = [[file, `${key} ${updated}`]];
    portfolio.setWork(key, { name: "Same", texts, start: [], media: [], updated });
  }
  return portfolio;
}

async function opened(zip: Blob) {
  const files = new Map(Object.entries(unzipSync(await bytesOf(zip)))) as Map<string, Bytes>;
  const index = JSON.parse(strFromU8(files.get(BACKUP_INDEX) as Bytes));
  return { files, index, keys: index.works.map(({ key }: { key: string }) => key) };
}

const OF_THE_SET = ["lesson/slide", "lesson/own-a", "set/sent-s1", "task/own-a", "task/own-b"];

test("a set's hand-in holds that set's work and passes, and nothing else", async () => {
  const others = ["project/p", "lesson/slide-2", "task/own-c", "feedback/f", "set/mine-s1"];
  const portfolio = portfolioWith([...OF_THE_SET, ...others]);
  for (const pass of ["slide", "slide-2", "own-a-hash", "own-c-hash"]) portfolio.pass(pass);
  const { files, index, keys } = await opened(await packSet(portfolio, SET, "Ada"));
  assert.deepEqual(keys, OF_THE_SET);
  assert.equal(files.size, OF_THE_SET.length + 1);
  assert.deepEqual([index.student, index.passed], ["Ada", ["slide", "own-a-hash"]]);
  assert.deepEqual(index.set, { id: "s1", title: "Week 1", tasks: ["slide", "own-a", "own-b"] });
  assert.ok(Date.now() - index.time < 60_000);
});

test("in an LMS it holds only the work of whoever is signed in", async () => {
  const portfolio = portfolioWith(["lesson/ana/slide", "lesson/ben/own-a", "lesson/own-b"]);
  const { files, index, keys } = await opened(await packSet(portfolio, SET, "Ana", "ana"));
  assert.deepEqual(keys, ["lesson/slide"]);
  const code = files.get(`${index.works[0].folder}/main.py`) as Bytes;
  assert.equal(strFromU8(code), "lesson/ana/slide 1");
});

test("opening it keeps newer work as a project, and a newer lesson or set as it is", async () => {
  const { files } = await opened(await packSet(portfolioWith(OF_THE_SET), SET, "Ada"));
  const home = portfolioWith(["lesson/slide", "task/own-a", "set/sent-s1"], 2);
  await restore(home, files);
  assert.deepEqual(
    home
      .works()
      .map(([key, { texts }]) => `${key.split("/")[0]}: ${texts[0][1]}`)
      .sort(),
    [
      "lesson: lesson/own-a 1",
      "lesson: lesson/slide 1",
      "project: lesson/slide 2",
      "set: set/sent-s1 2",
      "task: task/own-a 2",
      "task: task/own-b 1",
    ],
  );
});

test("a backup has the student's name in its own name and in its index", async () => {
  const portfolio = portfolioWith(["project/p"]);
  assert.match((await backUp(portfolio)).name, /^pygames-work-[\d-]+\.zip$/);
  setStudentName(portfolio, "Ада/7b");
  const { file, name } = await backUp(portfolio);
  assert.match(name, /^Ада-7b - pygames-work-[\d-]+\.zip$/);
  assert.equal((await opened(file)).index.student, "Ада/7b");
});

test("a built course's lesson may have a slug in any script", async () => {
  const keys = ["lesson/año", "lesson/привет-2"];
  const home = portfolioWith([]);
  await restore(home, (await opened((await backUp(portfolioWith(keys))).file)).files);
  assert.deepEqual(home.keys("work/").sort(), keys);
});
