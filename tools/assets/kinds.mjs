// One download for each kind of program but the kit's. Each file in kinds/ is the recipe for one.

import { readdirSync } from "node:fs";
import { brotli } from "./cache.mjs";
import { pack } from "./files.mjs";
import pygame from "./kinds/pygame.mjs";
import text from "./kinds/text.mjs";
import { moduleNames, precompile, pycFiles } from "./runtime.mjs";
import { kindScript } from "./scripts.mjs";

/**
 * Files are named by their paths in Python's library.
 * @typedef {object} Recipe
 * @property {import("./files.mjs").Files} compiled Python that is sent as .pyc
 * @property {import("./files.mjs").Files} [plain] files that are sent as they are
 * @property {Record<string, string>} [scripts] entries, by the names that Python asks for
 * @property {string[]} [preload] the standard modules that it imports
 * @property {string[]} [offers] modules that it makes as it runs
 * @property {string[]} [notices] the licences of what is not ours
 */

/**
 * @param {Recipe[]} recipes
 * @param {Set<string>} delivered the files that Python has already
 */
export async function download(recipes, delivered) {
  const sources = new Map(recipes.flatMap(({ compiled }) => [...compiled]));
  const preload = recipes.flatMap((recipe) => recipe.preload ?? []);
  const compiled = await precompile(sources, preload);
  const added = Object.entries(compiled.kit).filter(([name]) => !delivered.has(name));
  const plain = recipes.flatMap((recipe) => [...(recipe.plain ?? [])]);
  const files = new Map([...pycFiles(Object.fromEntries(added)), ...plain]);
  for (const [name, entry] of recipes.flatMap(({ scripts }) => Object.entries(scripts ?? {}))) {
    files.set(`${name}.mjs`, await kindScript(entry));
  }
  const names = moduleNames([...added, ...plain].map(([name]) => name));
  const modules = [...names, ...recipes.flatMap(({ offers }) => offers ?? [])];
  return { bytes: await brotli(pack(files)), modules: modules.sort() };
}

/**
 * Many pygame games are written round `asyncio.run`, for pygbag. A built one gets this download in
 * place of pygame's, and so need not wait for the whole library.
 * @param {Set<string>} delivered
 */
export async function pygameWithAsyncio(delivered) {
  const loop = { compiled: new Map(), preload: ["asyncio.runners", "pyodide.webloop"] };
  return download([await text(), await pygame(), loop], delivered);
}

/** @param {Set<string>} delivered */
export async function kinds(delivered) {
  const base = await text();
  const made = readdirSync("tools/assets/kinds").map(async (file) => {
    const name = file.replace(/\.mjs$/, "");
    /** @type {Recipe} */
    const recipe = await (await import(`./kinds/${file}`)).default();
    const recipes = name === "text" ? [base] : [base, recipe];
    return { name, notices: recipe.notices ?? [], ...(await download(recipes, delivered)) };
  });
  return Promise.all(made);
}
