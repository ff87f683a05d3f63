// The clock of the loop guard, pygames/browser/host/guard.py.

const SAMPLE_MS = 50;
const SIGINT = 2;

/** Pyodide polls this in place of a shared buffer, and raises the signals that it finds. */
export function sampler(): object {
  let due = 0;
  const rewind = () => {
    due = Date.now() + SAMPLE_MS;
  };
  return {
    get 0() {
      if (Date.now() < due) return 0;
      rewind();
      return SIGINT;
    },
    set 0(_cleared: number) {},
    rewind,
  };
}
