import { Reading } from "../scripts/classroom/reading";
import { part } from "../scripts/editor/parts";
import { Downloads } from "../scripts/sandbox/downloads";
import { wireSetsPage } from "../scripts/sets/page";
import { Portfolio } from "../scripts/work/portfolio";

const settings = JSON.parse(part(document, "settings").textContent);
const root = new URL(settings.root, location.href);
const python = new Reading(part(document, "reader"), new Downloads(settings.needs, root, () => {}));
wireSetsPage(new Portfolio(root), python, settings.ours);
