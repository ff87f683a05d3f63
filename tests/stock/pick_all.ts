// Picks every item for every kind of program, each kind into a folder below the given one.
// A folder's picks.json has the code that the picker gave for each item.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { KINDS } from "../../site/scripts/loader/format";
import { nameInCode, placeOf } from "../../site/scripts/playground/usage";
import type { Index } from "../../site/scripts/stock/item";
import { type Add, pickPicture, pickSound } from "../../site/scripts/stock/recipes";

const read = (name: string) => new Uint8Array(readFileSync(`pygames/publish/assets/stock/${name}`));
const index: Index = JSON.parse(Buffer.from(read("index.json")).toString());

async function pickAll(out: string) {
  for (const kind of KINDS) {
    const start = { kind, main: "main.py", directory: "", modules: [] };
    const add: Add = async (name, content) => {
      const path = placeOf(name, content.length, start);
      mkdirSync(dirname(`${out}/${kind}/${path}`), { recursive: true });
      writeFileSync(`${out}/${kind}/${path}`, content, { flag: "wx" }); // no two may share a name
      return nameInCode(path, start);
    };
    const picks: Record<string, Record<string, string[]>> = { pictures: {}, sounds: {} };
    for (const item of index.pictures) {
      const use = await pickPicture(kind, item, read(`images/${item.name}.png`), add);
      picks.pictures[item.name] = use.lines;
    }
    for (const item of index.sounds) {
      const use = await pickSound(kind, item, read(`sounds/${item.name}.wav`), add);
      picks.sounds[item.name] = use.lines;
    }
    writeFileSync(`${out}/${kind}/picks.json`, JSON.stringify(picks));
  }
}

void pickAll(process.argv[2]);
