// JSPI can't suspend a stack that passes through JavaScript, and Python does not survive a try.
// Pyodide knows of its own calls, but not of a callback from ctypes, cffi or a compiled package.

const WASM = /wasm-function\[/;
const SCRIPT = /:\d+:\d+\)?$/;

/** Whether a script's frame lies between two of WebAssembly's, in the text of a stack trace. */
export function hasScriptBetween(trace: string): boolean {
  const lines = trace.split("\n");
  const isWasm = lines.map((line) => WASM.test(line));
  const between = lines.slice(isWasm.indexOf(true) + 1, isWasm.lastIndexOf(true) + 1);
  return between.some((line) => SCRIPT.test(line));
}

export function canSuspend(): boolean {
  const errors = Error as { stackTraceLimit?: number };
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = Infinity;
  const trace = new Error().stack ?? "";
  errors.stackTraceLimit = limit;
  return !hasScriptBetween(trace);
}
