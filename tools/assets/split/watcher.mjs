// Runs a CPython under Node that notes which function reads which byte of its first memory.

import binaryen from "binaryen";
import { loadPyodide } from "pyodide";
import { finish, functionsOf } from "./module.mjs";

/** A 1 at each address that a function has read. @typedef {Map<string, Uint8Array>} Reads */

const { i32, none } = binaryen;

/**
 * Makes each load tell of an address below the global `#limit`, which starts at 0.
 * @param {binaryen.Module} python
 */
function instrument(python) {
  const known = new Set(functionsOf(python).map(({ name }) => name));
  binaryen.setPassArgument("instrument-memory", "load");
  python.runPasses(["instrument-memory"]);
  const hooks = functionsOf(python).filter(({ name }) => !known.has(name));
  python.addGlobal("limit", i32, true, python.i32.const(0));
  python.addGlobalExport("limit", "#limit");
  python.addFunctionImport("read", "watcher", "read", binaryen.createType([i32, i32, i32]), none);
  // The pass imports its hooks. They are several times faster as functions of the module's own.
  for (const { name, params, results } of hooks) {
    python.removeFunction(name);
    if (!name.startsWith("load_")) continue;
    const types = binaryen.expandType(params);
    const get = (/** @type {number} */ index) => python.local.get(index, types[index]);
    const body = [get(types.length - 1)];
    if (name === "load_ptr") {
      const address = () => python.i32.add(get(2), get(3)); // after the load's number and its size
      const isWatched = python.i32.lt_u(address(), python.global.get("limit", i32));
      body.unshift(python.if(isWatched, python.call("read", [get(0), get(1), address()], none)));
    }
    python.addFunction(name, params, results, [], python.block(null, body, results));
  }
}

/**
 * Pyodide has no option for another CPython, so this stands in for `WebAssembly.instantiate`.
 * @param {Uint8Array} wasm
 * @param {WebAssembly.Imports} more
 */
async function start(wasm, more) {
  /** @type {any} */
  let exports;
  const { instantiate } = WebAssembly;
  /** @type {(source: BufferSource, imports?: WebAssembly.Imports) => Promise<unknown>} */
  const replacement = async (source, imports) => {
    if (!imports?.env) return instantiate(source, imports);
    const made = await instantiate(new Uint8Array(wasm), { ...imports, ...more });
    exports = made.instance.exports;
    return made;
  };
  Object.assign(WebAssembly, { instantiate: replacement });
  const pyodide = await loadPyodide().finally(() => Object.assign(WebAssembly, { instantiate }));
  return { pyodide, exports };
}

/**
 * @param {binaryen.Module} python it is used up
 * @param {number} size of the memory to watch
 */
export async function startWatched(python, size) {
  instrument(python);
  const imports = functionsOf(python).filter(({ module }) => module).length;
  /** @type {Reads} */
  let reads;
  /** The same arrays, by the number of a load. @type {Map<number, Uint8Array>} */
  let byLoad;

  function ofCaller() {
    // The hook is first on the stack, whose numbers count the imports. binaryen's names don't.
    const [, [, index]] = `${new Error().stack}`.matchAll(/wasm-function\[(\d+)/g);
    const name = `${Number(index) - imports}`;
    const own = reads.get(name) ?? new Uint8Array(size);
    reads.set(name, own);
    return own;
  }

  /** @type {(load: number, bytes: number, address: number) => void} */
  function read(load, bytes, address) {
    let own = byLoad.get(load);
    if (!own) {
      own = ofCaller();
      byLoad.set(load, own);
    }
    for (let index = 0; index < bytes; index++) own[address + index] = 1;
  }

  const running = await start(finish(python), { watcher: { read } });
  /** @param {() => void} work */
  function watch(work) {
    [reads, byLoad] = [new Map(), new Map()];
    running.exports["#limit"].value = size;
    work();
    running.exports["#limit"].value = 0;
    return reads;
  }
  return { ...running, watch };
}
