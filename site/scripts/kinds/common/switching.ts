// Calls Python later, for pygames/kinds/common/switching.py. Pyodide's own event loop could, but it
// brings in asyncio, which is three quarters of a text program's download.

import type { PyCallable } from "pyodide/ffi";

export class Scheduler {
  /** Once it is aborted, Python is dead, and must not be entered. */
  lifetime?: AbortSignal;
  private readonly waiting: (() => void)[] = [];
  /** Not a timer, which is slow when it is nested or its page is out of view. */
  private readonly channel = new MessageChannel();

  constructor() {
    this.channel.port1.onmessage = () => this.ifAlive(this.waiting.shift());
  }

  /** In a task of its own, and with JSPI on a stack of its own. `work` is destroyed afterwards. */
  soon(work: PyCallable): void {
    this.defer(async () => {
      try {
        await ("Suspending" in WebAssembly ? work.callPromising() : work());
        work.destroy();
      } catch (error) {
        if (!this.lifetime?.aborted) throw error; // the player deals with Python's death
      }
    });
  }

  /** The same, once every promise is fulfilled. */
  after(work: PyCallable, ...promises: Promise<unknown>[]): void {
    void Promise.all(promises).then(() => this.soon(work));
  }

  newGate() {
    let resolve: (value?: never) => void;
    const promise = new Promise((opened) => {
      resolve = opened;
    });
    return { promise, open: () => this.defer(resolve), openNow: () => this.ifAlive(resolve) };
  }

  private defer(action: () => void): void {
    this.waiting.push(action);
    this.channel.port2.postMessage(0);
  }

  private ifAlive(action?: () => void): void {
    if (!this.lifetime?.aborted) action?.();
  }
}
