// Keeps what a start has worked out, so that the next one needn't. Where a browser refuses, as on
// plain http, in a sandbox or with a full disk, each start does the work.

const NAME = "pygames unpacked";

/** `wasm.0a1b.bin` becomes `wasm?0a1b.bin`, so that its forms differ only in their query. */
const keyOf = (url: string) => url.replace(/(\/[^/.]+)\.([^/]+)$/, "$1?$2");

export const canKeep = (url: string) => url.startsWith("http") && isSecureContext;

export async function kept(url: string): Promise<Response | undefined> {
  try {
    if (canKeep(url)) return await caches.match(keyOf(url), { cacheName: NAME });
  } catch {}
}

export async function forget(url: string): Promise<void> {
  try {
    if (canKeep(url)) await (await caches.open(NAME)).delete(keyOf(url), { ignoreSearch: true });
  } catch {}
}

/** In place of any other release's. */
export async function keep(url: string, copy: () => Response): Promise<void> {
  await forget(url);
  try {
    if (canKeep(url)) await (await caches.open(NAME)).put(keyOf(url), copy());
  } catch {}
}
