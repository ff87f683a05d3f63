// Makes the emoji picker's list in each language, from emojibase-data.

import { existsSync, readdirSync, readFileSync } from "node:fs";

export const EMOJI_PACKAGE = "emojibase-data";
/** Emoji 12 is from 2019. A device whose fonts are older than an emoji shows an empty box. */
const NEWEST = 12;
/** Components are not pictures by themselves, and Windows draws a country's flag as two letters. */
const COMPONENTS = "component";
const COUNTRY = /[\p{Regional_Indicator}\u{e007f}]/u;
/** These repeat a person or a family in each gender. */
const VARIANT = /\u200d[♀♂👦👧👨👩]/u;

/** @typedef {{emoji: string, hexcode: string, label: string, tags?: string[], group?: number, order: number, version: number}} Emoji */

/** @param {string} path */
const read = (path) => JSON.parse(readFileSync(`node_modules/${EMOJI_PACKAGE}/${path}`, "utf8"));

/**
 * @param {string} language
 * @param {Map<string, string>} english names, which many students know too
 * @returns {import("../../site/scripts/emoji/tool").EmojiList}
 */
function listIn(language, english) {
  /** @type {Emoji[]} */
  const all = read(`${language}/data.json`);
  const usable = all
    .filter(
      ({ emoji, version }) => version <= NEWEST && !COUNTRY.test(emoji) && !VARIANT.test(emoji),
    )
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  /** @type {{key: string, message: string, order: number}[]} */
  const groups = read(`${language}/messages.json`).groups;
  return groups
    .filter(({ key }) => key !== COMPONENTS)
    .map(({ message, order }) => [
      message[0].toUpperCase() + message.slice(1),
      usable
        .filter(({ group }) => group === order)
        .map(({ emoji, hexcode, label, tags = [] }) => {
          const keywords = tags.filter((tag) => !label.split(" ").includes(tag)).join(" ");
          return language === "en"
            ? [emoji, label, keywords]
            : [emoji, label, keywords, english.get(hexcode)];
        }),
    ]);
}

/** The JSON for each of the site's languages that the package has. */
export function emojiLists() {
  /** @type {Emoji[]} */
  const all = read("en/data.json");
  const english = new Map(all.map(({ hexcode, label }) => [hexcode, label]));
  return new Map(
    [...new Set(["en", ...readdirSync("site/text")])]
      .filter((language) => existsSync(`node_modules/${EMOJI_PACKAGE}/${language}/data.json`))
      .map((language) => [language, Buffer.from(JSON.stringify(listIn(language, english)))]),
  );
}
