"""Moves the project to another Pyodide, and tests it. docs/pyodide.md has the recipe."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import build

ROOT = build.ROOT
EXACT = re.compile(r"\d+\.\d+\.\d+(-[a-z]+\.\d+)?")
# The files that state each fact of Pyodide's. A test fails when one is missing here.
PLACES = {
    "python": ("pygames/publish/packages/index.py", "licenses/python-libraries.txt"),
    "series": (
        "site/scripts/loader/files.ts",
        "pygames/publish/check/modules.py",
        "tests/publish/check/test_check.py",
        "tests/kinds/test_wheels.py",
        "docs/publishing.md",
    ),
    "platform": (
        "pygames/publish/read/imports.py",
        "tests/kinds/test_wheels.py",
        "docs/publishing.md",
    ),
}
CHANGED = {"package.json", "package-lock.json", "tools/assets/split/profile.txt"}.union(
    *PLACES.values()
)
# These need no assets, so they come first, and name what has changed in Pyodide or in CPython.
PINS = ("tests/adapter", "tests/debugger/test_checkpoints.py")
PLAYER = ("tests/browser/player", "tests/test_licences.py")


def check_published(version: str) -> None:
    if not EXACT.fullmatch(version):
        sys.exit(f"“{version}” is not an exact version. Give three numbers, such as 314.0.8.")
    command = [shutil.which("npm") or "npm", "view", "pyodide", "versions", "--json"]
    answer = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if answer.returncode:
        sys.exit(f"npm could not list Pyodide's versions:\n{answer.stderr}")
    published = json.loads(answer.stdout)
    if version not in published:
        newest = [each for each in published if "-" not in each][-3:]
        sys.exit(f"There is no Pyodide {version}. The newest are {', '.join(newest)}.")


def facts() -> dict[str, str]:
    """What the installed Pyodide says of itself, by the keys of PLACES."""
    info = json.loads((ROOT / "node_modules/pyodide/pyodide-lock.json").read_bytes())["info"]
    return {
        "python": info["python"],
        "series": info["python"].rpartition(".")[0],
        "platform": f"pyemscripten_{info['abi_version']}_wasm32",
    }


def restate(root: Path, old: dict[str, str], new: dict[str, str]) -> None:
    for fact, names in PLACES.items():
        whole = re.compile(rf"(?<![\d.]){re.escape(old[fact])}(?!\.?\d)".encode())
        for name in names:
            text, count = whole.subn(new[fact].encode(), (root / name).read_bytes())
            if not count:
                sys.exit(f"{name} does not have {old[fact]}. Correct PLACES in tools/upgrade.py.")
            (root / name).write_bytes(text)


def step(title: str) -> None:
    print(f"\n== {title}", flush=True)


def upgrade(version: str) -> None:
    step(f"Installing Pyodide {version}")
    old = facts()
    quietly = ("--package-lock-only", "--no-audit", "--no-fund")
    build.call("npm", "install", *quietly, f"pyodide@{version}")
    build.install_scripts()
    restate(ROOT, old, facts())

    step("Testing what we use of its internals")
    build.call(build.PYTHON, "-m", "pytest", "-q", *PINS)

    step("Making the profile")
    os.environ["PYGAMES_WITHOUT_CPYTHON"] = "1"
    build.call("node", "tools/assets/build.mjs")  # with no stamp, so the next build replaces it
    del os.environ["PYGAMES_WITHOUT_CPYTHON"]
    build.call(build.PYTHON, "-m", "tools.profile")

    step("Building the assets")
    build.build_assets()

    step("Testing the player")
    build.call(build.PYTHON, "-m", "pytest", "-q", *PLAYER)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py upgrade", description=__doc__)
    parser.add_argument("version", help="an exact version of Pyodide")
    parser.add_argument("--keep", action="store_true", help="keep the changes if a step fails")
    options = parser.parse_args()
    build.check_tools()
    check_published(options.version)
    build.install_scripts()
    build.install_python("[dev]")
    build.install_chromium()
    before = {name: (ROOT / name).read_bytes() for name in CHANGED}
    try:
        upgrade(options.version)
    except BaseException:  # Ctrl+C too
        if not options.keep:
            step("Putting everything back. To work on the failure, run this again with --keep")
            for name, content in before.items():
                (ROOT / name).write_bytes(content)
            build.build_assets()
        raise
    changed = sorted(name for name in CHANGED if (ROOT / name).read_bytes() != before[name])
    step(f"Pyodide {options.version} has passed. Changed: {', '.join(changed) or 'nothing'}")


if __name__ == "__main__":
    main()
