// What a student needs to know about a picture's frames and its code.

import type { Kind } from "../loader/format";
import { t } from "../page/t";
import { isScenery, type Picture } from "./item";

export function aboutFrames({ frames, rows, fps, last, joins }: Picture): string {
  if (joins)
    return t("For a frame's number, add the sides that join: up 1, right 2, down 4, left 8.");
  if (rows > 1) return t("The rows walk right, down, left and up.");
  if (last) return t("Frame 0 stands, 1 to 4 run, and 5 jumps.");
  if (frames === 1) return "";
  return fps
    ? t("An animation, with frames 0 to {last}.", { last: frames - 1 })
    : t("Choose one of its frames, from 0 to {last}.", { last: frames - 1 });
}

export function adviceFor(item: Picture, kind: Kind): string {
  switch (kind) {
    case "kit":
      return item.category === "backgrounds"
        ? t("This goes in your Game class, or in Game(…).")
        : t("Add the sprite to your game with add(…).");
    case "pygame":
      return item.fps
        ? t("The last line goes in your game loop. Draw the image with blit.")
        : t("Draw the image with blit.");
    case "pgzero":
      return isScenery(item)
        ? t("This goes in draw().")
        : t("In draw(), call {code}.", { code: `${item.name}_actor.draw()` });
    case "text":
      return t("This is a text program, so the picture is made of coloured text.");
    case "turtle":
      return "";
  }
}
