// Starts Pyodide from bytes, where its own loader would fetch files. This folder holds every use of
// Pyodide that its docs don't promise. docs/pyodide.md lists them, and tests/adapter/ tests each.

import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error Emscripten's output has no types.
import createModule from "pyodide/pyodide.asm.mjs";
import { beforeCrash } from "./crashes";
import { prepareSnapshots, type Snapshot, takeSnapshot } from "./snapshot";

type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;

export interface Source {
  /** Makes an instance of CPython, in place of Pyodide's own file. */
  instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.WebAssemblyInstantiatedSource>;
  /** Throws if Python must not be entered again. It runs after start-up, and before a crash. */
  check(): void;
  snapshot?: Snapshot;
}

export interface Loaded {
  pyodide: PyodideAPI;
  snapshot(): Snapshot;
}

type Hook = (
  imports: WebAssembly.Imports,
  done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
) => void;

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...new Uint8Array(18)]);

/** Emscripten would compile a wrapper for each of 274 functions of OpenGL, which has no canvas. */
function withoutGl(imports: WebAssembly.Imports): WebAssembly.Imports {
  const none = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  const addresses = new Proxy(imports["GOT.func"], {
    get: (all, name: string) => (name.startsWith("emscripten_gl") ? none : all[name]),
  });
  return { ...imports, "GOT.func": addresses };
}

/** Python starts with no standard library but what `config.fsInit` writes on its path. */
export async function load(source: Source, config: Config): Promise<Loaded> {
  let exports: WebAssembly.Exports;
  let snapshot: () => Snapshot;
  // Pyodide always fetches these two itself, so it gets empty ones.
  const wasmUrl = URL.createObjectURL(new Blob([EMPTY_WASM], { type: "application/wasm" }));
  const zipUrl = URL.createObjectURL(new Blob([EMPTY_ZIP]));
  try {
    return await new Promise((resolve, reject) => {
      loadPyodide({
        ...config,
        indexURL: `${wasmUrl}#`,
        stdLibURL: zipUrl,
        _loadSnapshot: source.snapshot && new Uint8Array(),
        async createPyodideModule(settings) {
          const hooks = settings as unknown as { instantiateWasm: Hook };
          const original = hooks.instantiateWasm;
          // Pyodide's own step completes `imports`; then the real module takes the empty one's place.
          hooks.instantiateWasm = (imports, done) =>
            original(imports, () =>
              source
                .instantiate(withoutGl(imports))
                .then(({ instance, module }) => {
                  exports = instance.exports;
                  done(instance, module);
                })
                .catch(reject),
            );
          const created = await createModule(settings);
          source.check();
          beforeCrash(created, source.check);
          prepareSnapshots(created, source.snapshot);
          snapshot = () => takeSnapshot(created, exports);
          return created;
        },
      }).then((pyodide) => resolve({ pyodide, snapshot }), reject);
    });
  } finally {
    URL.revokeObjectURL(wasmUrl);
    URL.revokeObjectURL(zipUrl);
  }
}
