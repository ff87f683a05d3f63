// Copies into each arcade game the stock files that its code names, as "images/coin.png".

import { readdirSync, rmSync } from "node:fs";
import { readFolder, writeFolder } from "../files.mjs";

const NAMED = /(?<=")(images\/\w+\.png|sounds\/\w+\.wav)(?=")/g;

/**
 * Also removes the stock files that a game no longer names.
 * @param {string} arcade a folder of games
 * @param {import("../files.mjs").Files} stock
 */
export function supply(arcade, stock) {
  for (const entry of readdirSync(arcade, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const game = `${arcade}/${entry.name}`;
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
