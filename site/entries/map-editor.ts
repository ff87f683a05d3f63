import { MapEditor } from "../scripts/studio/map/map-editor";
import css from "../scripts/studio/map/map-editor.css";
import { register } from "../scripts/studio/tool";

register("map", (parent, studio) => new MapEditor(parent, studio), css);
