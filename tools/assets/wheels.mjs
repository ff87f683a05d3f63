// Other people's Python, fetched by name and never committed.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { cached, hash } from "./cache.mjs";
import { python } from "./python.mjs";

const IN_VENV = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
// The same wheel whatever machine is building, so that the downloads are the same too.
const WHICH = ["--only-binary=:all:", "--platform=manylinux2014_x86_64", "--python-version=3.11"];
const QUIETLY = ["--quiet", "--disable-pip-version-check"];
const CONDA_CLIENT = "py-rattler==0.30.0";

/**
 * Runs some work in a temporary virtual environment. It has pip, which the system's Python may lack.
 * @param {(run: (...words: string[]) => Buffer, folder: string) => Buffer} work
 */
function inVenv(work) {
  const folder = mkdtempSync(join(tmpdir(), "wheel-"));
  try {
    python("-m", "venv", folder);
    return work((...words) => execFileSync(join(folder, IN_VENV), words), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} requirement */
const download = (requirement) =>
  inVenv((run, folder) => {
    const to = join(folder, "wheel");
    run("-m", "pip", "download", ...QUIETLY, "--no-deps", ...WHICH, "--dest", to, requirement);
    return readFileSync(join(to, readdirSync(to)[0]));
  });

/**
 * One file of a conda-forge package, for what is in no wheel.
 * @param {string} spec such as "python ==3.11.14 hd63d673_2_cpython"
 * @param {string} path
 */
export const fromConda = (spec, path) =>
  cached(`${hash(spec, path)}.conda`, async () =>
    inVenv((run) => {
      run("-m", "pip", "install", ...QUIETLY, CONDA_CLIENT);
      return run("tools/assets/from_conda.py", spec, path);
    }),
  );

/**
 * @param {string} name
 * @param {string} version
 * @param {RegExp} wanted
 * @returns {Promise<import("./files.mjs").Files>}
 */
export async function fromWheel(name, version, wanted) {
  const wheel = await cached(`${name}-${version}.whl`, async () => download(`${name}==${version}`));
  return new Map(Object.entries(unzipSync(wheel, { filter: (file) => wanted.test(file.name) })));
}
