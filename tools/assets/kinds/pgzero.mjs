// The real Pygame Zero, as unchanged source, on our pygame.

import { readFolder } from "../files.mjs";
import { fromWheel } from "../wheels.mjs";
import { PYGAME } from "./pygame.mjs";

const VERSION = "1.2.1";
const NOTICE = `Pygame Zero ${VERSION} (LGPL-3.0)

Its download holds the package pgzero as unchanged source. A folder called pgzero beside a game's
script is used in its place. Source: https://github.com/lordmauve/pgzero`;

/** Its source. A test with no browser uses it too, since its own wheel would bring NumPy and pygame. */
export const wheel = await fromWheel("pgzero", VERSION, /^pgzero\/(\w+\.py|data\/icon\.png)$/);

/** @returns {Promise<import("../kinds.mjs").Recipe>} */
export default async () => {
  const [licence] = (await fromWheel("pgzero", VERSION, /COPYING$/)).values();
  const ours = readFolder("pygames/kinds/pgzero", "pygames/kinds/pgzero/", /\.py$/);
  return {
    compiled: new Map([...PYGAME.compiled, ...ours]),
    plain: new Map([...PYGAME.plain, ...wheel]),
    scripts: PYGAME.scripts,
    preload: [...PYGAME.preload, "optparse", "pkgutil", "heapq", "weakref"],
    offers: ["pgzrun"],
    notices: [...PYGAME.notices, `${NOTICE}\n\n${Buffer.from(licence)}`],
  };
};
