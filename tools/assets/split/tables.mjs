// Finds CPython's large, seldom used tables, by using them and watching which bytes are read.

import binaryen from "binaryen";
import { memoryOf, runsOf } from "./data.mjs";
import { functionsOf, readPython } from "./module.mjs";
import { USES } from "./uses.mjs";
import { startWatched } from "./watcher.mjs";

/** @typedef {import("./data.mjs").Span} Span */
/** @typedef {import("./watcher.mjs").Reads} Reads */

/** Bytes. A function that reads fewer in one place is reading a string or a type's fields. */
const SMALLEST = 4000;
/** Unread bytes in a row that one table may have. */
const LONGEST_GAP = 2000;
/** Two tables that are this close are one source file's, with its smaller tables between them. */
const NEAR = 10_000;
/** Bytes. Each use finds more than this, unless it no longer reaches its tables. */
const EXPECTED = 100_000;

/** @param {Span[]} spans */
const sizeOf = (spans) => spans.reduce((sum, [from, to]) => sum + to - from, 0);

/**
 * For each function, the numbers in its code that are large enough to be a table's address.
 * @param {binaryen.Module} python
 */
function constantsOf(python) {
  const own = functionsOf(python).filter(({ module }) => !module);
  return new Map(
    own.map(({ name, body }) => {
      const found = binaryen.emitText(body).matchAll(/(?:i32\.const |offset=)(\d{5,})/g);
      return [name, [...found].map(([, digits]) => Number(digits))];
    }),
  );
}

/**
 * The stretches of memory that hold the large tables.
 * @param {Reads} reads
 * @param {number} size of the memory
 */
function regionsOf(reads, size) {
  const large = new Uint8Array(size);
  for (const read of reads.values()) {
    for (const span of runsOf(read, LONGEST_GAP)) {
      if (sizeOf(runsOf(read.subarray(...span), 0)) >= SMALLEST) large.fill(1, ...span);
    }
  }
  return runsOf(large, NEAR);
}

/**
 * A 1 for each byte in them that was read.
 * @param {Span[]} regions
 * @param {Reads} reads
 * @param {number} size
 */
function readIn(regions, reads, size) {
  const found = new Uint8Array(size);
  for (const read of reads.values()) {
    for (const [from, to] of regions) for (let at = from; at < to; at++) found[at] |= read[at];
  }
  return found;
}

/**
 * The functions that read those bytes, and any other whose code has an address that they used.
 * @param {Uint8Array} found
 * @param {Reads} reads
 * @param {Map<string, number[]>} constants
 */
function readersOf(found, reads, constants) {
  const seen = [...reads].filter(([, read]) =>
    runsOf(read, 0).some((span) => found.subarray(...span).includes(1)),
  );
  const addresses = new Set(
    seen.flatMap(([name, read]) => constants.get(name)?.filter((at) => found[at] && read[at])),
  );
  const alike = [...constants].filter(([, own]) => own.some((at) => addresses.has(at)));
  return [...new Set([...seen, ...alike].map(([name]) => name))];
}

/** @returns {Promise<import("./data.mjs").Table[]>} */
export async function findTables() {
  const python = readPython();
  const [memory, constants] = [memoryOf(python), constantsOf(python)];
  const running = await startWatched(python, memory.length);
  /** The rest would undo a change when it joins. @param {Span} region */
  const isConstant = ([from, to]) =>
    Buffer.from(running.exports.memory.buffer, from, to - from).equals(memory.subarray(from, to));
  return Object.entries(USES).map(([name, prepare]) => {
    const reads = running.watch(prepare(running));
    const regions = regionsOf(reads, memory.length).filter(isConstant);
    const found = readIn(regions, reads, memory.length);
    const spans = runsOf(found, 0);
    if (sizeOf(spans) < EXPECTED) {
      throw new Error(`The use of ${name} in uses.mjs found only ${sizeOf(spans)} bytes of them.`);
    }
    return { name, spans, readers: readersOf(found, reads, constants) };
  });
}
