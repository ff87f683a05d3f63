// Caches the unpacked parts and the snapshot, so that the next start is quicker. Where a browser
// refuses, as on plain http, in a sandbox or with a full disk, each start does the work again.

import { digest } from "./digest";
import { fileName } from "./download";

const NAME = "pygames unpacked";
const CHECKSUM = "x-checksum";

/**
 * One copy serves all the sites of an origin. `wasm.0a1b.bin` becomes `wasm?0a1b.bin`, so that each
 * release's differs only in its query.
 */
const keyOf = (url: string) => `/pygames-unpacked/${fileName(url).replace(".", "?")}`;

const checksum = async (url: string, bytes: ArrayBuffer) => `${await digest(bytes)} ${keyOf(url)}`;

export const canKeep = (url: string) => url.startsWith("http") && isSecureContext;

async function entry(url: string): Promise<Response | undefined> {
  try {
    if (canKeep(url)) return await caches.match(keyOf(url), { cacheName: NAME });
  } catch {}
}

export const isKept = async (url: string) => Boolean(await entry(url));

/** A damaged copy counts as none, so the caller makes a new one in its place. */
export async function kept(url: string): Promise<ArrayBuffer | undefined> {
  const copy = await entry(url);
  const bytes = await copy?.arrayBuffer().catch(() => {});
  if (bytes && copy?.headers.get(CHECKSUM) === (await checksum(url, bytes))) return bytes;
}

/** In turn, so that a copy which is forgotten is not still being written. */
let writing: Promise<unknown> = Promise.resolve();

async function change(url: string, put?: (cache: Cache) => Promise<void>): Promise<void> {
  if (!canKeep(url)) return;
  writing = writing
    .then(async () => {
      const cache = await caches.open(NAME);
      const own = new Request(keyOf(url));
      for (const key of await cache.keys(own, { ignoreSearch: true })) {
        // A copy stays until `put` has replaced it, since the page may close first.
        if (!(put && key.url === own.url)) await cache.delete(key);
      }
      await put?.(cache);
    })
    .catch(() => {});
  await writing;
}

export const forget = (url: string) => change(url);

/** Replaces any other release's copy. */
export function keep(url: string, copy: () => Blob): Promise<void> {
  return change(url, async (cache) => {
    const blob = copy();
    const headers = { [CHECKSUM]: await checksum(url, await blob.arrayBuffer()) };
    await cache.put(keyOf(url), new Response(blob, { headers }));
  });
}
