// Starts a whole Python in a worker, from downloads that a page has made.

import type { boot, Python } from "./boot";
import { LIBRARY, SCRIPT, write } from "./files";
import type { Files } from "./format";
import { importScript } from "./scripts";

export interface Unpacked {
  wasm: WebAssembly.Module;
  rest: WebAssembly.Module;
  core: Files;
  packs: Files[];
  /** The memory of a Python that was started from these same parts. */
  snapshot?: Files;
}

// A snapshot's path has been through Pyodide's start twice.
const ENTER = `
import sys
sys.path_importer_cache.clear()
sys.path[:] = dict.fromkeys(sys.path)
sys.dont_write_bytecode = True`;

export async function startInWorker(parts: Unpacked): Promise<Python> {
  const { wasm, rest, core, packs, snapshot } = parts;
  // Pyodide assumes that a worker with `importScripts` has no `import`.
  Object.assign(self, { importScripts: undefined });
  const script = (await importScript(core, SCRIPT)) as { boot: typeof boot };
  const python = await script.boot({
    wasm: Promise.resolve(wasm),
    rest,
    snapshot,
    library: LIBRARY,
    writeFiles: (fs) => write(fs, LIBRARY, core),
    print() {},
  });
  for (const pack of packs) write(python.pyodide.FS, LIBRARY, pack);
  python.pyodide.runPython(ENTER);
  return python;
}
