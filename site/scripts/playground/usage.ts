// How a program uses a file, for the hints beside the editor.

import type { Workbench } from "../editor/workbench";
import { isFont, isSound, pictureType } from "../files/pictures";
import { howToStart, type Start } from "../project/reader";
import { MAIN } from "../work/files";

type Use = "picture" | "sound" | "music" | "font";

/** A sound that is longer than about ten seconds is likely to be music. */
const LARGEST_SOUND = { compressed: 150_000, wav: 1_500_000 }; // bytes

const CODE: Record<string, Partial<Record<Use, string>>> = {
  kit: {
    picture: "Sprite(NAME)",
    sound: "game.play(NAME)",
    music: "game.music(NAME)",
    font: 'Text("Hello", font=NAME)',
  },
  pgzero: {
    picture: "Actor(NAME)",
    sound: "sounds.load(NAME).play()",
    music: "music.play(NAME)",
    font: 'screen.draw.text("Hello", (0, 0), fontname=NAME)',
  },
  pygame: {
    picture: "pygame.image.load(NAME)",
    sound: "pygame.mixer.Sound(NAME)",
    music: "pygame.mixer.music.load(NAME)",
    font: "pygame.font.Font(NAME, 24)",
  },
  turtle: { picture: "turtle.register_shape(NAME)" },
};
const ZERO_FOLDERS = { picture: "images/", sound: "sounds/", music: "music/", font: "fonts/" };
/** The endings that Pygame Zero tries. Any other must be part of the name. */
const ZERO_TRIES =
  /^(images\/.*\.(png|gif|jpe?g|bmp)|sounds\/.*\.(wav|og[ga])|music\/.*\.(mp3|og[ga])|fonts\/.*\.ttf)$/;

function useOf(name: string, size: number): Use | undefined {
  if (pictureType(name)) return "picture";
  if (isFont(name)) return "font";
  if (!isSound(name)) return undefined;
  if (/^(sounds|music)\//.test(name)) return name.startsWith("music") ? "music" : "sound";
  return size > LARGEST_SOUND[/\.wav$/i.test(name) ? "wav" : "compressed"] ? "music" : "sound";
}

/** The folder that the code's names for files start from. */
const baseOf = ({ kind, main, directory }: Start) =>
  kind === "pgzero" ? main.replace(/[^/]*$/, "") : directory;

/** Where a new file goes. Pygame Zero looks only in its own folders, for names in small letters. */
export function placeOf(name: string, size: number, start: Start): string {
  const use = useOf(name, size);
  if (name.endsWith(".py")) return start.main.replace(/[^/]*$/, () => name);
  if (!use || start.kind !== "pgzero") return start.directory + name;
  return baseOf(start) + ZERO_FOLDERS[use] + name.toLowerCase().replace(/[\s-]+/g, "_");
}

/** What the code calls a file. */
export function nameInCode(name: string, start: Start): string {
  const base = baseOf(start);
  const path = name.startsWith(base)
    ? name.slice(base.length)
    : base.replace(/[^/]+/g, "..") + name;
  const inFolder = /^(?:images|sounds|music|fonts)\/(.*)$/.exec(path)?.[1];
  if (!inFolder || start.kind !== "pgzero") return path;
  return ZERO_TRIES.test(path) ? inFolder.replace(/\.\w+$/, "") : inFolder;
}

/** A line of code that uses a file. */
export function usage(name: string, size: number, start: Start): string {
  if (name.endsWith(".py")) return `import ${name.replace(/^.*\/|\.py$/g, "")}`;
  const [use, word] = [useOf(name, size), nameInCode(name, start)];
  const code = (use && CODE[start.kind]?.[use]) ?? "open(NAME)";
  return code.replace("NAME", () => JSON.stringify(word));
}

/** If Python can't be had, a file is still added, as a kit game's. */
export async function startOf({ runner, files }: Workbench): Promise<Start> {
  const unknown: Start = { main: MAIN, directory: "", kind: "kit", modules: [], early: false };
  return howToStart(runner, files).catch(() => unknown);
}
