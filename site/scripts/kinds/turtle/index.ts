// The script in turtle's download.

import type { Stage } from "../../player/seam";
import { Renderer } from "./renderer";
import { SpeedControl } from "./speed";

export function openRenderer(stage: Stage): Renderer {
  return new Renderer(stage);
}

export function openSpeedControl(...values: ConstructorParameters<typeof SpeedControl>) {
  return new SpeedControl(...values);
}
