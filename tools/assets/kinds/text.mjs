// Every other kind's download holds all of this too.

import { readFolder } from "../files.mjs";

/** @returns {Promise<import("../kinds.mjs").Recipe>} */
export default async () => ({
  compiled: readFolder("pygames/kinds", "pygames/kinds/", /^(common|text)\/[\w/]+\.py$/),
  scripts: { text: "site/scripts/kinds/common/index.ts" },
  preload: ["asyncio.runners", "pyodide.webloop", "getpass", "string", "datetime", "textwrap"],
  offers: ["winsound", "playsound"],
});
