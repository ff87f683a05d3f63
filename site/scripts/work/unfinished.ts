import type { Report } from "../errors/failure";
import type { Portfolio } from "./portfolio";

/**
 * Remembers that a run has begun and has not ended well. A frozen page can write nothing, so the
 * mark is made first, and taken away by a page that is still alive when it is left.
 */
export class Unfinished {
  private running?: string;
  private awaited?: { key: string; onAnswer(): void };

  constructor(
    private portfolio: Portfolio,
    isAnswering: () => boolean,
  ) {
    const leave = () => {
      if (this.running && isAnswering()) portfolio.erase(`unfinished/${this.running}`);
    };
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) leave();
      else if (this.running) portfolio.write(`unfinished/${this.running}`, true);
    });
    portfolio.watch((key) => {
      if (key === `asking/${this.running}` && isAnswering()) this.signal(`alive/${this.running}`);
      if (key === `alive/${this.awaited?.key}`) this.awaited?.onAnswer();
    });
  }

  has(key: string): boolean {
    return this.portfolio.read(`unfinished/${key}`) === true;
  }

  /** The error that ended the work's last run. */
  failure(key: string): Report | undefined {
    return this.portfolio.read(`failed/${key}`);
  }

  /** Calls `onAnswer` if the mark is that of another tab, in which the run is going well. */
  askOtherTabs(key: string, onAnswer: () => void): void {
    this.awaited = { key, onAnswer };
    this.signal(`asking/${key}`);
  }

  begin(key: string): void {
    this.running = key;
    this.portfolio.write(`unfinished/${key}`, true);
    this.portfolio.erase(`failed/${key}`);
  }

  end(failure?: Report): void {
    if (!this.running) return;
    if (failure) this.portfolio.write(`failed/${this.running}`, failure);
    this.portfolio.erase(`unfinished/${this.running}`);
    this.running = undefined;
  }

  /** The other tabs hear of the key, and nothing stays stored. */
  private signal(key: string): void {
    this.portfolio.write(key, true);
    this.portfolio.erase(key);
  }
}
