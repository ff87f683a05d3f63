// What to call a game's actions and their keys.

import type { Say } from "../loader/text";
import type { Action } from "./seam";

export const WAYS = ["left", "up", "down", "right"];

const SIGNS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowRight: "→",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
  ControlLeft: "Ctrl",
  ControlRight: "Ctrl",
  AltLeft: "Alt",
  AltRight: "Alt",
  Backspace: "⌫",
  NumpadEnter: "Enter",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
};

/** What is written on the key with this `KeyboardEvent.code`. */
export function keyName(code: string, t: Say): string {
  const words: Record<string, string> = {
    // Translators: the space bar.
    Space: t("Space"),
    MouseRight: t("Right click"),
    WheelUp: t("Wheel up"),
    WheelDown: t("Wheel down"),
  };
  return words[code] ?? SIGNS[code] ?? code.replace(/^(Key|Digit|Numpad)/, "");
}

/** The game's own word for an action, or else ours. A script's action is named for its key. */
export function actionName({ name, label, keys }: Action, t: Say): string {
  if (label === keys[0]) return keyName(label, t);
  const ours = new Map([
    ["left", t("Left")],
    ["right", t("Right")],
    ["up", t("Up")],
    ["down", t("Down")],
    ["fire", t("Fire")],
    ["pause", t("Pause")],
    ["right_click", t("Right click")],
    ["wheel_up", t("Wheel up")],
    ["wheel_down", t("Wheel down")],
  ]);
  return (label === name && ours.get(name)) || label.replaceAll("_", " ");
}
