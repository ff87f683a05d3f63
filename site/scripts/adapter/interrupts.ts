// Pyodide's interrupt buffer is meant to be shared memory, which few hosts allow. Pyodide only reads
// and clears its first element, so an object with a getter does as well.

const SIGINT = 2;

/** For `setInterruptBuffer`. As Python runs, it polls `isDue`, and gets SIGINT when that is true. */
export function interruptBuffer(isDue: () => boolean): object {
  return {
    get 0() {
      return isDue() ? SIGINT : 0;
    },
    set 0(_cleared: number) {},
  };
}
