"""Each test here pins one thing that Pyodide's docs don't promise. docs/pyodide.md lists them.

They need no built assets, so after an upgrade they name the cause of the player's failures.
"""

import subprocess
from pathlib import Path

import pytest

from tests.support.browser import PATIENCE
from tests.support.server import Host

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


@pytest.fixture(scope="module")
def served():
    files = {path.name: path.read_bytes() for path in ROOT.glob("node_modules/pyodide/py*")}
    files |= {
        "adapter.js": subprocess.check_output(["node", HERE / "bundle.mjs"], cwd=ROOT),
        "page.js": (HERE / "page.js").read_bytes(),
        "sitecustomize.py": (ROOT / "tools/assets/sitecustomize.py").read_bytes(),
        "index.html": '<script type="module" src="page.js"></script>',
    }
    host = Host(files)
    yield host
    host.close()


@pytest.fixture(scope="module")
def page(browser, served):
    """It has a `pyodide` that the tests share, its `imports`, and a `snapshot` of its start."""
    page = browser.new_page()
    page.goto(served.url)
    page.evaluate(
        """async (patience) => {
            const late = new Promise((_, reject) => setTimeout(reject, patience, "No start."));
            const onImports = (all) => self.imports = all;
            const loaded = await Promise.race([start({onImports}), late]);
            self.pyodide = loaded.pyodide;
            self.modules = pyodide.runPython("import sys; kept = 42; ' '.join(sys.modules)");
            try { self.snapshot = loaded.snapshot(); } catch (error) { self.snapshot = error; }
        }""",
        PATIENCE,
    )
    yield page
    page.close()


@pytest.fixture
def python(page):
    """Runs code on a stack that can be suspended, and gives its last expression."""
    return lambda code: page.evaluate("code => pyodide.runPythonAsync(code)", code)
