// Parts CPython's first memory between the two modules.

import { each } from "./module.mjs";

/** @typedef {import("binaryen").default.Module} Module */
/** @typedef {{offset: number, data: Uint8Array}} Segment */
/** The first address, and the one after the last. @typedef {[number, number]} Span */
/** @typedef {{name: string, spans: Span[], readers: string[]}} Table */

/** Zeros in a row that are cheaper to download than the start of another segment. */
const LONGEST_ZEROS = 2000;

/**
 * Where the bytes are not zero.
 * @param {Uint8Array} bytes
 * @param {number} gap the most zeros in a row that a span may have
 */
export function runsOf(bytes, gap) {
  /** @type {Span[]} */
  const spans = [];
  for (let at = 0; at < bytes.length; at++) {
    if (!bytes[at]) continue;
    const last = spans.at(-1);
    if (last && at - last[1] <= gap) last[1] = at + 1;
    else spans.push([at, at + 1]);
  }
  return spans;
}

/**
 * Its 14,000 small segments as one, which compresses better.
 * @param {Module} module
 */
export function memoryOf(module) {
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
 * Nothing can notice a read of a table that has not arrived, so none of its readers may be `used`.
 * @param {Uint8Array} memory
 * @param {Table[]} tables
 * @param {Set<string>} used the functions of the first module
 * @returns {Record<"first" | "rest", Segment[]>}
 */
export function partData(memory, tables, used) {
  for (const { name, readers } of tables) {
    const early = readers.filter((reader) => used.has(reader));
    if (!early.length) continue;
    throw new Error(
      `The first half reads ${name}, in function ${early.join(", ")}. ` +
        "Keep what uses them out of tools/profile.py, or take them out of uses.mjs.",
    );
  }
  const first = memory.slice();
  /** @type {Segment[]} */
  const rest = [];
  for (const [from, to] of tables.flatMap(({ spans }) => spans)) {
    first.fill(0, from, to);
    rest.push({ offset: from, data: memory.subarray(from, to) });
  }
  const kept = runsOf(first, LONGEST_ZEROS);
  return {
    first: kept.map(([from, to]) => ({ offset: from, data: first.subarray(from, to) })),
    rest,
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
