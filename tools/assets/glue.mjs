// Our two changes to Pyodide's scripts. licenses/pyodide.txt declares them.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const ASSIGNED = /(_\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value>>>0)?;/g;
const DECLARED = /(?<=var )(\w+,){1000,}\w+(?=;)/;
const IS_IOS = /globalThis\.navigator&&\(\/iPad\|iPhone\|iPod\/.{100,150}?maxTouchPoints>1\)/g;

/**
 * The script names each of CPython's 8,500 exports four times, and uses few of them. A library that
 * is loaded later finds its symbols in the exports themselves.
 * @param {string} script
 * @param {string} loader
 */
function withoutUnusedExports(script, loader) {
  const others = script.replace(ASSIGNED, "").replace(DECLARED, "");
  const used = new Set(`${others} ${loader}`.match(/\w+/g));
  return script
    .replace(ASSIGNED, (line, name) => (used.has(name) ? line : ""))
    .replace(DECLARED, (names) => `${names.split(",").filter((name) => used.has(name))}`);
}

/**
 * Each script tests for iOS once, to avoid wasm-gc there. The test of ours explains the change.
 * @param {string} script
 */
function withOurIosTest(script) {
  if (script.match(IS_IOS)?.length !== 1) throw new Error("Pyodide's test for iOS has changed.");
  const ours = JSON.stringify(resolve("site/scripts/loader/wasm-gc.ts"));
  return `import { avoidsWasmGc } from ${ours};\n${script.replace(IS_IOS, "avoidsWasmGc()")}`;
}

/** @type {import("esbuild").Plugin} */
export const patchPyodide = {
  name: "patch Pyodide",
  setup(plugin) {
    plugin.onLoad({ filter: /pyodide\.mjs$/ }, ({ path }) => ({
      contents: withOurIosTest(readFileSync(path, "utf8")),
    }));
    plugin.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      const loader = readFileSync(path.replace(".asm.", "."), "utf8");
      return { contents: withOurIosTest(withoutUnusedExports(readFileSync(path, "utf8"), loader)) };
    });
  },
};
