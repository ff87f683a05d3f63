import css from "../scripts/emoji/emoji.css";
import { emojiTool } from "../scripts/emoji/tool";
import { register } from "../scripts/studio/tool";

register("emoji", emojiTool, css);
