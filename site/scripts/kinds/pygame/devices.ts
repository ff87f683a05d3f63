// All that our pygame sees of JavaScript. Its other end is pygames/kinds/pygame/library/_page.py.
// A number called `at`, `to` or `from` is the place of a Surface's header in Python's memory.

import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { memoryOf } from "../../adapter/memory";
import { Heap } from "./heap";
import { type Decoded, decodeImage, unpack } from "./images";
import { SHORTCUTS } from "./shortcuts";
import { Typesetter } from "./text";
import { type Recording, Voice } from "./voice";

const SAMPLE_RATE = 44100;

/** What the player lends to a program. */
export interface Outlets {
  canvas: HTMLCanvasElement;
  /** Seconds, on a clock that stands still in a pause. */
  now(): number;
  /** Where sound goes. There is none while the player is paused, or not yet allowed any. */
  output(): AudioNode | undefined;
}

/** A file on its way to being usable. Once `done` resolves, it has a `value` or it `hasFailed`. */
class Loading<Value> {
  value?: Value;
  hasFailed = false;
  isDone = false;
  readonly done: Promise<void>;

  constructor(load: () => Value | Promise<Value>) {
    this.done = this.finish(load);
  }

  private async finish(load: () => Value | Promise<Value>): Promise<void> {
    try {
      const value = load();
      this.value = value instanceof Promise ? await value : value;
    } catch {
      this.hasFailed = true;
    }
    this.isDone = true;
  }
}

function copyOf(bytes: PyBuffer): Uint8Array<ArrayBuffer> {
  const view = bytes.getBuffer("u8");
  const copy = new Uint8Array(view.data as Uint8Array);
  view.release();
  return copy;
}

/** A worker has them under another name. */
const { fonts } = globalThis.document ?? self;
let fontCount = 0;

export class Devices {
  private heap!: Heap;
  private frame?: ImageData;
  private isPainting = false;
  private readonly typesetter = new Typesetter();
  private readonly faces: FontFace[] = [];
  private readonly voices = new Set<Voice>();

  constructor(private readonly outlets: Outlets) {}

  attach(pyodide: PyodideAPI): void {
    this.heap = new Heap(memoryOf(pyodide));
  }

  /** A function that takes its arguments from a place in Python's memory. */
  shortcut(name: keyof typeof SHORTCUTS, at: number): () => unknown {
    const [call, heap] = [SHORTCUTS[name], this.heap];
    return () => call(heap, at);
  }

  /** Put the display's pixels on the canvas. */
  show(at: number): void {
    const { width, height, bytes } = this.heap.picture(at);
    const { canvas } = this.outlets;
    if (this.frame?.width !== width || this.frame.height !== height) {
      this.frame = new ImageData(width, height);
      Object.assign(canvas, { width, height });
    }
    this.frame.data.set(bytes);
    // Some programs update the display after each sprite, and only the last of those can be seen.
    if (this.isPainting) return;
    this.isPainting = true;
    queueMicrotask(() => {
      this.isPainting = false;
      if (this.frame) canvas.getContext("2d")?.putImageData(this.frame, 0, 0);
    });
  }

  setCursor(cursor: string): void {
    this.outlets.canvas.style.cursor = cursor;
  }

  loadImage(file: PyBuffer): Loading<Decoded> {
    const bytes = copyOf(file);
    return new Loading(() => decodeImage(bytes));
  }

  unpack(image: Decoded, to: number): number {
    return unpack(image, this.heap.picture(to));
  }

  /** Its value is the family's name. */
  loadFont(file: PyBuffer): Loading<string> {
    const face = new FontFace(`pygame-${fontCount++}`, copyOf(file));
    this.faces.push(face);
    fonts.add(face);
    return new Loading(() => face.load().then(() => face.family));
  }

  measureText(font: string, text: string): string {
    return this.typesetter.measure(font, text).join(" "); // a string crosses the bridge fastest
  }

  write(at: number, ...rest: [string, string, number, number, number, boolean]): void {
    this.typesetter.write(this.heap.picture(at), ...rest);
  }

  loadSound(file: PyBuffer): Loading<AudioBuffer> {
    const { buffer } = copyOf(file);
    return new Loading(() => new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(buffer));
  }

  /** From raw samples of 16 bits, with the channels taking turns. */
  makeSound(raw: PyBuffer, sampleRate: number, numberOfChannels: number): Loading<AudioBuffer> {
    const { buffer } = copyOf(raw);
    return new Loading(() => {
      const samples = new Int16Array(buffer, 0, buffer.byteLength >> 1);
      const length = Math.floor(samples.length / numberOfChannels);
      const sound = new AudioBuffer({ length, sampleRate, numberOfChannels });
      for (let channel = 0; channel < numberOfChannels; channel++) {
        const data = sound.getChannelData(channel);
        for (let at = 0; at < length; at++)
          data[at] = samples[at * numberOfChannels + channel] / 32768;
      }
      return sound;
    });
  }

  duration(sound: Recording): number {
    return sound.value?.duration ?? 0;
  }

  play(sound: Recording, plays: number, offset: number, limit: number, fadeIn: number): Voice {
    const voice = new Voice(this.outlets.now, sound, plays, offset, limit, fadeIn);
    this.voices.add(voice);
    if (!sound.value) {
      sound.done.then(() => {
        voice.restart();
        this.hear();
      });
    }
    return voice;
  }

  /** Start and stop sounds to suit the player. It calls this when its speaker wakes or sleeps. */
  hear(): void {
    const output = this.voices.size ? this.outlets.output() : undefined;
    for (const voice of this.voices) {
      // A sound that is over ends by itself, a moment later, since speakers lag.
      if (voice.isOver) this.voices.delete(voice);
      else voice.follow(output);
    }
  }

  /** The program has ended. */
  fadeOut(seconds: number): void {
    for (const voice of this.voices) voice.end(seconds);
  }

  /** Each gamepad's name, axes and buttons, as JSON. */
  gamepads(): string {
    try {
      const pads = navigator.getGamepads().filter((pad) => pad !== null);
      return JSON.stringify(pads.map((pad) => [pad.id, pad.axes, pad.buttons.map((b) => b.value)]));
    } catch {
      return "[]"; // a page without HTTPS, or a frame without permission, has no gamepads
    }
  }

  /** Releases the program's sounds, fonts and last picture. */
  close(): void {
    for (const voice of this.voices) voice.silence();
    this.voices.clear();
    for (const face of this.faces.splice(0)) fonts.delete(face);
    this.frame = undefined;
    this.setCursor("");
  }
}
