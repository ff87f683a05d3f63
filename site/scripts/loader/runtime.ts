// The parts of the runtime, fetched once for all the players in a page.

import { Failure } from "../errors/failure";
import type { Files, Remote, Runtime } from "./format";
import type { Unpacked } from "./in-worker";
import { dropJob, type Progress, shared } from "./jobs";
import { unpack } from "./pack";
import { FromHost, type Source } from "./source";
import { t } from "./text";

const AS_WASM = { headers: { "content-type": "application/wasm" } };
const ignore = () => undefined;

export let source: Source = new FromHost();

export function useSource(other: Source): void {
  source = other;
}

/** Has `read` take a part's bytes as they are unpacked. */
function fetchUnpacked<T>(
  runtime: Runtime,
  part: Remote,
  progress: Progress,
  read: (bytes: Response) => Promise<T>,
): Promise<T> {
  return shared(part, progress, async (onBytes) => {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const result = read(new Response(readable, AS_WASM));
    result.catch(ignore); // if the download has failed too, its reason is the clearer one
    const tell: Progress = (remote, bytes) =>
      remote === part ? onBytes(bytes) : progress(remote, bytes);
    try {
      await source.read(runtime, part, tell, (piece) => writer.write(piece).catch(ignore));
    } finally {
      writer.close().catch(ignore);
    }
    result.catch(() => source.discard(part));
    return result;
  });
}

export function fetchPart(runtime: Runtime, part: Remote, progress: Progress): Promise<Files> {
  return fetchUnpacked(runtime, part, progress, async (bytes) => unpack(await bytes.arrayBuffer()));
}

/** One half of CPython, compiled while it downloads. */
export function fetchWasm(runtime: Runtime, half: Remote, progress: Progress) {
  return fetchUnpacked(runtime, half, progress, (bytes) => WebAssembly.compileStreaming(bytes));
}

/** Drops every copy of these parts, so that they are next downloaded from the host. */
export async function discardParts(parts: Remote[]): Promise<void> {
  for (const part of parts) {
    dropJob(part);
    await source.discard(part);
  }
}

export function checkBrowser(): void {
  if (typeof WebAssembly !== "object") {
    throw new Failure(
      t("This browser can't run Python: it is too old, or WebAssembly is switched off."),
      t("Try a recent Chrome, Edge, Firefox or Safari."),
    );
  }
}

/** A download that is at hand already, as something to fetch. */
export function remoteOf(content: Blob | ArrayBuffer): Remote {
  const blob = new Blob([content], { type: "text/javascript" });
  return { url: URL.createObjectURL(blob), size: blob.size };
}

/** What `startInWorker` needs. The packs `others` are added to Python's library. */
export async function unpackAll(runtime: Runtime, others: Remote[]): Promise<Unpacked> {
  const packs = [runtime.core, runtime.kit, runtime.library, ...others];
  const [[wasm, rest], [core, ...added]] = await Promise.all([
    Promise.all([runtime.wasm, runtime.rest].map((half) => fetchWasm(runtime, half, ignore))),
    Promise.all(packs.map((part) => fetchPart(runtime, part, ignore))),
  ]);
  return { wasm, rest, core, packs: added };
}
