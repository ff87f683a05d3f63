import css from "../scripts/stock/stock.css";
import { stockTool } from "../scripts/stock/tool";
import { register } from "../scripts/studio/tool";

register("stock", stockTool, css);
