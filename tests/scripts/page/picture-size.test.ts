import assert from "node:assert/strict";
import { test } from "node:test";
import { checkPicture, isTooLarge } from "../../../site/scripts/page/picture-size";

function png(width: number, height: number): Uint8Array {
  const header = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR".padEnd(33, "\0"), "latin1");
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}

function bmp(width: number, height: number): Uint8Array {
  const header = Buffer.from("BM".padEnd(54, "\0"), "latin1");
  header.writeUInt32LE(40, 14);
  header.writeInt32LE(width, 18);
  header.writeInt32LE(height, 22);
  return header;
}

test("a picture may have 25 million pixels, in any shape", () => {
  assert.deepEqual([png(5000, 5000), png(25_000, 1000)].map(isTooLarge), [false, false]);
  assert.deepEqual([png(5001, 5000), bmp(5001, -5000)].map(isTooLarge), [true, true]);
  assert.equal(isTooLarge(bmp(5000, 5000)), false);
});

test("the refusal names the file and its size", () => {
  assert.throws(() => checkPicture("sky.png", png(16_000, 9000)), /sky\.png.*16000 × 9000/);
});

test("a file that is cut short is left for the browser to refuse", () => {
  for (const file of [png(9000, 9000), bmp(9000, 9000)]) {
    for (let length = 0; length < 24; length++) assert(!isTooLarge(file.subarray(0, length)));
  }
});
