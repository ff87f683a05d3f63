// Stock PyScript and Pyodide, and the wheel that brings the kit to them.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";
import { readFolder } from "./files.mjs";
import { safeOnIos } from "./glue.mjs";
import { kitFiles } from "./runtime.mjs";

// Always 0: pasted pages name this wheel, so its address must outlive a release.
const VERSION = 0;
const NAME = `pygames_kit-${VERSION}`;

export const WHEEL = `pyscript/${NAME}-py3-none-any.whl`;

/** @param {Uint8Array} player */
function wheel(player) {
  const files = kitFiles();
  const info = `${NAME}.dist-info`;
  const add = (/** @type {string} */ name, /** @type {string[]} */ ...lines) =>
    files.set(`${info}/${name}`, Buffer.from(`${lines.join("\n")}\n`));
  // Only this copy of the kit is imported by a script that has no file.
  const start = "pygames/__init__.py";
  files.set(start, Buffer.from(`${files.get(start)}\n__import__("pygames.browser.pyscript")\n`));
  files.set("pygames/browser/player.js", player);
  files.set(`${info}/licenses/LICENSE`, readFileSync("LICENSE"));
  add("METADATA", "Metadata-Version: 2.1", "Name: pygames-kit", `Version: ${VERSION}`);
  add("WHEEL", "Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any");
  const records = [...files].map(([name, bytes]) => {
    const digest = createHash("sha256").update(bytes).digest("base64url");
    return `${name},sha256=${digest},${bytes.length}`;
  });
  add("RECORD", ...records, `${info}/RECORD,,`);
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0) });
}

/**
 * @param {Uint8Array} player
 * @param {Uint8Array} scriptErrors
 */
export function pyscript(player, scriptErrors) {
  const pyodide = /^(pyodide\.(mjs|asm\.\w+)|pyodide-lock\.json|python_stdlib\.zip)$/;
  const stock = readFolder("node_modules/pyodide", "pyscript/pyodide/", pyodide);
  for (const [path, bytes] of stock) stock.set(path, safeOnIos(basename(path), bytes));
  return new Map([
    ...readFolder("node_modules/@pyscript/core/dist", "pyscript/", /\.(js|css)$/),
    ...stock,
    ["pyscript/lookout.js", scriptErrors],
    [WHEEL, wheel(player)],
  ]);
}
