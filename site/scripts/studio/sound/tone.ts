// Reads and changes a `Sound(…)`.

import type { Tone } from "../../player/seam";
import type { Call } from "../code/call";
import type { Literal } from "../code/literals";
import {
  DEFAULT_PITCH,
  type Setting,
  SOUND_DEFAULTS,
  settingFrom,
  settingOf,
  withSetting,
} from "./settings";

export function pitchesOf({ positional }: Call): Setting<number>[] {
  const pitches = positional.map((each) => settingFrom(each, DEFAULT_PITCH));
  return pitches.length ? pitches : [{ value: DEFAULT_PITCH }];
}

export function toneOf(call: Call): Tone {
  const settings = Object.entries(SOUND_DEFAULTS).map(([name, usual]) => [
    name,
    settingOf<Literal>(call, name, usual).value,
  ]);
  return { pitches: pitchesOf(call).map(({ value }) => value), ...Object.fromEntries(settings) };
}

/** One past the last adds a pitch. */
export function withPitch(call: Call, index: number, pitch: number): Call {
  const given = call.positional[index];
  if (given) return given.value === pitch ? call : call.replace(given, `${pitch}`);
  const isImplied = index > call.positional.length;
  return (isImplied ? call.addPositional(`${DEFAULT_PITCH}`) : call).addPositional(`${pitch}`);
}

/** All that is not locked. The pitches make sense only together, so one locks them all. */
export function withTone(call: Call, tone: Tone): Call {
  let changed = call;
  if (!pitchesOf(call).some(({ lockedBy }) => lockedBy)) {
    changed = tone.pitches.reduce((each, pitch, index) => withPitch(each, index, pitch), call);
    while (changed.positional.length > tone.pitches.length) {
      changed = changed.remove(changed.positional[tone.pitches.length]);
    }
  }
  for (const [name, usual] of Object.entries(SOUND_DEFAULTS)) {
    changed = withSetting<Literal>(changed, name, usual, tone[name as keyof typeof SOUND_DEFAULTS]);
  }
  return changed;
}
