// `start` gives a whole, unsplit Pyodide, through the adapter alone.

import * as adapter from "./adapter.js";

const bytesOf = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
const wasm = bytesOf("pyodide.asm.wasm").then(WebAssembly.compile);
const files = ["python_stdlib.zip", "sitecustomize.py"];
const contents = Promise.all(files.map(bytesOf));

async function start({ check = () => {}, snapshot, onImports = () => {} } = {}) {
  const instantiate = async (imports) => {
    onImports(imports);
    return { module: await wasm, instance: await WebAssembly.instantiate(await wasm, imports) };
  };
  return adapter.load(
    { instantiate, check, snapshot },
    {
      lockFileContents: await (await fetch("pyodide-lock.json")).text(),
      env: { PYTHONPATH: "/own:/own/python_stdlib.zip" },
      async fsInit(fs) {
        fs.mkdir("/own");
        for (const [index, bytes] of (await contents).entries()) {
          fs.writeFile(`/own/${files[index]}`, bytes);
        }
      },
    },
  );
}

Object.assign(window, adapter, { start, wasm });
