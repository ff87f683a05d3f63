// For each kind of program: the files that a pick copies, and the code that uses them.

import type { Kind } from "../loader/format";
import { BEFORE_A_LOOK } from "../picker/before-cursor";
import type { Bytes } from "../work/encoding";
import { asText, enlarged, framesOf } from "./copies";
import { isScenery, type Picture, type Sound, SPRITE_SCALE, stillFrame } from "./item";

/** Copies a file into the project. Resolves to what the code calls it. */
export type Add = (name: string, content: string | Bytes) => Promise<string>;

export interface Use {
  lines: string[];
  /** An expression that can go at the cursor, if the code before the cursor ends as `after` does. */
  value?: { after: RegExp; code: string; imports?: string[] };
}

/** Enough for Pygame Zero's 800 × 600 window. The kit would blur a background of its own size. */
const SCENERY_SCALE = 6;
const USUAL = { side: 16, fps: 8 };
const BEFORE_A_TILE = /["']: *$/;

const quoted = (text: string) => JSON.stringify(text);
const scaleOf = (item: Picture) => (isScenery(item) ? SCENERY_SCALE : SPRITE_SCALE);

/** The first frame of the animation, and the one after its last. */
const rangeOf = ({ first = 0, last, frames }: Picture) => [first, (last ?? frames - 1) + 1];

async function addFrames(item: Picture, bytes: Bytes, add: Add): Promise<string[]> {
  const frames = framesOf(item, bytes, scaleOf(item));
  const names = [];
  for (const [index, frame] of frames.entries()) {
    names.push(quoted(await add(`${item.name}${frames.length > 1 ? `_${index}` : ""}.png`, frame)));
  }
  return names;
}

function sheet(item: Picture, file: string): string {
  const { frames, rows, fps, first, last, once } = item;
  const options = [
    rows > 1 && `rows=${rows}, row=0`,
    fps ? fps !== USUAL.fps && `fps=${fps}` : `frame=${stillFrame(item)}`,
    last && `first=${first ?? 0}, last=${last}`,
    once && "loop=False",
  ];
  return `Sheet(${[file, frames, ...options].filter(Boolean).join(", ")})`;
}

const PICTURES: Record<Kind, (item: Picture, bytes: Bytes, add: Add) => Promise<Use>> = {
  async kit(item, bytes, add) {
    const { name, width, height, category } = item;
    const file = quoted(
      await add(`${name}.png`, isScenery(item) ? enlarged(bytes, SCENERY_SCALE) : bytes),
    );
    if (category === "backgrounds") {
      return {
        lines: [`background = ${file}`],
        value: { after: /\bbackground *= *$/, code: file },
      };
    }
    const [code, imports] = item.frames > 1 ? [sheet(item, file), ["Sheet"]] : [file, []];
    const isUsual = width === USUAL.side && height === USUAL.side;
    const size = isUsual ? "" : `, size=(${width * SPRITE_SCALE}, ${height * SPRITE_SCALE})`;
    const layer = category === "layers" ? ", left=0, top=0, layer=-2, parallax=0.5" : "";
    const after = new RegExp(`${BEFORE_A_LOOK.source}|${BEFORE_A_TILE.source}`);
    return {
      lines: [
        ...imports.map((each) => `from pygames import ${each}`),
        `Sprite(${code}${size}${layer})`,
      ],
      value: { after, code, imports },
    };
  },

  async pygame(item, bytes, add) {
    const { name, frames, fps } = item;
    const scale = scaleOf(item);
    const file = quoted(await add(`${name}.png`, enlarged(bytes, scale)));
    const load = `pygame.image.load(${file})`;
    if (frames === 1) {
      return {
        lines: [`${name}_image = ${load}`],
        value: { after: /\bimage\.load\($/, code: file },
      };
    }
    const [width, height] = [item.width * scale, item.height * scale];
    const [first, end] = rangeOf(item);
    const frame = fps
      ? `${first ? `${first} + ` : ""}pygame.time.get_ticks() // ${Math.round(1000 / fps)} % ${end - first}`
      : stillFrame(item);
    return {
      lines: [
        `${name}_sheet = ${load}`,
        `${name}_frames = [${name}_sheet.subsurface((${width} * i, 0, ${width}, ${height})) for i in range(${frames})]`,
        `${name}_image = ${name}_frames[${frame}]`,
      ],
    };
  },

  async pgzero(item, bytes, add) {
    const { name, fps } = item;
    const files = await addFrames(item, bytes, add);
    const still = files[stillFrame(item)];
    const value = { after: /(\b(Actor|blit)\(|\.image *= *)$/, code: still };
    if (isScenery(item)) return { lines: [`screen.blit(${still}, (0, 0))`], value };
    // A bare name such as `clock` would hide one of Pygame Zero's own.
    const actor = `${name}_actor = Actor(${still}, (100, 100))`;
    if (!fps) return { lines: [actor], value };
    const lines = [
      actor,
      `${name}_frames = [${files.slice(...rangeOf(item)).join(", ")}]`,
      "",
      `def animate_${name}():`,
      `    ${name}_frames.append(${name}_frames.pop(0))`,
      `    ${name}_actor.image = ${name}_frames[0]`,
      "",
      `clock.schedule_interval(animate_${name}, ${Number((1 / fps).toFixed(2))})`,
    ];
    return { lines, value };
  },

  async turtle(item, bytes, add) {
    const files = await addFrames(item, bytes, add);
    const still = files[stillFrame(item)];
    const lines = isScenery(item)
      ? [`turtle.bgpic(${still})`]
      : [`turtle.register_shape(${still})`, `turtle.shape(${still})`];
    return { lines: ["import turtle", ...lines] };
  },

  async text(item, bytes, add) {
    const file = quoted(await add(`${item.name}.txt`, asText(item, bytes)));
    return { lines: [`print(open(${file}).read())`] };
  },
};

export const pickPicture = (kind: Kind, item: Picture, bytes: Bytes, add: Add) =>
  PICTURES[kind](item, bytes, add);

export async function pickSound(kind: Kind, item: Sound, bytes: Bytes, add: Add): Promise<Use> {
  const word = await add(`${item.name}.wav`, bytes);
  const [code, isTune] = [quoted(word), item.category === "tunes"];
  switch (kind) {
    case "kit":
      return {
        lines: [`game.${isTune ? "music" : "play"}(${code})`],
        value: { after: /\.(play|music)\($/, code },
      };
    case "pygame":
      return {
        lines: isTune
          ? [`pygame.mixer.music.load(${code})`, "pygame.mixer.music.play(-1)"]
          : [`pygame.mixer.Sound(${code}).play()`],
        value: { after: /\b(Sound|music\.load)\($/, code },
      };
    case "pgzero":
      return { lines: [`sounds.${word}.play(${isTune ? "-1" : ""})`] };
    default:
      return {
        lines: ["from playsound import playsound", `playsound(${code})`],
        value: { after: /\bplaysound\($/, code },
      };
  }
}
