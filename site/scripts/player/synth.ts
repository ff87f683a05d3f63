// Makes sound from numbers: a Sound as it plays, and a whole Tune ahead of time.

import type { Score, Tone } from "./seam";

const LOUDEST = 0.3; // a square wave at full scale hurts
const RATE = 44_100;
const LOWEST_RATE = 8000;
const MOST_SAMPLES = 8e6; // three minutes; a longer tune is duller, and takes no more memory
const ATTACK = 0.006; // seconds; a note that starts or stops at once clicks
const RELEASE = 0.05;
/** A gain for each wave, so that all of them sound about as loud. */
const STRENGTH: Record<string, number> = { sine: 1, triangle: 1, sawtooth: 0.6, square: 0.45 };

let noise: AudioBuffer | undefined;

function whiteNoise(): AudioBuffer {
  if (!noise) {
    noise = new AudioBuffer({ length: RATE, sampleRate: RATE });
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  return noise;
}

/** A source of one wave, silent until its `gain` is set. Noise takes its pitch from a filter. */
function instrument(wave: string, output: AudioNode) {
  const audio = output.context;
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: whiteNoise(), loop: true })
      : new OscillatorNode(audio, { type: wave as OscillatorType });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio);
  if (pitched !== source) source.connect(pitched);
  const envelope = new GainNode(audio, { gain: 0 });
  pitched.connect(envelope).connect(output);
  const hertz = (pitch: number) =>
    Math.min(wave === "noise" ? pitch * 4 : pitch, audio.sampleRate / 2);
  return { source, hertz, frequency: pitched.frequency, gain: envelope.gain };
}

/** Starts a tone now. */
export function sound(tone: Tone, output: AudioNode): AudioScheduledSourceNode {
  const { pitches, seconds, wave, volume, slide } = tone;
  const now = output.context.currentTime;
  const { source, hertz, frequency, gain } = instrument(wave, output);
  pitches.forEach((pitch, index) => {
    if (slide && index > 0) {
      const at = now + (seconds * index) / (pitches.length - 1);
      frequency.exponentialRampToValueAtTime(hertz(pitch), at);
    } else {
      frequency.setValueAtTime(hertz(pitch), now + (seconds * index) / pitches.length);
    }
  });
  const peak = LOUDEST * Math.min(Math.max(volume, 0), 1);
  gain.setValueCurveAtTime([peak, peak, peak * 0.8, peak * 0.5, 0], now, seconds);
  source.start();
  source.stop(now + seconds);
  return source;
}

/** Shares notes between as few instruments as can play them, each one note at a time. */
function lanesOf(notes: Score["notes"]): Score["notes"][] {
  const lanes: Score["notes"][] = [];
  for (const note of [...notes].sort(([a], [b]) => a - b)) {
    const free = lanes.find((lane) => {
      const [start, seconds] = lane[lane.length - 1];
      return start + seconds <= note[0] + 1e-6;
    });
    if (free) free.push(note);
    else lanes.push([note]);
  }
  return lanes;
}

function perform({ notes, wave }: Score, output: AudioNode): void {
  const lanes = lanesOf(notes);
  const peak = (1.5 * LOUDEST * (STRENGTH[wave] ?? 1)) / Math.max(lanes.length / 2, 1);
  for (const lane of lanes) {
    const { source, hertz, frequency, gain } = instrument(wave, output);
    for (const [start, seconds, pitch] of lane) {
      const end = start + seconds * 0.99;
      frequency.setValueAtTime(hertz(pitch), start);
      gain.setValueAtTime(0, start);
      gain.linearRampToValueAtTime(peak, start + Math.min(ATTACK, seconds / 4));
      gain.linearRampToValueAtTime(peak * 0.6, end - Math.min(RELEASE, seconds / 4));
      gain.linearRampToValueAtTime(0, end);
    }
    source.start();
  }
}

/** Renders a tune as one buffer, which loops exactly whatever else the page is doing. */
export async function render(piece: Score | Tone): Promise<AudioBuffer> {
  const rate = Math.max(Math.min(RATE, Math.floor(MOST_SAMPLES / piece.seconds)), LOWEST_RATE);
  const length = Math.min(Math.max(Math.round(piece.seconds * rate), 1), MOST_SAMPLES);
  const audio = new OfflineAudioContext(1, length, rate);
  if ("notes" in piece) perform(piece, audio.destination);
  else sound(piece, audio.destination);
  return audio.startRendering();
}
