// CPython as two modules: the functions in the profile, and the rest.

import { readFileSync } from "node:fs";
import { version } from "pyodide";
import { cached, hash } from "./cache.mjs";
import { pack, readFolder } from "./files.mjs";

const FOLDER = "tools/assets/split";
const EMPTY = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

function profile() {
  const [, profiled, ...used] = readFileSync(`${FOLDER}/profile.txt`, "utf8").trim().split(/\s+/);
  if (profiled !== version) {
    const command = `python build.py upgrade ${version}`;
    throw new Error(`The profile is of Pyodide ${profiled}. Run: ${command}`);
  }
  return used;
}

export async function halves() {
  // A new Pyodide has no profile yet. tools/profile.py needs the other assets, but not these two.
  if (process.env.PYGAMES_WITHOUT_CPYTHON) return { first: EMPTY, rest: EMPTY };
  const used = profile();
  const binaryen = readFileSync("node_modules/binaryen/package.json");
  const key = hash(version, binaryen, pack(readFolder(FOLDER, "", /\.mjs$/)));
  // Each is imported only if it is needed, since binaryen is slow to load.
  const tables = await cached(`${key}.tables.json`, async () => {
    const { findTables } = await import("./split/tables.mjs");
    return Buffer.from(JSON.stringify(await findTables()));
  });
  /** @type {Record<"first" | "rest", Uint8Array> | undefined} */
  let made;
  /** @param {"first" | "rest"} name */
  const half = (name) =>
    cached(`${hash(key, used.join())}.${name}.wasm`, async () => {
      made ??= (await import("./split/split.mjs")).split(used, JSON.parse(`${tables}`));
      return made[name];
    });
  return { first: await half("first"), rest: await half("rest") };
}
