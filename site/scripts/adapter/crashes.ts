// What Pyodide does with an error that Python can't survive.

import type { PyodideAPI } from "pyodide";

interface Api {
  fatal_error(error: unknown): void;
  on_fatal?(): void;
}

/** Pyodide never hands this error to Python, so no `except` can catch it. */
export class Uncatchable extends Error {
  readonly pyodide_fatal_error = true;
}

/** Pyodide goes back into Python to report a crash. `check` may throw to prevent that. */
export function beforeCrash({ API }: { API: Api }, check: () => void): void {
  const report = API.fatal_error;
  API.fatal_error = (error) => {
    check();
    report(error);
  };
}

/** `listener` runs if Python crashes beyond repair. It replaces any earlier one. */
export function onCrash(pyodide: PyodideAPI, listener: () => void): void {
  (pyodide as unknown as { _api: Api })._api.on_fatal = listener;
}
