// Prints what `main` of resuming.py returns, in the Python that the debugger runs in.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" }, stdout: console.error });
pyodide.mountNodeFS("/repository", process.cwd());
const result = pyodide.runPython(`
import json, sys
sys.path.append("/repository")
from tests.debugger.resuming import main
json.dumps(main())
`);
process.stdout.write(result);
