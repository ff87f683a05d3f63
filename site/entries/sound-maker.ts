import { SoundMaker } from "../scripts/studio/sound/sound-maker";
import css from "../scripts/studio/sound/sound-maker.css";
import { register } from "../scripts/studio/tool";

register("sound", (parent, studio) => new SoundMaker(parent, studio), css);
