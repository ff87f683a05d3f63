// Keeps the runtime's parts unpacked, since undoing Brotli is a quarter of a warm start. Where a
// browser refuses, as on plain http, in a sandbox or with a full disk, each start unpacks them.

const NAME = "pygames unpacked";
const HASH = /\.[0-9a-f]{10}(?=\.bin)/;

/** Not the address itself, under which the service worker looks for the packed file. */
const keyOf = (url: string) => `${url}?unpacked`;

export async function kept(url: string): Promise<Response | undefined> {
  try {
    if (url.startsWith("http")) return await caches.match(keyOf(url), { cacheName: NAME });
  } catch {}
}

/** In place of the same part of any other release. */
export async function keep(url: string, copy: () => Response): Promise<void> {
  try {
    if (!url.startsWith("http")) return;
    const cache = await caches.open(NAME);
    const key = keyOf(url);
    for (const old of await cache.keys()) {
      if (old.url.replace(HASH, "") === key.replace(HASH, "")) await cache.delete(old);
    }
    await cache.put(key, copy());
  } catch {}
}
