// Pyodide's script names each of CPython's 8,500 exports four times, and uses few of them.

import { readFileSync } from "node:fs";

const ASSIGNED = /(_\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value>>>0)?;/g;
const DECLARED = /(?<=var )(\w+,){1000,}\w+(?=;)/;

/**
 * A library that is loaded later finds its symbols in the exports themselves.
 * @type {import("esbuild").Plugin}
 */
export const withoutUnusedExports = {
  name: "without unused exports",
  setup(plugin) {
    plugin.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      const script = readFileSync(path, "utf8");
      const others = script.replace(ASSIGNED, "").replace(DECLARED, "");
      const loader = readFileSync(path.replace(".asm.", "."), "utf8");
      const used = new Set(`${others} ${loader}`.match(/\w+/g));
      const contents = script
        .replace(ASSIGNED, (line, name) => (used.has(name) ? line : ""))
        .replace(DECLARED, (names) => `${names.split(",").filter((name) => used.has(name))}`);
      return { contents };
    });
  },
};
