// What the stock's picker and the emoji picker have built in, and the files that they fetch later.

import { gzipSync } from "fflate";
import { hash } from "./cache.mjs";
import { emojiLists } from "./emoji.mjs";

/** @param {import("./files.mjs").Files} stock */
export function pickers(stock) {
  /** @type {import("./files.mjs").Files} */
  const files = new Map();
  /** @type {(stem: string, ending: string, bytes: Uint8Array) => import("../../site/scripts/loader/format").Remote} */
  const remote = (stem, ending, bytes) => {
    const url = `bundles/${stem}.${hash(bytes)}.${ending}`;
    files.set(url, bytes);
    return { url, size: bytes.length };
  };
  const read = (/** @type {string} */ name) => Buffer.from(stock.get(name) ?? []);
  /** @type {import("../../site/scripts/stock/item").Index} */
  const index = JSON.parse(`${read("index.json")}`);
  /** @type {import("../../site/scripts/stock/item").Catalogue} */
  const catalogue = {
    categories: index.categories,
    pictures: index.pictures.map((item) => ({
      ...item,
      png: read(`images/${item.name}.png`).toString("base64"),
    })),
    sounds: index.sounds.map((item) => ({
      ...item,
      // Hosts don't compress WAV files.
      gzipped: remote(
        `stock/${item.name}`,
        "bin",
        gzipSync(read(`sounds/${item.name}.wav`), { mtime: 0 }),
      ),
    })),
  };
  // A name with "-es." in it is kept offline only for that language.
  const lists = [...emojiLists()].map(([code, json]) => [
    code,
    remote(`emoji-${code}`, "json", json),
  ]);
  const constants = {
    "stock.ts": { STOCK: JSON.stringify(catalogue) },
    "emoji.ts": { EMOJI_LISTS: JSON.stringify(Object.fromEntries(lists)) },
  };
  return { files, constants };
}
