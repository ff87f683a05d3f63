// The game that "Same moves" plays again. It outlasts later Runs, and a reload.

import type { Portfolio } from "./portfolio";

/** Moves share the storage with the student's code, which matters more. */
const MOST_WORKS = 5;
const LONGEST_STORED = 100_000; // characters

/** A run so far. */
export interface Moves {
  replay: string;
  isPlayed: boolean;
  hasCrashed: boolean;
}

type Kept = Moves & { updated: number };

export class KeptMoves {
  private tooLong = new Map<string, Kept>();

  constructor(private portfolio: Portfolio) {}

  private of(key: string): Kept | undefined {
    return this.tooLong.get(key) ?? this.portfolio.read<Kept>(`moves/${key}`);
  }

  /** A script's recording begins with a letter, and is of no use once it has become a kit game. */
  replayOf(key: string, isKit: boolean): string | undefined {
    const replay = this.of(key)?.replay;
    return replay && /^\d/.test(replay) === isKit ? replay : undefined;
  }

  /** A run that nobody played is worth keeping only for its crash, and never over a played one. */
  offer(key: string, moves: Moves): void {
    const { portfolio } = this;
    const old = this.of(key);
    const isWanted = moves.isPlayed || (moves.hasCrashed && !(old?.isPlayed && old.hasCrashed));
    const isNew = moves.replay && moves.replay !== old?.replay;
    if (!isNew || !isWanted) return;
    const kept = { ...moves, updated: Date.now() };
    this.forget(key);
    if (moves.replay.length > LONGEST_STORED) this.tooLong.set(key, kept);
    else portfolio.write(`moves/${key}`, kept);
    const when = (each: string) => this.of(each)?.updated ?? 0;
    const latestFirst = portfolio.keys("moves/").sort((a, b) => when(b) - when(a));
    for (const each of latestFirst.slice(MOST_WORKS)) this.forget(each);
  }

  private forget(key: string): void {
    this.tooLong.delete(key);
    this.portfolio.erase(`moves/${key}`);
  }
}
