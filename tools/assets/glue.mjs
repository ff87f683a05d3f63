// Our two changes to Pyodide's scripts. licenses/pyodide.txt declares them.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { transformSync } from "esbuild";

const ASSIGNED = /(_\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value>>>0)?;/g;
const DECLARED = /(?<=var )(\w+,){1000,}\w+(?=;)/;
const IS_IOS = /globalThis\.navigator&&\(\/iPad\|iPhone\|iPod\/.{100,150}?maxTouchPoints>1\)/g;
/** Where each script compiles its one small module in wasm-gc. */
const WASM_GC = new Map([
  ["pyodide.mjs", /WebAssembly\.compile\(\w+\)/g],
  ["pyodide.asm.mjs", /(?<!function )getWasmTrampolineModule\(\)/g],
]);

/**
 * The script names each of CPython's 8,500 exports four times, and uses few of them. A library that
 * is loaded later finds its symbols in the exports themselves.
 * @param {string} script
 * @param {string} loader
 */
function withoutUnusedExports(script, loader) {
  if (!script.match(ASSIGNED) || !script.match(DECLARED)) {
    throw new Error("pyodide.asm.mjs no longer names its exports as glue.mjs expects.");
  }
  const others = script.replace(ASSIGNED, "").replace(DECLARED, "");
  const used = new Set(`${others} ${loader}`.match(/\w+/g));
  return script
    .replace(ASSIGNED, (line, name) => (used.has(name) ? line : ""))
    .replace(DECLARED, (names) => `${names.split(",").filter((name) => used.has(name))}`);
}

/**
 * Where our test says so, wasm-gc fails to compile, and Pyodide goes on as in a browser without it.
 * Pyodide's own test for iOS, in a version that has one, gives way to ours.
 * @param {string} name
 * @param {string} script
 */
function withOurIosTest(name, script) {
  const compiling = WASM_GC.get(name);
  const plain = script.replace(IS_IOS, "false");
  if (plain.includes("iPhone")) throw new Error(`The test for iOS in ${name} has changed.`);
  if (!compiling || plain.match(compiling)?.length !== 1) {
    throw new Error(`${name} no longer compiles wasm-gc where glue.mjs expects.`);
  }
  const ours = transformSync(readFileSync("site/scripts/loader/wasm-gc.ts"), { loader: "ts" });
  return `${ours.code}\n${plain.replace(compiling, "(refuseWasmGc(),$&)")}`;
}

/**
 * One of Pyodide's files, for PyScript's pages. It is changed only if it has no test for iOS.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function safeOnIos(name, bytes) {
  if (!WASM_GC.has(name)) return bytes;
  const script = new TextDecoder().decode(bytes);
  return script.match(IS_IOS) ? bytes : Buffer.from(withOurIosTest(name, script));
}

/** @type {import("esbuild").Plugin} */
export const patchPyodide = {
  name: "patch Pyodide",
  setup(plugin) {
    plugin.onLoad({ filter: /pyodide\.(asm\.)?mjs$/ }, ({ path }) => {
      const [script, loader] = [path, path.replace(".asm.", ".")].map((each) =>
        readFileSync(each, "utf8"),
      );
      const lean = script === loader ? script : withoutUnusedExports(script, loader);
      return { contents: withOurIosTest(basename(path), lean) };
    });
  },
};
