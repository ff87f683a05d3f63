import assert from "node:assert/strict";
import { test } from "node:test";
import { readTask } from "../../../site/scripts/course/task";
import cases from "../../lessons/tasks.json";

test("a task is read as the builder reads it", () => {
  for (const { text, ...parts } of cases) assert.deepEqual(readTask(text), parts);
});
