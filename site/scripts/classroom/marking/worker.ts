// A Python that marks one hand-in, and is then thrown away.

import type { PyodideAPI } from "pyodide";
import type { boot } from "../../loader/boot";
import { LIBRARY, SCRIPT, write } from "../../loader/files";
import { sampler } from "../../player/sampler";
import type { Job, Start } from "./job";

async function start({ wasm, rest, core, packs }: Start): Promise<PyodideAPI> {
  const url = URL.createObjectURL(new Blob([core.get(SCRIPT) ?? ""], { type: "text/javascript" }));
  const script: { boot: typeof boot } = await import(url);
  const { pyodide: python } = await script.boot({
    wasm: Promise.resolve(wasm),
    rest,
    library: LIBRARY,
    writeFiles: (fs) => write(fs, LIBRARY, core),
    print() {},
  });
  for (const name of ["kit", "library"]) write(python.FS, LIBRARY, packs[name]);
  python.runPython("import sys; sys.path_importer_cache.clear(); sys.path.append('/tools')");
  return python;
}

async function mark(python: PyodideAPI, { packs }: Start, { files, tools, module }: Job) {
  write(python.FS, "/game", files);
  write(python.FS, "/tools", tools);
  const addKind = (kind: string) => write(python.FS, LIBRARY, packs[kind] ?? new Map());
  const main = python.pyimport(module).main;
  const given = ["/game/main.py", sampler(), addKind];
  // Only a program that waits needs the first, and not every browser has it.
  const marks = "promising" in WebAssembly ? await main.callPromising(...given) : main(...given);
  return marks.toJs({ dict_converter: Object.fromEntries });
}

/** The port is in no variable that a student's code can reach, so only `mark` can answer. */
export async function work(parts: Start, port: MessagePort): Promise<void> {
  const send = port.postMessage.bind(port);
  // Pyodide takes a worker that has the first for one with no `import`. With the second, a
  // hand-in could keep the processor from the others.
  Object.assign(self, { importScripts: undefined, Worker: undefined });
  try {
    const python = await start(parts);
    port.onmessage = ({ data }) =>
      mark(python, parts, data).then(
        (result) => send({ result }),
        (error) => send({ error: `${error}` }),
      );
    send({});
  } catch (error) {
    send({ error: `${error}` });
  }
}
