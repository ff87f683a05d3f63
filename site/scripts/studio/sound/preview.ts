import type { Score, Tone } from "../../player/seam";
import { render, sound } from "../../player/synth";

/** `game.music` plays at this volume unless it is told another. tests/studio compares the two. */
export const MUSIC_VOLUME = 0.5;

/** Plays one thing at a time, through the player's own synthesiser. */
export class Preview {
  private context?: AudioContext;
  private source?: AudioScheduledSourceNode;
  private looping?: { startedAt: number; seconds: number };
  /** Counts the requests, so that a tune that took long to render gives way to a later one. */
  private turn = 0;

  /** How far through the looping tune it is, from 0 to 1. */
  get progress(): number {
    const { context, looping } = this;
    return context && looping
      ? ((context.currentTime - looping.startedAt) / looping.seconds) % 1
      : 0;
  }

  play(tone: Tone): void {
    this.stop();
    this.source = sound(tone, this.open().destination);
  }

  /** A changed tune goes on from where the last one was. */
  async loop(score: Score): Promise<void> {
    const [context, turn] = [this.open(), ++this.turn];
    const buffer = await render(score);
    if (turn !== this.turn) return;
    const offset = this.progress * buffer.duration;
    this.stop();
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    source.connect(new GainNode(context, { gain: MUSIC_VOLUME })).connect(context.destination);
    source.start(0, offset);
    this.source = source;
    this.looping = { startedAt: context.currentTime - offset, seconds: buffer.duration };
  }

  stop(): void {
    this.turn++;
    this.source?.stop();
    this.source = this.looping = undefined;
  }

  close(): void {
    this.stop();
    this.context?.close().catch(() => {});
  }

  /** Call it in a tap or a key press: only then may sound start. */
  private open(): AudioContext {
    this.context ??= new AudioContext();
    this.context.resume().catch(() => {});
    return this.context;
  }
}
