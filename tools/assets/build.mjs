// Writes pygames/publish/assets/. Run it from the checkout's root, as `python build.py assets` does.

import { existsSync, rmSync } from "node:fs";
import { analyser } from "./analyser.mjs";
import { hash } from "./cache.mjs";
import { EMOJI_PACKAGE } from "./emoji.mjs";
import { readFolder, writeFolder } from "./files.mjs";
import { wheel as pgzero } from "./kinds/pgzero.mjs";
import { download, kinds, pygameWithAsyncio } from "./kinds.mjs";
import { notices } from "./notices.mjs";
import { pickers } from "./pickers.mjs";
import { pyscript, WHEEL } from "./pyscript.mjs";
import { reader } from "./reader.mjs";
import { runtime } from "./runtime.mjs";
import { bundled, entries, player, scriptErrors } from "./scripts.mjs";
import { supply } from "./stock/supply.mjs";
import { stock } from "./stock.mjs";

const OUT = "pygames/publish/assets";

console.log("Bundling the runtime and the scripts. The first time takes about a minute.");
const stockFiles = await stock();
const picking = pickers(stockFiles);
const [{ parts, modules, delivered }, playerScript, bundles] = await Promise.all([
  runtime(),
  player(),
  entries(picking.constants),
]);
const packs = await kinds(delivered);
const asynchronous = await pygameWithAsyncio(delivered);
const readerRecipe = await reader();
const analyserRecipe = await analyser();
const debuggerRecipe = { compiled: readFolder("pygames/debugger", "pygames/debugger/", /\.py$/) };
const files = new Map([
  ...readFolder("site", "site/", /^(?!(scripts|styles|entries)\/)/),
  ...readFolder(
    "docs",
    "docs/",
    /^(api|class-book|course|debugger|editor|examples|playground|programs|projects|publishing|replays|sets|studio|teaching|testing)(\.md|-\w+\.webp)$/,
  ),
  ...readFolder("examples/programs", "programs/"),
  ...pyscript(playerScript, await scriptErrors()),
  ...picking.files,
  ["player.js", playerScript],
  [
    "NOTICES.txt",
    notices(
      [...bundled, EMOJI_PACKAGE],
      [...packs, readerRecipe, analyserRecipe].flatMap((each) => each.notices ?? []),
    ),
  ],
]);
for (const { path, bytes } of bundles) files.set(path, bytes);
for (const [name, bytes] of stockFiles) files.set(`stock/${name}`, bytes);
for (const [name, bytes] of pgzero) files.set(`desktop/${name}`, bytes);

/** @param {[string, Uint8Array]} part */
function remote([name, bytes]) {
  const url = `runtime/${name}.${hash(bytes)}.bin`;
  files.set(url, bytes);
  return [name, { url, size: bytes.length }];
}

const manifest = {
  runtime: Object.fromEntries(Object.entries(parts).map(remote)),
  reader: remote(["reader", (await download([readerRecipe], delivered)).bytes])[1],
  debugger: remote(["debugger", (await download([debuggerRecipe], delivered)).bytes])[1],
  analyser: remote(["analyser", (await download([analyserRecipe], delivered)).bytes])[1],
  kinds: Object.fromEntries(packs.map(({ name, bytes }) => remote([name, bytes]))),
  "pygame-asyncio": remote(["pygame-asyncio", asynchronous.bytes])[1],
  bundles: Object.fromEntries(bundles.map(({ name, path }) => [name, path])),
  modules: {
    ...modules,
    kinds: {
      ...Object.fromEntries(packs.map((kind) => [kind.name, kind.modules])),
      "pygame-asyncio": asynchronous.modules,
    },
  },
  wheel: WHEEL,
};
files.set("manifest.json", Buffer.from(JSON.stringify(manifest, null, 1)));
rmSync(OUT, { recursive: true, force: true });
writeFolder(OUT, files);
for (const folder of ["pygames/games", "pygames/recipes"].filter(existsSync))
  supply(folder, stockFiles);
