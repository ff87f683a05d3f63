// Joins the two modules that tools/assets/split/ makes of CPython.

import { Uncatchable } from "../adapter/crashes";

const NOT_ARRIVED = "This part of Python has not arrived yet.";

/** Thrown through Python, which can't go on. */
class Missing extends Uncatchable {}

/** The class is another in each copy of Pyodide's script. */
export const isMiss = (error: unknown) => Object(error).message === NOT_ARRIVED;

/** The player is dealing with it, so it is no error of the page's. */
function hush(event: ErrorEvent | PromiseRejectionEvent): void {
  if (!(("error" in event ? event.error : event.reason) instanceof Missing)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export class Halves {
  /** Runs inside a call of a function that has not arrived. That Python is then beyond use. */
  onMissing = () => {};
  exports: WebAssembly.Exports = {};
  isWhole = false;
  private joining?: Promise<void>;
  private missing?: Missing;

  /** Gives the first half as Pyodide expects CPython: without what only the rest imports. */
  async begin(first: WebAssembly.Module, imports: WebAssembly.Imports) {
    const missing = () => {
      addEventListener("error", hush, true);
      addEventListener("unhandledrejection", hush, true);
      this.missing = new Missing(NOT_ARRIVED);
      this.onMissing();
      throw this.missing;
    };
    const { exports } = await WebAssembly.instantiate(first, { ...imports, halves: { missing } });
    this.exports = exports;
    const symbols = Object.entries(exports).filter(([name]) => !name.startsWith("#"));
    return { exports: Object.fromEntries(symbols) };
  }

  /** Keeps Pyodide from going back into a Python that has missed something. */
  check(): void {
    if (this.missing) throw this.missing;
  }

  /** The rest puts its own functions and tables in place, while Python runs on. */
  join(rest: WebAssembly.Module): Promise<void> {
    this.joining ??= WebAssembly.instantiate(rest, { first: this.exports }).then(() => {
      (this.exports["#whole"] as WebAssembly.Global).value = 1;
      this.isWhole = true;
    });
    return this.joining;
  }
}
