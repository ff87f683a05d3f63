// The code of a new map: its text, its looks, and the line that adds it to a game.

import { t } from "../../page/t";
import { freeWord, gameIn, setupPlace } from "../code/additions";
import { Spot } from "../spot";
import type { Studio } from "../tool";
import { blankRows, NEW_SIZE } from "./level";
import { cleanLook, type Findings } from "./looks";

const [WIDTH, HEIGHT] = NEW_SIZE;
const BOXES = { "#": "sienna", "=": "forestgreen", "~": "dodgerblue" };
const [STAR, START, WALLS] = ["⭐", "@", "#="];

export const NEW_SOURCE = `"""\n${blankRows(WIDTH, HEIGHT).join("\n")}\n"""`;

const LOOKS_CODE = `{${Object.entries(BOXES)
  .map(([character, color]) => `"${character}": Rect("${color}")`)
  .join(", ")}, "*": "${STAR}"}`;

export function newFindings(): Findings {
  const looks = new Map(
    Object.entries(BOXES).map(([character, color]) => [
      character,
      cleanLook({ shape: "box", color }),
    ]),
  ).set("*", cleanLook({ shape: "text", content: STAR }));
  return {
    themes: [{ rows: [], looks, background: "" }],
    names: new Map([[START, ""]]),
    hasFailed: false,
  };
}

export class NewMap {
  /** The call that makes it, once it is in the code of a kit game. */
  private call = "";

  constructor(private studio: Studio) {}

  /** The line that adds it to the game. */
  get line(): string {
    const { studio, call } = this;
    return call && `${gameIn(studio.script(studio.cursor.file))}.add(${call})`;
  }

  /** Puts its constants in the code, and gives the place of its text. */
  define(source: string, isKit: boolean): Spot {
    const { studio } = this;
    if (!isKit) {
      studio.define("LEVEL", source);
      return Spot.beforeCursor(studio, source);
    }
    const looks = freeWord(studio.script(studio.cursor.file), "LOOKS");
    const rest = `\n${looks} = ${LOOKS_CODE}`;
    const name = studio.define("LEVEL", source + rest, ["Rect", "TileMap"]);
    this.call = `TileMap(${name}, tile=32, looks=${looks}, walls="${WALLS}")`;
    const spot = Spot.beforeCursor(studio, source + rest);
    spot.source = source;
    return spot;
  }

  /** Where the game is set up or, if that is not plain, in a line to copy. */
  addToGame(): void {
    const { studio, line } = this;
    const { file } = studio.cursor;
    const change = line && setupPlace(studio.script(file), line);
    if (change) studio.edit(file, [change]);
    else if (line) studio.tell(t("Use it like this: {code}", { code: line }));
    studio.close();
  }
}
