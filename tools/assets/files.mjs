// Sets of files, in memory and on disk.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {Map<string, Uint8Array>} Files */

/**
 * @param {string} folder
 * @param {string} prefix put before each name
 * @param {RegExp} wanted
 * @returns {Files}
 */
export function readFolder(folder, prefix = "", wanted = /./) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => wanted.test(name) && statSync(join(folder, name)).isFile());
  return new Map(names.sort().map((name) => [prefix + name, readFileSync(join(folder, name))]));
}

/**
 * @param {string} folder
 * @param {Files} files
 */
export function writeFolder(folder, files) {
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

/**
 * Many files as one. docs/architecture.md has the format.
 * @param {Files} files
 */
export function pack(files) {
  const index = Buffer.from(
    JSON.stringify([...files].map(([name, bytes]) => [name, bytes.length])),
  );
  const length = Buffer.alloc(4);
  length.writeUInt32LE(index.length);
  return Buffer.concat([length, index, ...files.values()]);
}

/**
 * @param {Buffer} bytes
 * @returns {Files}
 */
export function unpack(bytes) {
  let end = 4 + bytes.readUInt32LE();
  /** @type {[string, number][]} */
  const index = JSON.parse(bytes.toString("utf8", 4, end));
  return new Map(
    index.map(([name, length]) => {
      end += length;
      return [name, bytes.subarray(end - length, end)];
    }),
  );
}
