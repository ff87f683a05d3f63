// The download of pygames/project/, which only pages with an editor or a class fetch.

import { readFolder } from "./files.mjs";
import { fromWheel } from "./wheels.mjs";

const PATHSPEC = "1.1.1";
// Only what turns a line of a .gitignore into a regular expression.
const WANTED = /^pathspec\/(pattern|_typing|patterns\/gitignore\/(base|spec))\.py$/;
const NOTICE = `pathspec ${PATHSPEC} (MPL-2.0)

The editor's download holds four of its files as unchanged source.
Source: https://github.com/cpburnz/python-pathspec`;

/** @returns {Promise<import("./kinds.mjs").Recipe>} */
export async function reader() {
  const ours = (/** @type {RegExp} */ names) =>
    readFolder("pygames/project", "pygames/project/", names);
  const [licence] = (await fromWheel("pathspec", PATHSPEC, /LICENSE$/)).values();
  return {
    compiled: ours(/^(?!archive|requirements).*\.py$/),
    plain: new Map([...ours(/\.json$/), ...(await fromWheel("pathspec", PATHSPEC, WANTED))]),
    preload: ["symtable"],
    notices: [`${NOTICE}\n\n${Buffer.from(licence)}`],
  };
}
