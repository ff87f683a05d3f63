// Prints the adapter as one module, with Pyodide's scripts as the build patches them.

import { build } from "esbuild";
import { patchPyodide } from "../../tools/assets/glue.mjs";

const files = ["load", "crashes", "interrupts", "file-changes", "memory"];
const contents = files.map((name) => `export * from "./${name}";`).join("");
await build({
  stdin: { contents, resolveDir: "site/scripts/adapter" },
  bundle: true,
  format: "esm",
  external: ["node:*", "ws"],
  plugins: [patchPyodide],
  logLevel: "error",
});
