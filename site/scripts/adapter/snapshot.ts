// Python's memory once the kit is imported, which spares a later visit all of starting it.

export type Snapshot = Map<string, Uint8Array<ArrayBuffer>>;

/** Pyodide's `Module`. */
interface Internals {
  HEAPU8: Uint8Array<ArrayBuffer>;
  API: {
    config: { jsglobals: object };
    public_api: object;
    getExpectedKeys(): unknown[];
    serializeHiwireState(): object;
    restoreSnapshot(): object;
  };
}

/** The objects of JavaScript's that Python holds. Each other entry is named by its address. */
const HELD = "held";

export function prepareSnapshots({ API, HEAPU8 }: Internals, snapshot?: Snapshot): void {
  // Pyodide's own list has its event loop's objects too, which our start puts off.
  API.getExpectedKeys = () => [null, API.config.jsglobals, API.public_api];
  API.restoreSnapshot = () => {
    const entries = snapshot as Snapshot;
    for (const [address, bytes] of entries) if (address !== HELD) HEAPU8.set(bytes, +address);
    return JSON.parse(new TextDecoder().decode(entries.get(HELD)));
  };
}

/** All but the stack, which is empty between calls, and the heap that has never been used. */
export function takeSnapshot({ API, HEAPU8 }: Internals, exports: WebAssembly.Exports): Snapshot {
  const call = (name: string) => (exports[name] as (size: number) => number)(0);
  const heap = call("emscripten_stack_get_base");
  return new Map([
    [HELD, new TextEncoder().encode(JSON.stringify(API.serializeHiwireState()))],
    ["0", HEAPU8.slice(0, call("emscripten_stack_get_end"))],
    [`${heap}`, HEAPU8.slice(heap, call("sbrk"))],
  ]);
}
