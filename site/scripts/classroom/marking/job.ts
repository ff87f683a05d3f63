// What the marking frame sends to a worker.

import type { Files } from "../../loader/format";

export interface Start {
  wasm: WebAssembly.Module;
  rest: WebAssembly.Module;
  core: Files;
  /** The kit, the rest of the standard library, and each kind of program. */
  packs: Record<string, Files>;
}

export interface Job {
  files: Files;
  tools: Files;
  module: string;
}
