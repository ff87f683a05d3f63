import { TuneGrid } from "../scripts/studio/sound/tune-grid";
import css from "../scripts/studio/sound/tune-grid.css";
import { register } from "../scripts/studio/tool";

register("tune", (parent, studio) => new TuneGrid(parent, studio), css);
