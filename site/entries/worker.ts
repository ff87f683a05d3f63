// The service worker. It keeps what a visitor has used, and serves one release at a time.

import {
  dropOtherReleases,
  fileAt,
  isHashed,
  keep,
  kept,
  offlinePage,
  ROOT,
  stock,
  VERSION,
} from "../scripts/offline/release-cache";
import { type FetchEvent, worker } from "../scripts/offline/scope";

const PATIENCE = 2000; // ms. A slower network counts as none.

// Whether the host has another release. Then pages come from the host, until its worker takes over.
let replaced = false;

async function hostHasMovedOn(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(`${ROOT}sw.js`, { cache: "no-cache", signal });
    return response.status < 500 && !(await response.text()).includes(VERSION);
  } catch {
    return false;
  }
}

function isEmbed(url: string): boolean {
  return url.startsWith(ROOT) && /(^|\/)embed\//.test(url.slice(ROOT.length));
}

async function answer(event: FetchEvent, path: string): Promise<Response> {
  const { request } = event;
  // An open page asks for itself with "reload" to learn whether the site has been updated.
  const wantsLatest =
    request.mode === "navigate" || (request.cache === "reload" && !isHashed(path));
  if (wantsLatest) replaced = await hostHasMovedOn();
  const copy = replaced && !isHashed(path) ? undefined : await kept(path);
  if (copy) return copy;
  // A file that keeps its name may be another release's in the HTTP cache.
  const cache = isHashed(path) ? request.cache : "no-cache";
  const response = await fetch(request.url, { cache, redirect: request.redirect });
  if (response.ok && !replaced) event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

// If any file is missing the installation fails, and the last release stays whole.
worker.addEventListener("install", (event) => {
  event.waitUntil(stock().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

// A page that sends a port is told on it how the keeping went.
worker.addEventListener("message", (event) => {
  const paths = event.data.flatMap((url) => fileAt(url) ?? []);
  const keeping = paths.map((path) => keep(path));
  const reply = (fault: string) => event.ports[0]?.postMessage(fault);
  Promise.all(keeping).then(
    () => reply(paths.length ? "" : "NotFoundError"),
    (error) => reply(error.name),
  );
  event.waitUntil(Promise.allSettled(keeping));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, referrer, url } = event.request;
  const path = fileAt(url);
  if (path && method === "GET" && !isEmbed(mode === "navigate" ? url : referrer)) {
    const response = answer(event, path);
    event.respondWith(mode === "navigate" ? response.catch(() => offlinePage(path)) : response);
  }
});
