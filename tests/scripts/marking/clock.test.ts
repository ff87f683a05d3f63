import assert from "node:assert/strict";
import { test } from "node:test";
import { WorkClock } from "../../../site/scripts/marking/clock";

/** The seconds that a clock counts in 1,000 turns, each of `work` ms and then `wait` ms. */
function counted(work: number, wait: number): number {
  const clock = new WorkClock();
  let now = 5000;
  clock.resume(now);
  for (let turn = 0; turn < 1000; turn++) {
    for (let ms = 0; ms < work; ms++) clock.tick(++now);
    now += wait;
    clock.tick(now);
  }
  return clock.seconds;
}

test("the time that a busy machine gives to others is not counted", () => {
  assert.equal(counted(4, 0), 4);
  assert.equal(counted(4, 12), 4);
});

test("a loop of long calls into C still runs out of time", () => {
  assert.equal(counted(0, 50), 10);
});

test("the time between two tests is not counted", () => {
  const clock = new WorkClock();
  clock.tick(1);
  clock.resume(60_000);
  clock.tick(60_001);
  assert.equal(clock.seconds, 0.002);
});
