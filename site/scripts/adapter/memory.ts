import type { PyodideAPI } from "pyodide";

/** Python's memory. A pointer that Python gives is an offset in it. */
export function memoryOf(pyodide: PyodideAPI): WebAssembly.Memory {
  return (pyodide as unknown as { _module: { memory: WebAssembly.Memory } })._module.memory;
}
