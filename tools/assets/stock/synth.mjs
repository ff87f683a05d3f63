// Turns lines of notes into a WAV file.

import { settingsIn } from "./source.mjs";

const RATE = 16000; // samples a second
const OVERSAMPLING = 4; // without it, a high square wave gains false low notes
const FADE = 0.004; // s, at each end of a note, against clicks
const WOBBLE = 14; // Hz
/** Sounds are levelled by the RMS of their loudest part, so that none startles. */
const LOUDNESS = { rms: 0.22, peak: 0.9, seconds: 0.1 };

/** A level for each phase, in cycles. @type {Record<string, (phase: number) => number>} */
const WAVES = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => 4 * Math.abs((phase % 1) - 0.5) - 1,
  square: (phase) => (phase % 1 < 0.5 ? 0.6 : -0.6),
  pulse: (phase) => (phase % 1 < 0.25 ? 0.9 : -0.3),
  saw: (phase) => 1.6 * (phase % 1) - 0.8,
  // A hash of the cycle's number, so that every build makes the same file.
  noise: (phase) => {
    const mixed = Math.imul(Math.floor(phase) + 1, 0x9e3779b1);
    return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 31;
  },
};

/** @param {string} note */
function hertz(note) {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`“${note}” is not a note.`);
  const semitone = "C D EF G A B".indexOf(letter) + ({ "#": 1, b: -1 }[accidental] ?? 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/** @param {string} line */
function readVoice(line) {
  const [instrument, notes = ""] = line.split(": ");
  const [wave, ...words] = instrument.split(" ");
  if (!WAVES[wave]) throw new Error(`“${wave}” is not one of ${Object.keys(WAVES).join(", ")}.`);
  const steps = notes.split(/[ |]+/);
  return { wave, steps, settings: settingsIn(words, ["volume", "decay", "bend", "wobble"]) };
}

/**
 * @param {ReturnType<typeof readVoice>} voice
 * @param {number} pitch
 * @param {Float64Array} part the samples that the note lasts for
 */
function addNote({ wave, settings }, pitch, part) {
  const { volume = 1, decay = 0, bend = 0, wobble = 0 } = settings;
  const shape = WAVES[wave];
  let phase = 0;
  for (let at = 0; at < part.length; at++) {
    const time = at / RATE;
    const now = pitch * 2 ** (bend * time) * (1 + wobble * WAVES.sine(WOBBLE * time));
    let sum = 0;
    for (let count = 0; count < OVERSAMPLING; count++) {
      phase += now / RATE / OVERSAMPLING;
      sum += shape(phase);
    }
    const fade = Math.min(1, Math.min(at, part.length - 1 - at) / RATE / FADE);
    part[at] += (sum / OVERSAMPLING) * volume * fade * Math.exp(-decay * time);
  }
}

/** @param {Float64Array} samples */
function gainFor(samples) {
  const length = RATE * LOUDNESS.seconds;
  let [energy, most, peak] = [0, 0, 0];
  samples.forEach((sample, at) => {
    energy += sample ** 2 - (at < length ? 0 : samples[at - length] ** 2);
    most = Math.max(most, energy);
    peak = Math.max(peak, Math.abs(sample));
  });
  return Math.min(LOUDNESS.rms / Math.sqrt(most / length), LOUDNESS.peak / peak);
}

/** Mono, with 8 bits a sample. @param {Float64Array} samples */
function wav(samples) {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const numbers = { 4: 36 + samples.length, 16: 16, 24: RATE, 28: RATE, 40: samples.length };
  for (const [at, value] of Object.entries(numbers)) header.writeUInt32LE(value, Number(at));
  header.set([1, 0, 1, 0], 20); // PCM, one channel
  header.set([1, 0, 8, 0], 32); // bytes and bits in a sample
  const gain = 127 * gainFor(samples);
  return Buffer.concat([header, Uint8Array.from(samples, (each) => Math.round(128 + gain * each))]);
}

/**
 * @param {string[]} words
 * @param {string[]} lines
 * @param {boolean} repeats whether a shorter voice, such as a drum, starts again
 */
export function sound(words, lines, repeats) {
  const { step } = settingsIn(words, ["step"]);
  if (!(step > 0) || !lines.length) throw new Error("A sound needs a step and a voice.");
  const voices = lines.map(readVoice);
  const count = Math.max(...voices.map(({ steps }) => steps.length));
  const length = 2 * Math.round((step * RATE) / 2); // a WAV file's data has an even length
  const samples = new Float64Array(count * length);
  for (const voice of voices) {
    const { steps } = voice;
    if (repeats && count % steps.length)
      throw new Error(`${steps.length} steps don't divide ${count}.`);
    for (let start = 0; start < (repeats ? count : steps.length); start++) {
      const at = start % steps.length;
      if (steps[at] === "-" || steps[at] === "~") continue;
      let held = 1;
      while (steps[at + held] === "~") held++;
      addNote(voice, hertz(steps[at]), samples.subarray(start * length, (start + held) * length));
    }
  }
  return { seconds: samples.length / RATE, bytes: wav(samples) };
}
