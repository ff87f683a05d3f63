// The modules of JavaScript in a pack.

import type { Files } from "./format";

const scripts = new WeakMap<Files, Map<string, Promise<object>>>();

/** From a blob, so that no host has to know the MIME type of a module. */
export function importScript(pack: Files, name: string): Promise<object> {
  const known = scripts.get(pack) ?? new Map<string, Promise<object>>();
  let script = known.get(name);
  if (!script) {
    const url = URL.createObjectURL(new Blob([pack.get(name) ?? ""], { type: "text/javascript" }));
    script = import(url).finally(() => URL.revokeObjectURL(url));
    scripts.set(pack, known.set(name, script));
  }
  return script;
}
