// Lets a script import a .wat file, as the bytes of the module that it describes.

import { readFileSync } from "node:fs";
import { cached, hash } from "./cache.mjs";

const LARGEST = 4096; // bytes: before version 115, Chrome compiles no more than this at once

/** @param {string} text */
async function assemble(text) {
  const { default: binaryen } = await import("binaryen"); // it is slow to load
  const module = binaryen.parseText(text);
  module.setFeatures(binaryen.Features.SIMD128);
  if (!module.validate()) throw new Error("The WebAssembly text is not valid.");
  // No call may stay inside a loop.
  const usual = binaryen.getAlwaysInlineMaxSize();
  binaryen.setAlwaysInlineMaxSize(LARGEST);
  module.optimize();
  binaryen.setAlwaysInlineMaxSize(usual);
  const bytes = module.emitBinary();
  if (bytes.length > LARGEST) throw new Error(`The module is over ${LARGEST} bytes.`);
  return bytes;
}

/** @type {import("esbuild").Plugin} */
export const kernels = {
  name: "WebAssembly text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.wat$/ }, async ({ path }) => {
      const text = readFileSync(path, "utf8");
      const tools = [new URL(import.meta.url), "node_modules/binaryen/package.json"];
      const key = hash(text, ...tools.map((file) => readFileSync(file)));
      return { contents: await cached(`${key}.wasm`, () => assemble(text)), loader: "binary" };
    });
  },
};
