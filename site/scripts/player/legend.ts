// How to play, for a keyboard and for a touch screen. The style sheet shows the one that fits.

import type { Say } from "../loader/text";
import { actionName, keyName, WAYS } from "./actions";
import { make } from "./make";
import type { Gesture, Status } from "./seam";

function byKeys({ actions, gestures }: Status, t: Say): HTMLElement[] {
  const row = (name: string, codes: string[]) =>
    make(
      "li",
      {},
      ...codes.map((code) => make("kbd", {}, keyName(code, t))),
      !codes.some((code) => keyName(code, t) === name) && make("span", {}, name),
    );
  const bound = actions.filter(({ keys }) => keys.length);
  const ways = WAYS.flatMap((way) => bound.filter(({ name }) => name === way));
  const moves = ways.length > 1 ? ways : [];
  const others = bound.filter((action) => !moves.includes(action));
  const words: Record<Gesture, string> = {
    tap: t("Click"),
    swipe: t("Drag with the mouse"),
    drag: t("Use the mouse"),
    type: t("Type"),
  };
  // A game that hears swipes needs the button down, whatever else it reads of the mouse.
  const shown = gestures.filter((each) => each !== "drag" || !gestures.includes("swipe"));
  const firstKeys = moves.map(({ keys }) => keys[0]);
  return [
    ...(moves.length ? [row(t("Move"), firstKeys)] : []),
    ...others.map((action) => row(actionName(action, t), action.keys.slice(0, 1))),
    ...shown.map((gesture) => row(words[gesture], [])),
  ];
}

function byTouch({ actions, gestures }: Status, t: Say): HTMLElement[] {
  const words: Record<Gesture, string> = {
    tap: t("Tap"),
    swipe: t("Swipe"),
    drag: t("Touch and drag"),
    type: t("Type"),
  };
  const names = gestures.map((gesture) => words[gesture]);
  if (actions.some(({ onPad }) => onPad)) names.unshift(t("Use the buttons"));
  return names.map((name) => make("li", {}, make("span", {}, name)));
}

export function legend(status: Status, t: Say): HTMLElement[] {
  const lists = { "by-keys": byKeys(status, t), "by-touch": byTouch(status, t) };
  return Object.entries(lists)
    .filter(([, rows]) => rows.length)
    .map(([kind, rows]) =>
      make("ul", { class: `legend ${kind}`, "aria-label": t("Controls") }, ...rows),
    );
}
