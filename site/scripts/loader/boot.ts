// Starts Pyodide from bytes. This file is bundled with Pyodide's own script, in the core pack.

import type { PyodideAPI } from "pyodide";
import { load } from "../adapter/load";
import type { Snapshot } from "../adapter/snapshot";
import type { Files } from "./format";
import { Halves } from "./halves";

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

export function boot(options: BootOptions): Promise<Python> {
  const halves = new Halves();
  const instantiate = async (imports: WebAssembly.Imports) => {
    const module = await options.wasm;
    const instance = await halves.begin(module, imports);
    if (options.rest) await halves.join(options.rest);
    return { instance, module };
  };
  return new Promise((resolve, reject) => {
    halves.onMissing = reject; // Pyodide may never hear of it
    load(
      {
        instantiate,
        check: () => halves.check(),
        snapshot: options.snapshot as Snapshot | undefined,
      },
      {
        lockFileContents: PYODIDE_LOCK,
        // With one seed, a set of strings has the same order when a game is brought back.
        env: { PYTHONPATH: options.library, PYTHONHASHSEED: "0" },
        fsInit: async (fs) => options.writeFiles(fs),
        stdout: options.print,
        stderr: options.print,
        stdin: () => null,
      },
    ).then((loaded) => resolve({ ...loaded, halves }), reject);
  });
}
