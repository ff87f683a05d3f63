"""Runs each `*.test.ts` below this folder as one test: esbuild bundles it, and Node runs it."""

import subprocess
import tempfile
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ESBUILD = ["npx", "--no", "--", "esbuild", "--bundle", "--platform=node", "--sourcemap=inline"]
AS_TEXT = ["--loader:.html=text", "--loader:.css=text"]
NODE = ["node", "--enable-source-maps", "--test-reporter=spec"]


def pytest_collect_file(file_path, parent):
    if file_path.name.endswith(".test.ts"):
        return ScriptFile.from_parent(parent, path=file_path)
    return None


class ScriptFile(pytest.File):
    def collect(self):
        yield ScriptTests.from_parent(self, name="node")


class ScriptTests(pytest.Item):
    def runtest(self):
        with tempfile.TemporaryDirectory() as folder:
            bundle = Path(folder, "test.cjs")
            run(*ESBUILD, *AS_TEXT, f"--outfile={bundle}", self.path)
            run(*NODE, "--import", (HERE / "setup.mjs").as_uri(), bundle)

    def reportinfo(self):
        return self.path, None, self.nodeid


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
