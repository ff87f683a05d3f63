// Makes the stock's PNG and WAV files, and their index, from the text files in stock/.

import { existsSync } from "node:fs";
import { buildSync } from "esbuild";
import { cached, hash } from "./cache.mjs";
import { pack, readFolder, unpack } from "./files.mjs";
import { picture } from "./stock/pictures.mjs";
import { readEntries } from "./stock/source.mjs";
import { sound } from "./stock/synth.mjs";

/** The pixel editor's writer, which notes in a file how many frames it has. */
const [{ contents: writer }] = buildSync({
  entryPoints: ["site/scripts/pixels/png.ts"],
  bundle: true,
  format: "esm",
  minify: true,
  write: false,
}).outputFiles;

async function make() {
  /** @type {typeof import("../../site/scripts/pixels/png")} */
  const { writePng } = await import(
    `data:text/javascript;base64,${Buffer.from(writer).toString("base64")}`
  );
  /** @type {import("./files.mjs").Files} */
  const files = new Map();
  /** @type {(name: string, bytes: Uint8Array) => void} */
  const add = (name, bytes) => {
    if (files.has(name)) throw new Error(`Two entries in stock/ make ${name}.`);
    files.set(name, bytes);
  };
  const categories = readEntries("stock/categories.txt", () => ({}));
  /** @type {import("../../site/scripts/stock/item").Index} */
  const index = { categories, pictures: [], sounds: [] };
  const paths = categories.map(({ name }) => `stock/pictures/${name}.txt`);
  for (const path of readFolder("stock/pictures", "stock/pictures/", /\.txt$/).keys()) {
    if (!paths.includes(path)) throw new Error(`${path} is not in stock/categories.txt.`);
  }
  for (const path of paths.filter(existsSync)) {
    for (const { pixels, ...item } of readEntries(path, picture)) {
      const { name, frames, rows } = item;
      const size = { width: item.width * frames, height: item.height * rows };
      add(`images/${name}.png`, writePng({ ...size, pixels, frames, rows, profile: [] }));
      index.pictures.push(item);
    }
  }
  for (const name of ["sounds", "tunes"]) {
    const entries = readEntries(`stock/${name}.txt`, (...parts) =>
      sound(...parts, name === "tunes"),
    );
    for (const { bytes, ...item } of entries) {
      add(`sounds/${item.name}.wav`, bytes);
      index.sounds.push(item);
    }
  }
  return pack(files.set("index.json", Buffer.from(JSON.stringify(index))));
}

/** The files by their paths in the assets' `stock/` folder. */
export async function stock() {
  const sources = [readFolder("stock", "", /\.txt$/), readFolder("tools/assets", "", /^stock/)];
  return unpack(await cached(`${hash(writer, ...sources.map(pack))}.stock`, make));
}
