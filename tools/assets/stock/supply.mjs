// Copies into each of our games the stock files that its code names, as "images/coin.png".

import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { readFolder, writeFolder } from "../files.mjs";

const NAMED = /(?<=")(images\/\w+\.png|sounds\/\w+\.wav)(?=")/g;

/**
 * Also removes the stock files that a game no longer names.
 * @param {string} folder holds games, at any depth
 * @param {import("../files.mjs").Files} stock
 */
export function supply(folder, stock) {
  for (const main of readFolder(folder, `${folder}/`, /\/main\.py$/).keys()) {
    const game = dirname(main);
    const code = [...readFolder(game, "", /\.py$/).values()].join("\n");
    const wanted = new Map();
    for (const name of code.match(NAMED) ?? []) {
      if (!stock.has(name)) throw new Error(`${game} names ${name}, which is not in the stock.`);
      wanted.set(name, stock.get(name));
    }
    for (const name of readFolder(game, "", /^(images|sounds)\//).keys()) {
      if (stock.has(name) && !wanted.has(name)) rmSync(`${game}/${name}`);
    }
    writeFolder(game, wanted);
  }
}
