// The script that every kind's download holds: the console, and a look at the stack.

import type { Bridge } from "../../player/seam";
import { Console, type Listener } from "./console";

export { canSuspend } from "./stack";

export function openConsole(bridge: Bridge, fills: boolean, onLine: Listener): Console {
  return new Console(bridge, fills, onLine);
}
