// What the page, the marking frame and its workers say to each other.

import type { Files } from "../loader/format";

/** From the page to the frame. */
export type Order =
  /** Answers once a Python is ready. Only the first has the parts and the tools. */
  | { type: "prepare"; parts: Record<string, ArrayBuffer>; tools: Files }
  /** With `reuses`, the Python that is in use takes these files in place of its own. */
  | { type: "open"; files: Files; check: string; reuses?: boolean }
  /** The download of the program's kind, which `open` has named. */
  | { type: "supply"; kind: string; pack: ArrayBuffer }
  | { type: "mark"; test: string }
  /** Ends the Python that is in use. */
  | { type: "stop" }
  | { type: "ping" };

/** From the frame to a worker that has started. */
export type Task = Extract<Order, { type: "open" | "mark" }> | { type: "add"; pack: Files };

/** After `crash` or `isStuck`, the worker is gone. */
export interface Reply {
  result?: unknown;
  crash?: string;
  isStuck?: boolean;
  /** In the first reply of a worker that has started without one. It stays in the frame. */
  snapshot?: Files;
}

/** A worker sends this every second for as long as Python runs. */
export const HEARTBEAT = "heartbeat";
