// What the debugger says about a position, and about a change.

import { t } from "../page/t";
import type { Reason, View } from "./seam";

export function aboutPosition({ moment, calls, detail, at, isGame }: View): string {
  const { file = "", line = 0, function: name = "" } = calls[0] ?? {};
  switch (moment) {
    case "line":
      return line ? t("Next is line {line} of {file}.", { file, line }) : "";
    case "return":
      return t("{name} returns {value}.", { name, value: detail });
    case "yield":
      return t("{name} yields {value}.", { name, value: detail });
    case "frame":
      return isGame ? t("This is the end of frame {number}.", { number: at }) : "";
    case "failed":
      return detail;
    case "cut":
      return t("The debugger stops here, since the program has run so many lines.");
    case "unfinished":
      return t("The recording ends here. To see more, run the program further.");
    case "ended":
      return isGame ? t("The recording ends here.") : t("The program has ended.");
  }
}

function aboutCause({ cause }: Reason, view: View): string {
  const { file = "", line = 0 } = view.calls[view.level] ?? {};
  switch (cause) {
    case "line":
      return t("Line {line} of {file} did that.", { file, line });
    case "velocity":
      return t("The kit moved it by its velocity, vx and vy.");
    case "gravity":
      return t("The kit added its gravity.");
    case "friction":
      return t("The kit slowed it by its friction.");
    case "wall":
      return t("A wall stopped it.");
    case "edge":
      return t("It met the edge of the stage.");
    case "tween":
      return t("A tween changed it.");
    case "follow":
      return t("The kit moved it along the points that it follows.");
    case "drag":
      return t("The player dragged it.");
    default:
      return t("None of your lines did that. The kit or a library did.");
  }
}

export function aboutChange(reason: Reason, view: View): string {
  const { name, before, after } = reason;
  if (reason.cause === "unknown") {
    return t("{name} last changed earlier than the debugger has kept.", { name });
  }
  const change = !before
    ? t("{name} was first set to {after}.", { name, after })
    : after
      ? t("{name} changed from {before} to {after}.", { name, before, after })
      : t("{name} was {before}, and was removed.", { name, before });
  return `${change} ${aboutCause(reason, view)}`;
}

export const astray = () =>
  t(
    "This may not be the run that you played: when it was run again, the program went another way. Looping over a set of objects can do that.",
  );
