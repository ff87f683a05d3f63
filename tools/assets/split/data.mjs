// Parts CPython's first memory between the two modules.

import { TABLES } from "./layout.mjs";
import { each } from "./module.mjs";

/** @typedef {import("binaryen").default.Module} Module */
/** @typedef {{offset: number, data: Uint8Array}} Segment */

/**
 * Its 14,000 small segments as one, which compresses better.
 * @param {Module} module
 */
function memoryOf(module) {
  /** @type {any} The types lack these two methods. */
  const untyped = module;
  /** @type {Segment[]} */
  const segments = each(untyped.getNumDataSegments(), (index) =>
    untyped.getDataSegmentInfo(module.getDataSegmentByIndex(index)),
  ).map(({ offset, data }) => ({ offset, data: new Uint8Array(data) }));
  const memory = new Uint8Array(Math.max(...segments.map((s) => s.offset + s.data.length)));
  for (const { offset, data } of segments) memory.set(data, offset);
  return memory;
}

/**
 * @param {Module} module
 * @param {Set<string>} used the functions of the first module
 * @returns {Record<"first" | "rest", Segment[]>}
 */
export function partData(module, used) {
  const needed = TABLES.find(({ readers }) => readers.some((reader) => used.has(`${reader}`)));
  if (needed) throw new Error(`The profile reads ${needed.name}. Take them out of layout.mjs.`);
  const memory = memoryOf(module);
  const edges = [0, ...TABLES.flatMap(({ spans }) => spans.flat()), memory.length];
  const pieces = each(edges.length - 1, (index) => ({
    offset: edges[index],
    data: memory.subarray(edges[index], edges[index + 1]),
  }));
  return {
    first: pieces.filter((_, index) => index % 2 === 0),
    rest: pieces.filter((_, index) => index % 2 === 1),
  };
}

/**
 * @param {Module} module
 * @param {Segment[]} segments in place of all that it has
 */
export function setData(module, segments) {
  const { initial, max = 0 } = module.getMemoryInfo();
  module.runPasses(["remove-memory-init"]);
  const placed = segments.map(({ offset, data }) => ({ offset: module.i32.const(offset), data }));
  module.setMemory(initial, max, null, placed);
}
