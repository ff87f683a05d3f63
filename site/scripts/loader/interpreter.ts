// One Python, and its files.

import type { PyodideAPI } from "pyodide";
import { onCrash } from "../adapter/crashes";
import type { Python } from "./boot";
import { type FileSystem, LIBRARY, remove, write } from "./files";
import type { Files, Runtime } from "./format";
import type { Progress } from "./jobs";
import { checkBrowser, fetchWasm } from "./runtime";
import { importScript } from "./scripts";
import { type Startup, startPython } from "./startup";

export class Interpreter {
  /** In the sandbox it is the only one. There is none once it has crashed. */
  static latest?: WeakRef<Interpreter>;
  hasLibrary = false;
  private readonly kinds = new Set<Files>();
  private readonly pyodide: PyodideAPI;
  private readonly halves: Python["halves"];

  private constructor(
    { pyodide, halves }: Python,
    private readonly runtime: Runtime,
  ) {
    this.pyodide = pyodide;
    this.halves = halves;
  }

  static async start(startup: Startup): Promise<Interpreter> {
    checkBrowser();
    const interpreter = new Interpreter(await startPython(startup), startup.runtime);
    Interpreter.latest = new WeakRef(interpreter);
    return interpreter;
  }

  get isWhole(): boolean {
    return this.halves.isWhole;
  }

  get fs(): FileSystem {
    return this.pyodide.FS;
  }

  /** Give it the rest of CPython, if it started early. */
  async complete(progress: Progress): Promise<void> {
    await this.halves.join(await fetchWasm(this.runtime, this.runtime.rest, progress));
  }

  /** Calls a function by its dotted name, in a download that has been added. A Map is copied. */
  call(name: string, ...values: unknown[]): unknown {
    const target = this.pyodide.pyimport(name);
    const given = values.map((each) => (each instanceof Map ? this.pyodide.toPy(each) : each));
    try {
      return target(...given);
    } finally {
      for (const each of [target, ...given]) if (!values.includes(each)) each.destroy();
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

  /** Hand the player's shell to the kit. `onDeath` runs if Python crashes, or misses a function. */
  connect(shell: object, onDeath: (hasMissed: boolean) => void): void {
    const die = (hasMissed: boolean) => {
      Interpreter.latest = undefined;
      onDeath(hasMissed);
    };
    onCrash(this.pyodide, () => die(false));
    this.halves.onMissing = () => die(true);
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
