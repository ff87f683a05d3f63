// Looks at a PNG file without decoding it. fast-png neither tells whether a picture is animated,
// nor keeps its colour profile.

export interface Chunk {
  type: string;
  /** All of it: its length, type, data and checksum. */
  bytes: Uint8Array;
}

export const viewOf = (data: Uint8Array) => new DataView(data.buffer, data.byteOffset, data.length);

/** fast-png misreads an interlaced PNG with fewer than 8 bits a pixel, so that must not reach it. */
export function canDecode(bytes: Uint8Array): boolean {
  const [depth, isInterlaced] = [bytes[24], bytes[28]];
  const isPng = bytes.length > 28 && String.fromCharCode(...bytes.subarray(1, 4)) === "PNG";
  return isPng && !(isInterlaced && depth < 8);
}

export function chunksOf(file: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = 8; at + 12 <= file.length; ) {
    const bytes = file.subarray(at, at + 12 + viewOf(file).getUint32(at));
    chunks.push({ type: String.fromCharCode(...bytes.subarray(4, 8)), bytes });
    at += bytes.length;
  }
  return chunks;
}
