// The words of a tune, as pygames/engine/media/tune.py reads them. tests/studio compares the two.

import type { Score } from "../../player/seam";

export const [REST, HOLD, BAR] = ["-", "~", "|"];
const NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const A4 = 4 * 12 + 9;

export interface Note {
  beat: number;
  beats: number;
  /** Semitones above C0. */
  key: number;
}

export function keyOf(word: string): number | undefined {
  const [, letter, accidental, octave] = /^([A-Ga-g])([#b]?)([0-8]?)$/.exec(word) ?? [];
  if (!letter) return undefined;
  const step = { "#": 1, b: -1 }[accidental] ?? 0;
  return Number(octave || 4) * 12 + NAMES.indexOf(letter.toUpperCase()) + step;
}

/** The lowest and the highest key have only these names. */
const ENDS: Record<number, string> = { [-1]: "Cb0", 108: "B#8" };

export const nameOf = (key: number) => ENDS[key] ?? NAMES[key % 12] + Math.floor(key / 12);

export const isBlackKey = (key: number) => NAMES[(key + 12) % 12].length > 1;

export const hertzOf = (key: number) => Math.round(44000 * 2 ** ((key - A4) / 12)) / 100;

export const isWord = (word: string) => word === REST || word === HOLD || keyOf(word) !== undefined;

/** A word that is not a note, which the engine refuses, is silent here. */
export function notesOf(words: string[]): Note[] {
  const notes: Note[] = [];
  let sounding: Note | undefined;
  words.forEach((word, beat) => {
    const key = keyOf(word);
    if (word !== HOLD) sounding = key === undefined ? undefined : { beat, beats: 0, key };
    if (sounding && !sounding.beats++) notes.push(sounding);
  });
  return notes;
}

export function scoreOf(voices: string[][], bpm: number, wave: string): Score {
  const seconds = 60 / bpm;
  return {
    notes: voices
      .flatMap(notesOf)
      .map(({ beat, beats, key }) => [beat * seconds, beats * seconds, hertzOf(key)]),
    seconds: Math.max(0, ...voices.map((words) => words.length)) * seconds,
    wave,
  };
}

/** The words with another at one beat. Rests fill any gap, and replace holds that now hold nothing. */
export function withWord(words: string[], beat: number, word: string): string[] {
  const changed = Array.from({ length: Math.max(words.length, beat + 1) }, (_, at) =>
    at === beat ? word : (words[at] ?? REST),
  );
  if (word === REST) for (let at = beat + 1; changed[at] === HOLD; at++) changed[at] = REST;
  return changed;
}

/** The words with the note before this beat held up to it. None if there is no such note. */
export function heldUntil(words: string[], beat: number): string[] | undefined {
  const note = notesOf(words).findLast((each) => each.beat < beat);
  if (!note) return undefined;
  const from = note.beat + note.beats;
  return withWord(words, beat, HOLD).map((word, at) =>
    at >= from && at < beat && word === REST ? HOLD : word,
  );
}
