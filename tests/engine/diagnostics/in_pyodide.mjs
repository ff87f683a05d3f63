// Calls `report_of` in the Python that browsers run. Its input is a JSON list of projects.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { transformSync } from "esbuild";
import { loadPyodide } from "pyodide";

const [turtle = ""] = process.argv.slice(2);
const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1" },
  stdout: console.error,
});
pyodide.mountNodeFS("/repository", process.cwd());
// Pyodide has no turtle.py, which the kind looks for beside random.py.
pyodide.FS.writeFile("/tmp/turtle.py", readFileSync(turtle));
const switching = readFileSync("site/scripts/kinds/common/switching.ts", "utf8");
const script = encodeURIComponent(transformSync(switching, { loader: "ts" }).code);
const exported = await import(`data:text/javascript,${script}`);
pyodide.registerJsModule("pygames_script_switching", { ...exported });
pyodide.globals.set("calls", await text(process.stdin));
const reports = pyodide.runPython(`
import json, random, sys
sys.path.append("/repository")
random.__file__ = "/tmp/random.py"
from tests.engine.diagnostics.mistakes import report_of
json.dumps([report_of(files) for files in json.loads(calls)])
`);
// The scheduler's port would keep Node running.
process.stdout.write(reports, () => process.exit());
