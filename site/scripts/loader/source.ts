// Where Python's parts and its snapshot come from: the host, by way of the browser's caches.
// A sandboxed frame has neither, and asks its page through sandbox/from-page.ts.

import { fetchBrotli, loadDecoder } from "./brotli";
import { canKeep, forget, isKept, keep, kept } from "./cache";
import { distrust, download, fileName } from "./download";
import type { Files, Remote, Runtime } from "./format";
import { type Progress, shared } from "./jobs";
import { pack, unpack } from "./pack";
import { avoidsWasmGc } from "./wasm-gc";

export type OnPiece = (piece: Uint8Array<ArrayBuffer>) => void;

export interface Source {
  /** Gives a part's bytes as they are unpacked. Rejects with a Failure. */
  read(runtime: Runtime, part: Remote, progress: Progress, onPiece: OnPiece): Promise<void>;
  /** Whether reading it needs no network. */
  isAtHand(part: Remote): Promise<boolean>;
  /** Drops every copy of a part, so that it is next downloaded from the host. */
  discard(part: Remote): Promise<void>;
  snapshot(runtime: Runtime): Promise<Files | undefined>;
  /** `take` is called at once, or never. With none, the snapshot is dropped. */
  keepSnapshot(runtime: Runtime, take?: () => Files): void;
}

/** Writing a snapshot must not hold up the first frame. */
const QUIET_MS = 1000;

/** It suits only these parts, in this browser and this time zone. */
function snapshotAddress({ wasm, core, kit }: Runtime): string {
  if (!canKeep(wasm.url)) return "";
  const parts = [wasm, core, kit].map(({ url }) => fileName(url));
  const browser = [navigator.userAgent, "Suspending" in WebAssembly, avoidsWasmGc()];
  const device = [...browser, new Date().getTimezoneOffset()];
  return new URL(`snapshot.${encodeURIComponent(`${parts},${device}`)}`, wasm.url).href;
}

export class FromHost implements Source {
  constructor(private readonly get = download) {}

  async read({ decoder }: Runtime, part: Remote, progress: Progress, onPiece: OnPiece) {
    const copy = await kept(part.url);
    if (copy) {
      progress(part, part.size);
      // No request tells site/entries/install.ts that these are needed offline.
      for (const { url } of [part, decoder]) performance.mark(url);
      return onPiece(new Uint8Array(copy));
    }
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    await fetchBrotli(
      part,
      shared(decoder, progress, (onBytes) => loadDecoder(decoder, onBytes, this.get)),
      (received) => progress(part, received),
      (piece) => {
        pieces.push(piece);
        if (piece.length) onPiece(piece);
      },
      this.get,
    );
    void keep(part.url, () => new Blob(pieces));
  }

  async isAtHand({ url }: Remote): Promise<boolean> {
    return url.startsWith("data:") || isKept(url);
  }

  discard({ url }: Remote): Promise<void> {
    distrust(url);
    return forget(url);
  }

  async snapshot(runtime: Runtime): Promise<Files | undefined> {
    const copy = await kept(snapshotAddress(runtime));
    return copy && unpack(copy);
  }

  keepSnapshot(runtime: Runtime, take?: () => Files): void {
    const address = snapshotAddress(runtime);
    const memory = address && take?.();
    if (memory) setTimeout(() => keep(address, () => pack(memory)), QUIET_MS);
    else void forget(address);
  }
}
