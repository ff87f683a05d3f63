// Runs before each measured page. It times frames, and can give them a clock of their own.

const realFrame = requestAnimationFrame.bind(window);

const probe = {
  /** When set, each frame is told that exactly 1/60 s has passed, however long it took. */
  steady: false,
  count: 0,
  script: 0,
  last: -1,
  /** The time of the first frame after a game said that it had drawn. */
  firstFrame: 0,

  arrived() {
    const entries = ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type),
    );
    return /** @type {PerformanceResourceTiming[]} */ (entries)
      .filter(({ responseEnd }) => responseEnd <= probe.firstFrame)
      .map(({ name, encodedBodySize }) => [name, encodedBodySize]);
  },

  /**
   * Each frame's whole length and the script in it, in milliseconds.
   * @param {number} seconds
   */
  async time(seconds) {
    const frames = [];
    await new Promise(realFrame);
    for (let now = performance.now(), end = now + seconds * 1000; now < end; ) {
      const before = now;
      probe.script = 0;
      await new Promise(realFrame);
      now = performance.now();
      frames.push([now - before, probe.script]);
    }
    return frames;
  },
};

window.requestAnimationFrame = (callback) =>
  realFrame((time) => {
    if (time !== probe.last) probe.count++;
    probe.last = time;
    const start = performance.now();
    callback(probe.steady ? (probe.count * 1000) / 60 : time);
    probe.script += performance.now() - start;
  });

let hasPainted = false;
for (const name of /** @type {const} */ (["putImageData", "stroke", "fill", "fillText"])) {
  const paint = CanvasRenderingContext2D.prototype[name];
  Reflect.set(CanvasRenderingContext2D.prototype, name, function (/** @type {any[]} */ ...values) {
    // Only the first is of interest, and the others must not pay for it.
    Reflect.set(CanvasRenderingContext2D.prototype, name, paint);
    hasPainted = true;
    // @ts-expect-error `this` is the context.
    return Reflect.apply(paint, this, values);
  });
}

/**
 * A script is "playing" before its first line has run, so it must also have printed or painted.
 * @param {HTMLElement} player
 */
function awaitOutput(player) {
  realFrame(() => {
    const log = player.shadowRoot?.querySelector(".console");
    if (log && !log.textContent && !hasPainted) awaitOutput(player);
    else if (window === top) probe.firstFrame ||= performance.now();
    else top?.postMessage("first frame", "*");
  });
}

addEventListener("message", ({ data }) => {
  if (data === "first frame") probe.firstFrame ||= performance.now();
});

new MutationObserver((records) => {
  const players = records.map(({ target }) => /** @type {HTMLElement} */ (target));
  const started = players.find(({ dataset }) => /^(ready|playing|over)$/.test(`${dataset.state}`));
  if (started && !probe.firstFrame) awaitOutput(started);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

Object.assign(window, { probe });
