import type { Bridge } from "../../player/seam";

/** Python removes what it has put in the player. If it dies first, `end` does that. */
export function scopeOf(bridge: Bridge, end: () => void): AbortController {
  const scope = bridge.newScope();
  scope.signal.addEventListener("abort", end);
  return scope;
}
