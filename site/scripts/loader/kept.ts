// Keeps what a start has worked out, so that the next one needn't. Where a browser refuses, as on
// plain http, in a sandbox or with a full disk, each start does the work.

import { fileName } from "./download";

const NAME = "pygames unpacked";

/**
 * One copy serves all the sites of an origin. `wasm.0a1b.bin` becomes `wasm?0a1b.bin`, so that each
 * release's differs only in its query.
 */
const keyOf = (url: string) => `/pygames-unpacked/${fileName(url).replace(".", "?")}`;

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
