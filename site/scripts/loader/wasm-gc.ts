// WebKit on iOS 18 crashes in wasm-gc, so on iPhones and iPads Pyodide calls C functions through
// JavaScript instead. But JSPI can't suspend across JavaScript, so a program that waits would crash.
// A WebKit that has JSPI is newer than the fault. tools/assets/glue.mjs makes Pyodide use this test.

export function avoidsWasmGc(): boolean {
  if ("Suspending" in WebAssembly) return false;
  const device = `${navigator.userAgent} ${navigator.platform}`;
  // An iPad says that it is a Mac with a touch screen. A worker has no `maxTouchPoints`, so there
  // every Mac is taken for an iPad.
  const mayBeIpad = device.includes("Mac") && (navigator.maxTouchPoints ?? Infinity) > 1;
  return mayBeIpad || /iPad|iPhone|iPod/.test(device);
}

/** Pyodide takes this error to mean that the browser has no wasm-gc. */
export function refuseWasmGc(): void {
  if (avoidsWasmGc()) throw new WebAssembly.CompileError("wasm-gc is avoided on iOS.");
}
