// CPython's WebAssembly, as binaryen holds it.

import { readFileSync } from "node:fs";
import binaryen from "binaryen";

const F = binaryen.Features;
// Those that Pyodide uses. Given others, binaryen may write what Safari 16.4 can't read.
const FEATURES =
  F.MutableGlobals |
  F.NontrappingFPToInt |
  F.BulkMemory |
  F.BulkMemoryOpt |
  F.SignExt |
  F.ExceptionHandling |
  F.ReferenceTypes |
  F.Multivalue;

/** @type {(func: number, body: number) => void} The types have it in another place. */
export const setBody = Reflect.get(binaryen, "Function").setBody;

/** A new copy. It has no names, so binaryen calls each function by its number. */
export function readPython() {
  const module = binaryen.readBinary(readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
  module.setFeatures(FEATURES);
  return module;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} get
 */
export const each = (count, get) => Array.from({ length: count }, (_, index) => get(index));

/** @param {binaryen.Module} module */
export function functionsOf(module) {
  return each(module.getNumFunctions(), (index) => {
    const ref = module.getFunctionByIndex(index);
    return { ref, ...binaryen.getFunctionInfo(ref) };
  });
}

/** @param {binaryen.Module} module */
export function exportsOf(module) {
  return each(module.getNumExports(), module.getExportByIndex).map(binaryen.getExportInfo);
}

/** @param {binaryen.Module} module */
export function finish(module) {
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}
