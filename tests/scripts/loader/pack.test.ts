import assert from "node:assert/strict";
import { test } from "node:test";
import type { Files } from "../../../site/scripts/loader/format";
import { pack, unpack } from "../../../site/scripts/loader/pack";

test("a pack gives back each file's name and bytes, in order", async () => {
  const files: Files = new Map();
  files.set("игра.py", "print('é')").set("empty", "").set("a/b.bin", Uint8Array.of(0, 255));
  assert.deepEqual(
    [...unpack(await pack(files).arrayBuffer())],
    [
      ["игра.py", new TextEncoder().encode("print('é')")],
      ["empty", new Uint8Array()],
      ["a/b.bin", Uint8Array.of(0, 255)],
    ],
  );
});
