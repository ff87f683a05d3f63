// CPython as two modules: the functions in the profile, and the rest.

import { readFileSync } from "node:fs";
import { version } from "pyodide";
import { cached, hash } from "./cache.mjs";
import { pack, readFolder } from "./files.mjs";
import { PYODIDE } from "./split/layout.mjs";

const FOLDER = "tools/assets/split";

function profile() {
  const [, profiled, ...used] = readFileSync(`${FOLDER}/profile.txt`, "utf8").trim().split(/\s+/);
  if (PYODIDE !== version) throw new Error(`${FOLDER}/layout.mjs is for Pyodide ${PYODIDE}.`);
  if (profiled !== version) {
    throw new Error(`The profile is of Pyodide ${profiled}. Run: python -m tools.profile`);
  }
  return used;
}

export async function halves() {
  const used = profile();
  const binaryen = readFileSync("node_modules/binaryen/package.json");
  const key = hash(binaryen, pack(readFolder(FOLDER, "", /\.(mjs|txt)$/)));
  /** @type {Record<"first" | "rest", Uint8Array> | undefined} */
  let made;
  /** @param {"first" | "rest"} name */
  const half = (name) =>
    cached(`${key}.${name}.wasm`, async () => {
      made ??= (await import("./split/split.mjs")).split(used); // binaryen is slow to load
      return made[name];
    });
  return { first: await half("first"), rest: await half("rest") };
}
