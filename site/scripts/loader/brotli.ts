// Undoes Brotli as the bytes arrive. Browsers can, but only for a host that sends the right header.

import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import { damaged, type download } from "./download";
import type { Remote } from "./format";
import { fetchGzipped } from "./pack";

// Bytes at a time. The decoder copies all of its input in each call, and a cached file comes whole.
const BITE = 1 << 16;
const PIECE = 1 << 18;

export async function loadDecoder(
  remote: Remote,
  onBytes: (n: number) => void,
  get: typeof download,
): Promise<void> {
  const wasm = await fetchGzipped(remote, onBytes, get);
  await startDecoder({ module_or_path: wasm });
}

/** The download starts at once, while `decoder` may still be on its way. */
export async function fetchBrotli(
  remote: Remote,
  decoder: Promise<void>,
  onBytes: (received: number) => void,
  onPiece: (piece: Uint8Array<ArrayBuffer>) => void,
  get: typeof download,
): Promise<void> {
  let stream: DecompressStream | undefined;
  let code = BrotliStreamResultCode.NeedsMoreInput;
  const decode = (chunk: Uint8Array) => {
    stream ??= new DecompressStream();
    let at = 0;
    while (at < chunk.length || code === BrotliStreamResultCode.NeedsMoreOutput) {
      if (code === BrotliStreamResultCode.ResultSuccess) throw new RangeError("bytes past the end");
      const result = stream.decompress(chunk.subarray(at, at + BITE), PIECE);
      code = result.code;
      at += result.input_offset;
      onPiece(result.buf as Uint8Array<ArrayBuffer>);
      result.free();
    }
  };
  let decoded = decoder;
  try {
    await get(remote, (received, chunk) => {
      onBytes(received);
      decoded = decoded.then(() => decode(chunk));
      decoded.catch(() => {}); // the download's own verdict on a bad file is the clearer one
    });
    await decoder;
    const isWhole = () => code === BrotliStreamResultCode.ResultSuccess;
    if (!(await decoded.then(isWhole, () => false))) throw damaged(remote.url);
  } finally {
    decoded.catch(() => {}).then(() => stream?.free());
  }
}
