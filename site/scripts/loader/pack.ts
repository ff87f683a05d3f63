// A pack: many files as one. docs/architecture.md has the format.

import { damaged, download } from "./download";
import type { Files, Remote } from "./format";

export function pack(files: Files): Blob {
  const contents = [...files].map(([name, content]) => [name, new Blob([content])] as const);
  const index = new Blob([JSON.stringify(contents.map(([name, { size }]) => [name, size]))]);
  const length = new DataView(new ArrayBuffer(4));
  length.setUint32(0, index.size, true);
  return new Blob([length, index, ...contents.map(([, blob]) => blob)]);
}

export function unpack(pack: ArrayBuffer): Files {
  const bytes = new Uint8Array(pack);
  let at = 4 + new DataView(bytes.buffer).getUint32(0, true);
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(4, at)));
  const files: Files = new Map();
  for (const [name, length] of index) {
    files.set(name, bytes.subarray(at, at + length));
    at += length;
  }
  return files;
}

export async function fetchGzipped(
  remote: Remote,
  onBytes?: (n: number) => void,
  get = download,
): Promise<ArrayBuffer> {
  const zipped = await get(remote, onBytes);
  try {
    return await new Response(
      zipped.stream().pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
  } catch {
    throw damaged(remote.url);
  }
}

/** The files of a built game. */
export async function fetchFiles(remote: Remote, onBytes?: (n: number) => void): Promise<Files> {
  return unpack(await fetchGzipped(remote, onBytes));
}
