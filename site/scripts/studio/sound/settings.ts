// The arguments of a Sound or a Tune, as the controls see them. tests/studio compares the waves and
// the defaults with the engine's.

import type { Argument, Call } from "../code/call";
import { codeFor, type Literal } from "../code/literals";

export const WAVES = ["square", "sine", "triangle", "sawtooth", "noise"] as const;
export const SOUND_DEFAULTS = { seconds: 0.1, wave: "square", volume: 0.5, slide: false };
export const DEFAULT_PITCH = 440; // Hz
export const TUNE_DEFAULTS = { bpm: 120, wave: "triangle" };

export interface Setting<T extends Literal> {
  /** While it is locked, this is the default. */
  value: T;
  /** The code that gives it, where that is not a value which a control can set. */
  lockedBy?: string;
}

function isValid(name: string, value: Literal | undefined, usual: Literal): boolean {
  if (typeof value !== typeof usual) return false;
  if (name === "wave") return WAVES.some((wave) => wave === value);
  return value !== 0 || name === "volume";
}

export function settingFrom<T extends Literal>(given: Argument, usual: T): Setting<T> {
  return isValid(given.name ?? "", given.value, usual)
    ? { value: given.value as T }
    : { value: usual, lockedBy: given.code };
}

export function settingOf<T extends Literal>(call: Call, name: string, usual: T): Setting<T> {
  const given = call.keyword(name) ?? call.keyword("**");
  return given ? settingFrom(given, usual) : { value: usual };
}

/** A locked setting stays as it is, and a default is left out. */
export function withSetting<T extends Literal>(call: Call, name: string, usual: T, value: T): Call {
  const { value: old, lockedBy } = settingOf(call, name, usual);
  if (lockedBy || value === old) return call;
  const given = call.keyword(name);
  if (given && value === usual) return call.remove(given);
  return call.setKeyword(name, codeFor(value, /'/.test(given?.code ?? "") ? "'" : '"'));
}
