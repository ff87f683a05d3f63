// Sound. Nothing waits on it: a short sound that can't be played now is dropped.

import { Music } from "./music";
import type * as seam from "./seam";
import { render, sound } from "./synth";

const MOST_TUNES = 24; // kept at once: a game may make up a new one again and again
const MOST_VOICES = 16;
const LATE_SECONDS = 0.5; // a file that took longer to decode has missed its moment
const LONG_SECONDS = 1; // such a sound is still worth hearing after Unmute, or after a first tap

interface Voice {
  id: number;
  source?: AudioScheduledSourceNode;
  /** A time on the AudioContext's clock. */
  endsAt: number;
  /** True until the frame that asked for the sound is over. */
  isFresh: boolean;
}

/** Each player has a context of its own, so that a pause can stop its clock. */
export class Speaker implements seam.Speaker {
  private output?: GainNode;
  private track?: Music;
  private tunes: string[] = [];
  private isMuted = false;
  private isHeld = false;
  private changing?: AudioContext;
  private readonly voices = new Set<Voice>();
  private readonly files = new Map<string, Promise<AudioBuffer | undefined>>();

  constructor(private readonly onUnplayable: (name: string) => void) {}

  private get context(): AudioContext | undefined {
    return this.output?.context as AudioContext | undefined;
  }

  get muted(): boolean {
    return this.isMuted;
  }

  /** Sounds go on unheard, so that Unmute finds them where they should be. */
  set muted(isMuted: boolean) {
    this.isMuted = isMuted;
    if (this.output) this.output.gain.value = isMuted ? 0 : 1;
  }

  /** While it is held, every sound stands still. */
  hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.follow();
  }

  /** One change at a time: where two overlap, a context may say that it runs, and stand still. */
  private follow(): void {
    const { context, isHeld } = this;
    if (!context || this.changing === context) return;
    this.changing = context;
    const done = () => {
      if (this.changing === context) this.changing = undefined;
      if (isHeld !== this.isHeld) this.follow();
    };
    (isHeld ? context.suspend() : context.resume()).then(done, done);
  }

  private open(): void {
    if (this.output || typeof AudioContext !== "function") return;
    const context = new AudioContext();
    this.output = new GainNode(context, { gain: this.isMuted ? 0 : 1 });
    this.output.connect(context.destination);
    this.follow();
  }

  /** Call it in a tap or a key press: only then may sound start, or come back after a phone call. */
  unlock(): void {
    if (!this.isMuted) this.open();
    if (!this.isHeld && this.context?.state !== "running") this.context?.resume().catch(() => {});
  }

  /** Opening the device takes as long as several frames, so it is best done before play. */
  prepare(): void {
    if (navigator.userActivation?.hasBeenActive !== false) this.open();
  }

  /** For a program that mixes its own sounds. Mute and pause act on all that goes through it. */
  outlet(): AudioNode | undefined {
    this.prepare();
    return this.output;
  }

  /** Where to play a sound of this length, unless it is to be dropped. */
  private outputFor(seconds: number): GainNode | undefined {
    const playing = [...this.voices].filter(({ source }) => source).length;
    if (playing >= MOST_VOICES) return;
    if (seconds < LONG_SECONDS) {
      if (this.isMuted || navigator.userActivation?.hasBeenActive === false) return;
      // A context takes a moment to wake, so one sound may wait for it. More would pile up.
      if (this.context?.state !== "running" && playing > 0) return;
    }
    this.open();
    return this.output;
  }

  private newVoice(id: number): Voice {
    const voice: Voice = { id, endsAt: Infinity, isFresh: true };
    this.voices.add(voice);
    queueMicrotask(() => {
      voice.isFresh = false;
    });
    return voice;
  }

  private keep(voice: Voice, source: AudioScheduledSourceNode, seconds: number): void {
    voice.source = source;
    voice.endsAt = source.context.currentTime + seconds;
    source.onended = () => this.voices.delete(voice);
  }

  tone(tone: seam.Tone, id = 0): void {
    const output = this.outputFor(tone.seconds);
    if (output) this.keep(this.newVoice(id), sound(tone, output), tone.seconds);
  }

  knows(name: string): boolean {
    return this.files.has(name);
  }

  learn(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const decode = async () => new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
    this.files.set(
      name,
      decode().catch(() => void this.onUnplayable(name)),
    );
  }

  compose(name: string, piece: seam.Score | seam.Tone): void {
    if (this.tunes.push(name) > MOST_TUNES) this.files.delete(this.tunes.shift() ?? "");
    this.files.set(
      name,
      render(piece).catch(() => undefined),
    );
  }

  music(name: string, volume: number): void {
    if (this.track?.name === name) {
      this.track.volume = volume;
      return;
    }
    this.track?.stop();
    const file = this.files.get(name);
    if (file) this.open();
    this.track = file && this.output && new Music(name, file, volume, this.output);
  }

  stop(id: number): void {
    for (const voice of this.voices) if (voice.id === id) this.end(voice);
  }

  file(name: string, volume = 1, id = 0): void {
    const asked = performance.now();
    const voice = this.newVoice(id);
    this.files.get(name)?.then((buffer) => {
      const late = (performance.now() - asked) / 1000;
      const isWanted =
        buffer && this.voices.has(voice) && late < Math.max(LATE_SECONDS, buffer.duration);
      const output = isWanted && this.outputFor(buffer.duration);
      if (!output) return void this.voices.delete(voice);
      const source = new AudioBufferSourceNode(output.context, { buffer });
      source.connect(new GainNode(output.context, { gain: volume })).connect(output);
      source.start();
      this.keep(voice, source, buffer.duration);
    });
  }

  private end(voice: Voice): void {
    voice.source?.stop();
    this.voices.delete(voice);
  }

  /** The game is over. Its closing tune is heard, and what is nearly done rings out. */
  finish(): void {
    this.music("", 0);
    const now = this.context?.currentTime ?? 0;
    for (const voice of this.voices) {
      if (!voice.isFresh && voice.endsAt - now > LONG_SECONDS) this.end(voice);
    }
  }

  hush(): void {
    this.music("", 0);
    for (const voice of this.voices) this.end(voice);
  }

  forget(): void {
    this.hush();
    this.files.clear();
    this.tunes = [];
  }

  /** Give the context back to the browser. */
  close(): void {
    this.context?.close().catch(() => {});
    this.output = undefined;
  }
}
