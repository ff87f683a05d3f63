// Reads the entries of a text file in stock/. Its README.md has the format.

import { readFileSync } from "node:fs";
import { basename } from "node:path";

const LANGUAGES = ["en", "es", "pt", "ru"];

/**
 * Reads words such as `fps=8` and `once`, which stands for `once=1`.
 * @param {string[]} words
 * @param {string[]} known
 * @returns {Record<string, number>}
 */
export function settingsIn(words, known) {
  return Object.fromEntries(
    words.map((word) => {
      const [key, value = "1"] = word.split("=");
      if (!known.includes(key)) throw new Error(`“${key}” is not one of ${known.join(", ")}.`);
      if (!Number.isFinite(Number.parseFloat(value))) throw new Error(`${key} needs a number.`);
      return [key, Number(value)];
    }),
  );
}

/**
 * An error in an entry is reported with the file and the entry's heading.
 * @template Made
 * @param {string} path
 * @param {(settings: string[], lines: string[]) => Made} make
 */
export function readEntries(path, make) {
  const category = basename(path, ".txt");
  const text = readFileSync(path, "utf8").replaceAll("\r", "").trim();
  return text.split(/\n{2,}/).map((entry) => {
    const [heading, titles = "", ...lines] = entry.split("\n").map((line) => line.trim());
    try {
      const [first, ...settings] = heading.split(/ +/);
      const name = /^\[([a-z][a-z_]*)\]$/.exec(first)?.[1];
      if (!name) throw new Error("An entry starts with a name such as [red_car].");
      const lists = titles.split(" | ").map((list) => list.split(", "));
      if (lists.length !== LANGUAGES.length) {
        throw new Error(`The second line needs words for ${LANGUAGES.join(" | ")}.`);
      }
      const words = Object.fromEntries(LANGUAGES.map((code, index) => [code, lists[index]]));
      return { name, category, words, ...make(settings, lines) };
    } catch (error) {
      throw new Error(`${path}, ${heading}: ${/** @type {Error} */ (error).message}`);
    }
  });
}
