// Runs in every frame. In the sandbox, it notes when each program first has something to show.

if (window !== top) {
  /** @type {number[]} By `Date.now()`, which all frames share. */
  const outputs = [];
  let wasShown = false;
  const look = () => {
    const player = document.querySelector("pygames-player");
    const state = player?.getAttribute("data-state") ?? "idle";
    const inside = (/** @type {string} */ selector) =>
      player?.querySelector(selector) ?? player?.shadowRoot?.querySelector(selector);
    const isText = inside(".console") && !inside("canvas");
    const isShown = !/idle|loading|error/.test(state) && !(isText && !inside("[role=log] *"));
    if (isShown && !wasShown) requestAnimationFrame(() => outputs.push(Date.now()));
    wasShown = isShown;
  };
  // A program may take another's place between two frames, so changes of state are heard as well.
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  const everyFrame = () => {
    look();
    requestAnimationFrame(everyFrame);
  };
  everyFrame();
  Object.assign(window, { outputs });
}
