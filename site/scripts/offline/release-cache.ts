// One release's cache. Only bytes with that release's hashes get in, so releases never mix.

import { digest } from "../loader/digest";
import { familyOf } from "./contents";
import { worker } from "./scope";

/** The builder writes this above the worker's code. */
declare const RELEASE: { version: string; first: string[]; files: Record<string, string> };

export const VERSION = RELEASE.version;
export const ROOT = worker.registration.scope;

const FILES = new Map(Object.entries(RELEASE.files));
const HASH_IN_NAME = /\.[0-9a-f]{8,}(?=\.\w+$)/;
const FAMILY = familyOf(ROOT);
const NAME = FAMILY + VERSION;

/** In the arcade: the page for when there is no network, and the pictures on it and the home page. */
const FOR_OFFLINE = /^([\w-]+\/)?offline\/index\.html$|^logo\.svg$|^games\/[^/]+\/picture\./;

const pending = new Map<string, Promise<void>>();

/** The file of the site that an address means, in any release. */
function pathOf(url: string): string {
  const address = url.replace(/[?#].*/, "");
  return address.startsWith(ROOT)
    ? address.slice(ROOT.length).replace(/(^|\/)$/, "$1index.html")
    : "";
}

/** The same, if this release has it. */
export function fileAt(url: string): string | undefined {
  const path = pathOf(url);
  return FILES.has(path) ? path : undefined;
}

export function isHashed(path: string): boolean {
  return HASH_IN_NAME.test(path);
}

async function isGenuine(path: string, body: ArrayBuffer): Promise<boolean> {
  return (await digest(body)).startsWith(FILES.get(path) as string);
}

/** A copy that has been damaged since it was kept is deleted. */
export async function kept(path: string): Promise<Response | undefined> {
  const copy = await caches.match(ROOT + path, { cacheName: NAME });
  if (!copy) return undefined;
  const body = await copy.arrayBuffer().catch(() => {});
  if (body && (await isGenuine(path, body))) return new Response(body, copy);
  await (await caches.open(NAME)).delete(ROOT + path);
  return undefined;
}

/** The page that says there is no network, in the language of the page at `path`. */
export async function offlinePage(path: string): Promise<Response> {
  for (const folder of [`${path.split("/")[0]}/offline/`, "offline/"]) {
    const page = await kept(`${folder}index.html`);
    if (!page) continue;
    // It keeps the address that was asked for, so that a reload tries that again.
    const base = `<head><base href="${ROOT.replaceAll("&", "&amp;")}${folder}">`;
    const html = (await page.text()).replace("<head>", () => base);
    return new Response(html, { status: 503, headers: page.headers });
  }
  return Response.error();
}

/** Keeps a response, if it is this release's file. */
async function accept(path: string, response: Response | undefined): Promise<boolean> {
  if (!response?.ok) return false;
  const body = await response.arrayBuffer();
  if (!(await isGenuine(path, body))) return false;
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  await (await caches.open(NAME)).put(ROOT + path, new Response(body, { headers }));
  return true;
}

async function obtain(path: string, atHand?: Response): Promise<void> {
  if ((await kept(path)) || (await accept(path, atHand))) return;
  const url = ROOT + path.replace(/(^|\/)index\.html$/, "$1");
  for (const cache of ["force-cache", "reload"] as const) {
    if (await accept(path, await fetch(url, { cache }))) return;
  }
  throw new Error(`${url} is not the file of release ${VERSION}`);
}

/** Makes sure that a file is kept: from a response at hand, the HTTP cache or the network. */
export function keep(path: string, atHand?: Response): Promise<void> {
  const work = pending.get(path) ?? obtain(path, atHand).finally(() => pending.delete(path));
  pending.set(path, work);
  return work;
}

async function otherReleases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== NAME);
}

/** Keeps the first files, and this release's form of all that the last one had kept. */
export async function stock(): Promise<void> {
  // Whoever has one half of CPython needs the other.
  const role = (path: string) => path.replace(HASH_IN_NAME, "").replace("/rest.bin", "/wasm.bin");
  const used = new Set<string>();
  for (const name of await otherReleases()) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(role(pathOf(url)));
  }
  const isWanted = (path: string) => FOR_OFFLINE.test(path) || used.has(role(path));
  const paths = [...RELEASE.first, ...[...FILES.keys()].filter(isWanted)];
  await Promise.all(paths.map(async (path) => keep(path, await caches.match(ROOT + path))));
}

export async function dropOtherReleases(): Promise<void> {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
}
