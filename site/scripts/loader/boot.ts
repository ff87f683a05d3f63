// Starts Pyodide from bytes. This file is bundled with Pyodide's own script, in the core pack.

import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error Emscripten's output has no types.
import createModule from "pyodide/pyodide.asm.mjs";
import type { Files } from "./format";
import { Halves } from "./halves";
import { type Internals, prepareSnapshots, takeSnapshot } from "./snapshot";

export interface BootOptions {
  wasm: Promise<WebAssembly.Module>;
  /** With it, Python is whole from its first step. */
  rest?: WebAssembly.Module;
  snapshot?: Files;
  library: string;
  writeFiles(fs: PyodideAPI["FS"]): void;
  print(line: string): void;
}

export interface Python {
  pyodide: PyodideAPI;
  halves: Halves;
  snapshot(): Files;
}

type Instantiate = (
  imports: WebAssembly.Imports,
  done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
) => Promise<void>;

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...new Uint8Array(18)]);

export async function boot(options: BootOptions): Promise<Python> {
  const halves = new Halves();
  let module: Internals;
  const snapshot = () => takeSnapshot(module, halves.exports);
  const instantiate: Instantiate = async (imports, done) => {
    const wasm = await options.wasm;
    const instance = await halves.begin(wasm, imports);
    if (options.rest) await halves.join(options.rest);
    done(instance, wasm);
  };
  // Pyodide always fetches these two itself, so it gets empty ones.
  const wasmUrl = URL.createObjectURL(new Blob([EMPTY_WASM], { type: "application/wasm" }));
  const zipUrl = URL.createObjectURL(new Blob([EMPTY_ZIP]));
  try {
    return await new Promise((resolve, reject) => {
      halves.onMissing = reject; // Pyodide may never hear of it
      loadPyodide({
        indexURL: `${wasmUrl}#`,
        stdLibURL: zipUrl,
        lockFileContents: PYODIDE_LOCK,
        // With one seed, a set of strings has the same order when a game is brought back.
        env: { PYTHONPATH: options.library, PYTHONHASHSEED: "0" },
        fsInit: async (fs) => options.writeFiles(fs),
        stdout: options.print,
        stderr: options.print,
        stdin: () => null,
        _loadSnapshot: options.snapshot && new Uint8Array(),
        async createPyodideModule(settings) {
          const hooks = settings as unknown as { instantiateWasm: Instantiate };
          const original = hooks.instantiateWasm;
          // Pyodide's own step completes `imports`; then the real module takes the empty one's place.
          hooks.instantiateWasm = (imports, done) =>
            original(imports, () => instantiate(imports, done).catch(reject));
          const created = await createModule(settings);
          halves.guard(created.API);
          prepareSnapshots(created, options.snapshot);
          module = created;
          return created;
        },
      }).then((pyodide) => resolve({ pyodide, halves, snapshot }), reject);
    });
  } finally {
    URL.revokeObjectURL(wasmUrl);
    URL.revokeObjectURL(zipUrl);
  }
}
