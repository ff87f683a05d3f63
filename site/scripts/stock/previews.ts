// What the picker shows and plays of an item.

import { make } from "../player/make";
import type { Bytes } from "../work/encoding";
import { type Catalogue, SPRITE_SCALE, stillFrame } from "./item";

/** The most room that a preview takes, in CSS pixels. */
const BOX = 64;

/** It moves by a CSS animation, which needs no timer. */
export function preview(item: Catalogue["pictures"][number]): HTMLElement {
  const { width, height, frames, fps, first = 0, last = frames - 1 } = item;
  const fit = BOX / Math.max(width, height);
  const scale = Math.min(Math.floor(fit), SPRITE_SCALE) || fit;
  const element = make("span", { class: `stock-picture${fps ? " moving" : ""}` });
  const count = last + 1 - first;
  element.style.cssText = `
    --step: ${width * scale}px;
    --first: ${fps ? first : stillFrame(item)};
    --count: ${count};
    --seconds: ${count / (fps ?? 1)}s;
    height: ${height * scale}px;
    background-image: url("data:image/png;base64,${item.png}");
    background-size: ${width * frames * scale}px auto`;
  return element;
}

/** Plays one sound at a time. */
export class Speaker {
  private context?: AudioContext;
  private source?: AudioBufferSourceNode;

  /** Call it during a press: an iPad allows sound only then, and `bytes` may arrive later. */
  async play(bytes: Promise<Bytes>, onEnd: () => void): Promise<void> {
    this.stop();
    this.context ??= new AudioContext();
    const { context } = this;
    void context.resume();
    const source = new AudioBufferSourceNode(context);
    this.source = source;
    source.onended = onEnd;
    try {
      source.buffer = await context.decodeAudioData((await bytes).slice().buffer);
    } catch (error) {
      if (source !== this.source) return;
      this.stop();
      throw error;
    }
    if (source !== this.source) return;
    source.connect(context.destination);
    source.start();
  }

  stop(): void {
    const { source } = this;
    this.source = undefined;
    if (!source) return;
    source.disconnect();
    source.dispatchEvent(new Event("ended"));
    source.onended = null;
  }

  close(): void {
    this.stop();
    void this.context?.close();
  }
}
