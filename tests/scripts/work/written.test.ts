import assert from "node:assert/strict";
import { test } from "node:test";
import type { Texts } from "../../../site/scripts/work/files";
import { type Contents, withWritten } from "../../../site/scripts/work/written";

const start: Texts = [
  ["main.py", "print()"],
  ["given.txt", "a"],
];
const project = (...more: Texts): Contents => ({
  files: new Map([...start, ...more]),
  folders: [],
  made: [],
});

function write(before: Contents, changes: Record<string, string | null>) {
  const encode = (text: string | null) => (text === null ? null : new TextEncoder().encode(text));
  const entries = Object.entries(changes).map(([name, text]) => [name, encode(text)] as const);
  return withWritten(before, start, new Map(entries));
}

test("text is kept exactly, whatever its ending, and the rest as bytes", () => {
  const { files } = write(project(), { a: "\ufeffx\r\n", "b.txt": "\0", c: "x".repeat(1e6) });
  assert.equal(files.get("a"), "\ufeffx\r\n");
  assert.deepEqual(files.get("b.txt"), Uint8Array.of(0));
  assert.ok(files.get("c") instanceof Uint8Array);
});

test("a file is a run's doing only if the student has had no hand in it", () => {
  const changes = { "given.txt": "b", "mine.txt": "c", "new.txt": "d" };
  assert.deepEqual(write(project(["mine.txt", ""]), changes).made, ["given.txt", "new.txt"]);
});

test("a folder is listed while it is empty", () => {
  const full = write(project(), { "a/": "", "a/b": "x" });
  assert.deepEqual(full.folders, []);
  assert.deepEqual(write(full, { "a/b": null }).folders, ["a/"]);
  assert.deepEqual(write(full, { "a/b": null, "a/": null }).folders, []);
});

test("a run may rewrite a script of its own making, and none of the student's", () => {
  const first = write(project(), { "main.py": "", "save.py": "a = 1" });
  const { files, refusals } = write(first, { "save.py": "a = 2", "main.py": null });
  assert.deepEqual([files.get("main.py"), files.get("save.py")], ["print()", "a = 2"]);
  assert.equal(refusals.length, 1);
});

test("a project does not grow past its limit, and says which file is left out", () => {
  const { files, refusals } = write(project(["big", "x".repeat(49e6)]), {
    a: "x".repeat(2e6),
    b: "",
  });
  assert.deepEqual([files.has("a"), files.has("b")], [false, true]);
  assert.match(refusals.join(), /^Not saved: a\. /);
});
