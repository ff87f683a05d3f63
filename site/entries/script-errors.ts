// The first script of every page.

import { watchScripts } from "../scripts/loader/script-errors";

watchScripts();
