// The frame may fetch nothing and has no cache, so it asks the page for each part of Python.

import { Failure } from "../errors/failure";
import type { Files, Remote, Runtime } from "../loader/format";
import type { Progress } from "../loader/jobs";
import type { OnPiece, Source } from "../loader/source";
import type { Delivery, Notice, Provisions } from "./messages";

export class FromPage implements Source {
  private readonly takers = new Map<string, (delivery: Delivery) => void>();

  constructor(
    private readonly provisions: Provisions,
    private readonly tell: (notice: Notice) => void,
  ) {}

  read(_: Runtime, part: Remote, progress: Progress, onPiece: OnPiece): Promise<void> {
    return new Promise((resolve, reject) => {
      this.takers.set(part.url, ({ received, piece, isDone, trouble }) => {
        progress(part, received);
        if (piece) onPiece(piece);
        if (trouble) reject(new Failure(trouble.message, trouble.hint));
        else if (isDone) resolve();
      });
      this.tell({ type: "need", url: part.url });
    });
  }

  take(delivery: Delivery): void {
    this.takers.get(delivery.url)?.(delivery);
  }

  async isAtHand({ url }: Remote): Promise<boolean> {
    return this.provisions.atHand.includes(url);
  }

  async discard({ url }: Remote): Promise<void> {
    this.tell({ type: "discard", url });
  }

  async snapshot(): Promise<Files | undefined> {
    return this.provisions.snapshot;
  }

  /** The frame keeps it too, for the Python that takes over after a miss. */
  keepSnapshot(_: Runtime, take?: () => Files): void {
    this.provisions.snapshot = take?.();
    this.tell({ type: "snapshot", memory: this.provisions.snapshot });
  }
}
