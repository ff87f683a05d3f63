// Every other kind's download holds all of this too.

import { readFolder } from "../files.mjs";

/** @returns {Promise<import("../kinds.mjs").Recipe>} */
export default async () => ({
  compiled: readFolder("pygames/kinds", "pygames/kinds/", /^(common|text)\/[\w/]+\.py$/),
  scripts: {
    text: "site/scripts/kinds/common/index.ts",
    switching: "site/scripts/kinds/common/switching.ts",
  },
  // Pyodide imports threading when it gives a call a stack of its own.
  preload: ["threading", "getpass", "string", "datetime", "textwrap"],
  offers: ["winsound", "playsound"],
});
