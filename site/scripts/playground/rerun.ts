import type { Workbench } from "../editor/workbench";

const PAUSE = 700; // ms

let timer: ReturnType<typeof setTimeout> | undefined;

/** Starts a running game again once the changes pause, unless someone is playing or typing. */
export function rerunSoon(bench: Workbench): void {
  const { draft, runner, editor } = bench;
  clearTimeout(timer);
  timer = setTimeout(() => {
    const isWanted = draft === bench.draft && runner.isUnattended && !editor.hasFocus;
    if (isWanted) void bench.run({ focus: false });
  }, PAUSE);
}
