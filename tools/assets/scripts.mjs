// Bundles the scripts and the style sheets.

import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { hash } from "./cache.mjs";
import { translations } from "./catalogues.mjs";
import { readFolder } from "./files.mjs";
import { patchPyodide } from "./glue.mjs";
import { kernels } from "./kernels.mjs";

const TARGET = ["chrome112", "firefox115", "safari16.4"];

/** The npm packages that have gone into a bundle, for the notices. @type {Set<string>} */
export const bundled = new Set();

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    target: TARGET,
    ...options,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = input.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
    if (name) bundled.add(name);
  }
  return outputFiles[0].contents;
}

/** @param {string} entry */
const styleSheet = (entry) => bundle(entry, { loader: { ".svg": "dataurl" } });

/** A style sheet that a script imports arrives as text. @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles as text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await styleSheet(path),
      loader: "text",
    }));
  },
};

const commonConstants = () => ({
  PLAYER_TEXT: JSON.stringify(translations("player")),
  "import.meta.url": '""',
});

/**
 * A classic script, since a module needs CORS and won't load from a disk.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function script(entry, options = {}) {
  return bundle(entry, {
    format: "iife",
    loader: { ".html": "text" },
    plugins: [stylesAsText],
    define: commonConstants(),
    ...options,
  });
}

/** A later bundle of an editor's takes CodeMirror's core from the page. @param {string} entry */
async function besideAnEditor(entry) {
  const options = { format: /** @type {const} */ ("esm"), write: false, metafile: true };
  const { metafile } = await build({ entryPoints: ["site/scripts/editor/shared.ts"], ...options });
  const [{ exports }] = Object.values(metafile?.outputs ?? {});
  const contents = `export const { ${exports} } = pygamesCodeMirror;`;
  /** @type {import("esbuild").Plugin} */
  const shared = {
    name: "shared CodeMirror",
    setup(plugin) {
      const filter = /^@codemirror\/(language|state|view)$/;
      plugin.onResolve({ filter }, () => ({ path: "core", namespace: "shared" }));
      plugin.onLoad({ filter: /./, namespace: "shared" }, () => ({ contents }));
    },
  };
  return script(entry, { plugins: [stylesAsText, shared] });
}

/** In older syntax than it needs, so that a browser which is too old can run the part that says so. */
export function player() {
  // Otherwise esbuild overlooks a \p{…} inside square brackets.
  const supported = { "regexp-sticky-and-unicode-flags": false };
  return script("site/entries/player.ts", { target: "es2016", supported });
}

/**
 * A module in the download of a kind of program. It gets only the translations that it uses.
 * @param {string} entry
 */
export function kindScript(entry) {
  const source = [...readFolder(dirname(entry)).values()].join();
  const define = { PLAYER_TEXT: playerTextIn(source) };
  return script(entry, { format: "esm", define, plugins: [stylesAsText, kernels] });
}

/** @param {string} source */
function playerTextIn(source) {
  const text = Object.entries(translations("player")).map(([language, sentences]) => [
    language,
    Object.fromEntries(Object.entries(sentences).filter(([each]) => source.includes(`"${each}"`))),
  ]);
  return JSON.stringify(Object.fromEntries(text));
}

/** Every page holds a copy of it, so it gets only the translations that it uses. */
export function scriptErrors() {
  const source = ["script-errors", "notice"]
    .map((name) => readFileSync(`site/scripts/loader/${name}.ts`, "utf8"))
    .join();
  const define = { PLAYER_TEXT: playerTextIn(source) };
  return script("site/entries/script-errors.ts", { target: "es5", define });
}

/** Pyodide's script with our way of starting it, as one module. */
export function bootModule() {
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  return bundle("site/scripts/loader/boot.ts", {
    format: "esm",
    external: ["node:*", "ws"],
    define: {
      PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })),
      // On a page with RequireJS, as in Moodle, Pyodide would hand its parts to that instead.
      define: "undefined",
    },
    plugins: [patchPyodide],
    logLevel: "error",
  });
}

/**
 * Each entry as its name, its path with a content hash, and its bytes. The player is not among
 * them: other people's pages link to it, so its name has no hash.
 * @param {Record<string, Record<string, string>>} constants by entry, the JSON of each
 */
export function entries(constants) {
  const names = readdirSync("site/entries").filter((name) => name !== "player.ts");
  return Promise.all(
    names.sort().map(async (file) => {
      const isStyle = file.endsWith(".css");
      const special = { "script-errors.ts": scriptErrors, "assist.ts": besideAnEditor }[file];
      const withConstants = (/** @type {string} */ entry) =>
        script(entry, { define: { ...commonConstants(), ...constants[file] } });
      const make = special ?? (isStyle ? styleSheet : withConstants);
      const bytes = await make(`site/entries/${file}`);
      const [stem, suffix] = [file.replace(/\.\w+$/, ""), isStyle ? "css" : "js"];
      return { name: `${stem}.${suffix}`, path: `bundles/${stem}.${hash(bytes)}.${suffix}`, bytes };
    }),
  );
}
