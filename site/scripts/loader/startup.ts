// From nothing to a Python that has imported the kit. Each step waits only for what it needs.

import { Failure } from "../errors/failure";
import type { boot, Python } from "./boot";
import { LIBRARY, SCRIPT, write } from "./files";
import type { Files, Runtime } from "./format";
import type { Progress } from "./jobs";
import { discardParts, fetchPart, fetchWasm, source } from "./runtime";
import { importScript } from "./scripts";

export interface Startup {
  runtime: Runtime;
  progress: Progress;
  print(line: string): void;
  /** Whether the first half of CPython is enough, for now. */
  isEarly: boolean;
}

/** Of CPython's. When only these are left, the next request keeps the network from falling idle. */
const LAST_BYTES = 100_000;
// The library's folder was listed before the kit was in it. A snapshot has an old seed, and its
// path has been through Pyodide's start twice.
const ENTER = `
import sys
sys.path_importer_cache.clear()
sys.path[:] = dict.fromkeys(sys.path)
import pygames.browser.main, random
random.seed()`;

/** The kit comes last, and downloads while Python starts. */
function fetchParts({ runtime, progress, isEarly }: Startup) {
  let askForKit = () => {};
  const kit = new Promise<void>((resolve) => {
    askForKit = resolve;
  }).then(() => fetchPart(runtime, runtime.kit, progress));
  progress(runtime.kit, 0);
  const wasm = fetchWasm(runtime, runtime.wasm, (remote, received) => {
    if (remote === runtime.wasm && received > remote.size - LAST_BYTES) askForKit();
    progress(remote, received);
  });
  const rest = (async () => {
    if (!isEarly || (await source.isAtHand(runtime.rest)))
      return fetchWasm(runtime, runtime.rest, progress);
  })();
  return { wasm, rest, kit, core: fetchPart(runtime, runtime.core, progress) };
}

/** A plain start takes no shortcut: it uses no snapshot, and has both halves from the first. */
async function start(startup: Startup, isPlain: boolean): Promise<Python> {
  const { wasm, rest, kit, core } = fetchParts(startup);
  const { runtime } = startup;
  const snapshot = isPlain ? undefined : source.snapshot(runtime);
  const booted = core.then(async (core) => {
    const script = (await importScript(core, SCRIPT)) as { boot: typeof boot };
    const files: Files = new Map([...core].filter(([name]) => name !== SCRIPT));
    return script.boot({
      wasm,
      rest: isPlain ? await rest : undefined,
      snapshot: await snapshot,
      library: LIBRARY,
      writeFiles: (fs) => write(fs, LIBRARY, files),
      print: startup.print,
    });
  });
  const imported = Promise.all([booted, kit]).then(async ([python, files]) => {
    write(python.pyodide.FS, LIBRARY, files);
    python.pyodide.runPython(ENTER);
    if (!(await snapshot)) source.keepSnapshot(runtime, isPlain ? undefined : python.snapshot);
    return python;
  });
  const [python, half] = await Promise.all([imported, rest, wasm, snapshot]);
  // Only now, since a snapshot has none of the rest's tables, and would wipe them.
  if (half) await python.halves.join(half);
  return python;
}

export async function startPython(startup: Startup): Promise<Python> {
  try {
    return await start(startup, false);
  } catch (error) {
    if (error instanceof Failure) throw error;
  }
  try {
    // The snapshot does not suit this browser, or its start calls into the second half.
    return await start({ ...startup, isEarly: false }, true);
  } catch (error) {
    // Brotli has no checksum, so a part may have been damaged before it was cached.
    const { wasm, rest, core, kit } = startup.runtime;
    if (!(error instanceof Failure)) await discardParts([wasm, rest, core, kit]);
    throw error;
  }
}
