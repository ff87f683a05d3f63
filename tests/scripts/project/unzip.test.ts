import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, strToU8, zipSync } from "fflate";
import { Failure } from "../../../site/scripts/errors/failure";
import { readAll } from "../../../site/scripts/project/items";
import { unzipped } from "../../../site/scripts/project/unzip";

const list = (bytes: Uint8Array) =>
  unzipped({ path: "a.zip", size: bytes.length, read: async () => new Uint8Array(bytes) });

test("no flipped bit gives other code than was zipped", async () => {
  const code = strToU8("print('hello')");
  const zip = zipSync({ "main.py": code }, { level: 0 });
  for (let at = 0; at < zip.length; at++) {
    const flipped = zip.map((byte, index) => (index === at ? byte ^ 4 : byte));
    const files = await list(flipped)
      .then(readAll)
      .catch((error) => error);
    if (!(files instanceof Failure))
      for (const each of files.values()) assert.deepEqual(each, code);
  }
});

test("names are UTF-8, flagged or not, and any other byte is kept for the reader", async () => {
  const zip = strFromU8(
    zipSync({ "a\\@@.py": new Uint8Array(), "b/#.py": new Uint8Array() }),
    true,
  );
  const stored = zip.replaceAll("@@.py", "\xc3\xb1.py").replaceAll("#.py", "\xa4.py");
  const paths = (await list(strToU8(stored, true))).map(({ path }) => path);
  assert.deepEqual(paths, ["a/ñ.py", "b/\udca4.py"]);
});
