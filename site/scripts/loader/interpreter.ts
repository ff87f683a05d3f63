// One Python, and its files.

import type { PyodideAPI } from "pyodide";
import type { boot, Python } from "./boot";
import { type FileSystem, LIBRARY, remove, SCRIPT, write } from "./files";
import type { Files, Kind, Runtime } from "./format";
import { kept } from "./kept";
import { checkBrowser, fetchPart, fetchWasm, type Progress } from "./runtime";

/** Of CPython's. When only these are left, the next request keeps the network from falling idle. */
const LAST_BYTES = 100_000;

const scripts = new WeakMap<Files, Map<string, Promise<object>>>();

/** From a blob, so that no host has to know the MIME type of a module. */
function importScript(pack: Files, name: string): Promise<object> {
  const known = scripts.get(pack) ?? new Map<string, Promise<object>>();
  let script = known.get(name);
  if (!script) {
    const url = URL.createObjectURL(new Blob([pack.get(name) ?? ""], { type: "text/javascript" }));
    script = import(url).finally(() => URL.revokeObjectURL(url));
    scripts.set(pack, known.set(name, script));
  }
  return script;
}

export class Interpreter {
  /** In the sandbox, it is the only one. */
  static latest?: WeakRef<Interpreter>;
  hasLibrary = false;
  private readonly kinds = new Set<Files>();

  /** Runs inside a call of a function that has not arrived. This Python is then beyond use. */
  onMissing = () => {};

  private constructor(
    private readonly pyodide: PyodideAPI,
    private readonly join: Python["join"],
    private readonly runtime: Runtime,
  ) {}

  /** An early one has only the first half of CPython, until `complete`. */
  static async start(
    runtime: Runtime,
    progress: Progress,
    print: (line: string) => void,
    isEarly: boolean,
  ): Promise<Interpreter> {
    checkBrowser();
    let interpreter: Interpreter | undefined;
    let hasMissed = false;
    const onMissing = () => {
      hasMissed = true;
      interpreter?.onMissing();
    };
    // Each step waits only for what it needs: the kit downloads while Python starts.
    progress(runtime.kit, 0);
    let askForKit = () => {};
    const kit = new Promise<void>((resolve) => {
      askForKit = resolve;
    }).then(() => fetchPart(runtime, runtime.kit, progress));
    const wasm = fetchWasm(runtime, runtime.wasm, (remote, received) => {
      if (remote === runtime.wasm && received > remote.size - LAST_BYTES) askForKit();
      progress(remote, received);
    });
    const rest = (async () => {
      const isAtHand = !runtime.rest.url.startsWith("http") || (await kept(runtime.rest.url));
      if (isAtHand || !isEarly) return fetchWasm(runtime, runtime.rest, progress);
    })();
    const started = fetchPart(runtime, runtime.core, progress).then(async (core) => {
      const files = new Map([...core].filter(([name]) => name !== SCRIPT));
      const writeFiles = (fs: FileSystem) => write(fs, LIBRARY, files);
      const script = (await importScript(core, SCRIPT)) as { boot: typeof boot };
      return script.boot({ wasm, rest, onMissing, library: LIBRARY, writeFiles, print });
    });
    try {
      const [{ pyodide, join }, files] = await Promise.all([started, kit, wasm, rest]);
      write(pyodide.FS, LIBRARY, files);
      // Python has listed its library's folder already, before the kit was in it.
      pyodide.runPython("import sys; sys.path_importer_cache.clear(); import pygames.browser.main");
      interpreter = new Interpreter(pyodide, join, runtime);
    } catch (error) {
      if (!hasMissed) throw error;
    }
    if (hasMissed || !interpreter) return Interpreter.start(runtime, progress, print, false);
    Interpreter.latest = new WeakRef(interpreter);
    return interpreter;
  }

  async complete(progress: Progress): Promise<void> {
    await this.join(await fetchWasm(this.runtime, this.runtime.rest, progress));
  }

  kindOf(files: Files, main: string): Kind {
    const decide = this.pyodide.pyimport("pygames.kinds.which.kind_of");
    const text = (file: BufferSource | string) =>
      typeof file === "string" ? file : new TextDecoder().decode(file);
    const code = [...files].filter(([name]) => name === main || name.endsWith(".py"));
    const sources = this.pyodide.toPy(new Map(code.map(([name, file]) => [name, text(file)])));
    try {
      return decide(sources, main);
    } finally {
      sources.destroy();
      decide.destroy();
    }
  }

  /** Its scripts become modules, which pygames/kinds/common/scripts.py finds. */
  async addKind(pack: Files): Promise<void> {
    if (this.kinds.has(pack)) return;
    for (const name of [...pack.keys()].filter((each) => each.endsWith(".mjs"))) {
      const script = await importScript(pack, name);
      this.pyodide.registerJsModule(`pygames_script_${name.slice(0, -4)}`, { ...script });
    }
    write(this.pyodide.FS, LIBRARY, pack);
    this.kinds.add(pack);
  }

  /** Hand the player's shell to the kit. `onDeath` runs if Python crashes beyond repair. */
  connect(shell: object, onDeath: () => void): void {
    (this.pyodide as unknown as { _api: { on_fatal: () => void } })._api.on_fatal = onDeath;
    const connect = this.pyodide.pyimport("pygames.browser.main.connect");
    connect(shell);
    connect.destroy();
  }

  addLibrary(files: Files): void {
    if (!this.hasLibrary) write(this.pyodide.FS, LIBRARY, files);
    this.hasLibrary = true;
  }

  replaceFolder(folder: string, files: Files): void {
    const fs = this.pyodide.FS;
    fs.mkdirTree(folder);
    remove(fs, folder);
    write(fs, folder, files);
  }
}
