// The licences of all that a site or a wheel redistributes.

import { existsSync, readFileSync } from "node:fs";
import { readFolder } from "./files.mjs";

const RULE = "=".repeat(80);
const PYSCRIPT = "node_modules/@pyscript/core";
/** These name a licence, but carry no text of it. Pyodide's is in licenses/. */
const WITHOUT_TEXT = ["pyodide", "codedent", "to-json-callback"];

/** @param {string} name */
function notice(name) {
  const folder = `node_modules/${name}`;
  const { version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = [...readFolder(folder, "", /^licen[cs]e[^/]*$/i).values()];
  const heading = `${name} ${version} (${license})`;
  if (texts.length) return [heading, ...texts].join("\n\n");
  if (!WITHOUT_TEXT.includes(name)) throw new Error(`${name} has no licence file`);
  return author ? `${heading}, by ${author}` : heading;
}

/** The packages that PyScript's source maps name. Those that npm did not install are in licenses/. */
function insidePyScript() {
  const maps = [...readFolder(`${PYSCRIPT}/dist`, "", /\.map$/).values()];
  return maps
    .flatMap((map) => JSON.parse(`${map}`).sources)
    .flatMap((path) => path.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [])
    .filter((name) => existsSync(`node_modules/${name}`));
}

/** @param {string} folder */
const textsIn = (folder) => [...readFolder(folder)].map(([name, text]) => `${name}\n\n${text}`);

/**
 * @param {Iterable<string>} packages
 * @param {string[]} others whole licences, of what npm did not bring
 */
export function notices(packages, others) {
  const sections = [
    `pygames\n\n${readFileSync("LICENSE")}`,
    ...[...new Set([...packages, "@pyscript/core", ...insidePyScript()])].sort().map(notice),
    ...textsIn(`${PYSCRIPT}/src/3rd-party-licenses`),
    ...textsIn("licenses"),
    ...new Set(others),
  ];
  return Buffer.from(sections.join(`\n${RULE}\n\n`));
}
