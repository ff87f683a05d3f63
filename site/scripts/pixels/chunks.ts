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

// The keywords of our text chunks. The number in each is the version of that note.
export const FRAMES_NOTE = "pygames frames 1";
export const ROWS_NOTE = "pygames rows 1";

export function noteIn(file: Uint8Array, keyword: string): number | undefined {
  const notes = chunksOf(file).filter(({ type }) => type === "tEXt");
  const texts = notes.map(({ bytes }) => new TextDecoder().decode(bytes.subarray(8, -4)));
  const note = texts.find((text) => text.startsWith(`${keyword}\0`));
  return Number(note?.slice(keyword.length + 1)) || undefined;
}
