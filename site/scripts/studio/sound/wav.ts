import type { Bytes } from "../../work/encoding";

const HEADER = 44; // bytes

/** A WAV file of one channel, in 16 bits. `samples` run from -1 to 1. */
export function wavOf(samples: Float32Array, rate: number): Bytes {
  const bytes = new Uint8Array(HEADER + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(`RIFF....WAVEfmt ${".".repeat(20)}data`));
  const longs = { 4: bytes.length - 8, 16: 16, 24: rate, 28: 2 * rate, 40: 2 * samples.length };
  for (const [at, value] of Object.entries(longs)) view.setUint32(Number(at), value, true);
  const shorts = { 20: 1, 22: 1, 32: 2, 34: 16 }; // PCM, channels, bytes a frame, bits a sample
  for (const [at, value] of Object.entries(shorts)) view.setUint16(Number(at), value, true);
  samples.forEach((sample, at) => {
    view.setInt16(HEADER + 2 * at, Math.max(-1, Math.min(sample, 1)) * 0x7fff, true);
  });
  return bytes;
}
