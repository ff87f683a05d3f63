// Prints the devices of our pygame as one module.

import { build } from "esbuild";
import { kernels } from "../../../../tools/assets/kernels.mjs";

await build({
  entryPoints: ["site/scripts/kinds/pygame/devices.ts"],
  bundle: true,
  format: "esm",
  target: "chrome112",
  plugins: [kernels],
  logLevel: "error",
});
