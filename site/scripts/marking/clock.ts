// The clock of a test's time limit. A browser doesn't tell how much processor time a thread has had.

const LONGEST_GAP = 2; // ms
/** Gaps count for at least this share, since a loop of long calls into C is all gaps. */
const LEAST_SHARE = 0.2;

/**
 * Running Python ticks it many times a millisecond. A longer gap means that the machine was busy
 * with something else, or asleep, and is not counted.
 */
export class WorkClock {
  private running = 0;
  private elapsed = 0;
  private before = 0;
  private last = 0;

  get seconds(): number {
    return (this.before + Math.max(this.running, this.elapsed * LEAST_SHARE)) / 1000;
  }

  /** Begins a test. The clock goes on from where it stood. */
  resume(now: number): void {
    this.before = this.seconds * 1000;
    this.running = this.elapsed = 0;
    this.last = now;
  }

  tick(now: number): void {
    const gap = Math.max(0, now - this.last);
    this.last = now;
    this.elapsed += gap;
    if (gap <= LONGEST_GAP) this.running += gap;
  }
}
