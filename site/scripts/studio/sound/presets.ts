import { t } from "../../page/t";
import type { Tone } from "../../player/seam";

const steps = (wave: string, seconds: number, volume: number, ...pitches: number[]): Tone => ({
  pitches,
  seconds,
  wave,
  volume,
  slide: false,
});
const slide = (...values: Parameters<typeof steps>): Tone => ({ ...steps(...values), slide: true });

/** By the name of the constant that each gets in the code. */
export const presets = (): Record<string, [label: string, tone: Tone]> => ({
  // Translators: this and the next seven are the names of sound effects. Keep them short.
  COIN_SOUND: [t("Coin"), steps("square", 0.12, 0.25, 988, 1319)],
  JUMP_SOUND: [t("Jump"), slide("square", 0.15, 0.25, 262, 659)],
  HIT_SOUND: [t("Hit"), slide("noise", 0.15, 0.5, 659, 82)],
  LASER_SOUND: [t("Laser"), slide("sawtooth", 0.15, 0.25, 1319, 220)],
  BOOM_SOUND: [t("Boom"), slide("noise", 0.8, 0.6, 523, 37)],
  BONUS_SOUND: [t("Bonus"), slide("sine", 0.3, 0.5, 330, 880, 659, 1568)],
  WIN_SOUND: [t("Victory"), steps("triangle", 0.5, 0.5, 523, 659, 784, 1047)],
  LOSE_SOUND: [t("Defeat"), steps("sawtooth", 0.8, 0.3, 392, 370, 349, 262)],
});
