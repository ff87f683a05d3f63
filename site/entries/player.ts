// player.js. It may be pasted into any page, so it looks at the browser before it relies on it.

import { isTooOld, sayTooOld } from "../scripts/loader/notice";

if (isTooOld()) sayTooOld();
else require("../scripts/player/index"); // An `import` would run first, wherever it stood.
