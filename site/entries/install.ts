// Starts the service worker, and tells it what this page fetched before it was there.

const script = (document.currentScript as HTMLScriptElement).src;

/** An editor says that it is loading only once that has taken a moment. */
const BEGUN_MS = 500;

async function install(): Promise<void> {
  const workers = navigator.serviceWorker;
  const used = new Set([location.href]); // now, since the next lesson changes it
  // The worker's own downloads must not compete with a game's.
  await new Promise((resolve) => setTimeout(resolve, BEGUN_MS));
  while (document.querySelector(":is(pygames-player, .workbench)[data-state=loading]")) {
    await new Promise((resolve) => {
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document, {
        subtree: true,
        attributeFilter: ["data-state"],
      });
    });
  }
  await workers.register(new URL("sw.js", script));
  const tell = async () => (await workers.ready).active?.postMessage([...used]);
  // An entry appears when its download has ended, so the worker finds it in the HTTP cache.
  const observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) used.add(entry.name);
    tell();
  });
  // The loader marks the files that it has used without asking for them.
  for (const type of ["resource", "mark"]) observer.observe({ type, buffered: true });
  workers.addEventListener("controllerchange", tell); // a new release's worker has taken over
}

// A framed page is an embed. Where a browser refuses service workers, the site still works online.
if (window.top === window) install().catch(() => {});

export {};
