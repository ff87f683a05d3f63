"""The one entry for a checkout. Each command does all of its own set-up.

python build.py            write the site to _site/
python build.py serve      build the site and serve it
python build.py test       lint, check types and run the tests; further arguments go to pytest
python build.py browsers   run the main journeys in Firefox and WebKitGTK
python build.py bench      measure start-up and frames beside the peers; --help lists the parts
python build.py lint       only lint and check types
python build.py assets     only bundle the runtime and the scripts
python build.py setup      only install everything
python build.py upgrade V  move to Pyodide version V, and test it; see docs/pyodide.md
"""

# This file must parse on any Python 3, to be able to say that it needs a newer one.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
ASSETS = ROOT / "pygames/publish/assets"
NEEDS_PYTHON, NEEDS_NODE = (3, 11), 20
# The headless shell first: it has no window to draw, so it opens a page several times faster.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def call(*command: object) -> None:
    words = [str(word) for word in command]
    words[0] = shutil.which(words[0]) or words[0]  # finds npm.cmd on Windows
    code = subprocess.run(words, cwd=ROOT, check=False).returncode
    if code:
        sys.exit(f"Failed: {' '.join(words)}")


def fingerprint(*inputs: str) -> str:
    digest = hashlib.sha256()
    for name in inputs:
        for path in sorted(ROOT.glob(name)):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def when_changed(stamp: Path, inputs: tuple[str, ...], *command: object) -> None:
    """Run a command, unless it has already succeeded with the same input files."""
    now = fingerprint(*inputs)
    if not stamp.is_file() or stamp.read_text() != now:
        call(*command)
        stamp.write_text(now)


def check_tools() -> None:
    if sys.version_info[:2] < NEEDS_PYTHON:
        sys.exit(f"pygames needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        sys.exit(f"Building pygames needs Node {NEEDS_NODE} or newer, with npm. None is on PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < NEEDS_NODE:
        sys.exit(f"Building pygames needs Node {NEEDS_NODE} or newer. This is {version}.")


def install_python(extras: str) -> None:
    if not PYTHON.exists():
        try:
            call(sys.executable, "-m", "venv", VENV)
        except SystemExit:
            shutil.rmtree(VENV, ignore_errors=True)
            raise
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    when_changed(VENV / f".stamp{extras}", ("pyproject.toml",), *install, "-e", f".{extras}")


def install_scripts() -> None:
    install = ("npm", "ci", "--no-audit", "--no-fund", "--include=dev")
    when_changed(ROOT / "node_modules/.stamp", ("package-lock.json",), *install)
    call(sys.executable, "-m", "tools.seam")


def build_assets() -> None:
    install_scripts()
    inputs = ("package-lock.json", "pyproject.toml", "site/**/*", "tools/assets/**/*", "docs/*.md")
    kit = ("pygames/*.py", "pygames/engine/**/*", "pygames/browser/**/*", "pygames/kinds/**/*")
    when_changed(
        ASSETS / ".stamp",
        (
            *inputs,
            *kit,
            "pygames/project/*",
            "pygames/debugger/**/*",
            "pygames/analyser/*",
            "pygames/studio/*",
            "licenses/*",
            "stock/**/*",
            "pygames/games/*/*.py",
            "pygames/recipes/*/*/*.py",
            "examples/**/*",
        ),
        "node",
        "tools/assets/build.mjs",
    )


def install_from_apt(*packages: str) -> bool:
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    call("apt-get", "update", "-qq")
    call("apt-get", "install", "-y", "-qq", *packages, "fonts-noto-color-emoji")
    return True


def find_chromium() -> str | None:
    """None leaves it to Playwright, which has one of its own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


def install_chromium() -> None:
    if not find_chromium() and not install_from_apt("chromium-headless-shell"):
        call(PYTHON, "-m", "playwright", "install", "chromium")


def install_from_conda(name: str) -> bool:
    """For a program that is in neither PyPI nor npm. False if it can't be had."""
    folder = VENV / name
    if shutil.which("micromamba") and not shutil.which(name) and not folder.exists():
        call("micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", name)
    return bool(shutil.which(name)) or folder.exists()


def install_other_browsers() -> None:
    packages = {
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "Xvfb": "xvfb",
    }
    missing = [package for name, package in packages.items() if not shutil.which(name)]
    if missing and not install_from_apt(*missing):
        sys.exit(f"These tests need Debian's packages: sudo apt-get install {' '.join(missing)}")
    if not install_from_conda("geckodriver"):
        sys.exit("These tests need geckodriver on PATH, or micromamba to install it with.")


def lint() -> None:
    call(PYTHON, "-m", "ruff", "check")
    call(PYTHON, "-m", "ruff", "format", "--check", "--quiet")
    call(PYTHON, "-m", "mypy")
    for game in sorted(ROOT.glob("pygames/games/*/main.py")):
        os.environ["MYPYPATH"] = str(game.parent)  # where it finds its own modules
        call(PYTHON, "-m", "mypy", *game.parent.glob("*.py"))
    call(PYTHON.with_name("lint-imports"), "--no-cache")
    call("npm", "run", "--silent", "lint")


def main(command: str = "site", *rest: str) -> None:
    if command == "upgrade":
        sys.exit(subprocess.call([sys.executable, "-m", "tools.upgrade", *rest], cwd=ROOT))
    if command not in ("site", "serve", "test", "browsers", "bench", "lint", "assets", "setup"):
        sys.exit(__doc__)
    check_tools()
    build_assets()
    if command == "assets":
        return
    install_python("" if command in ("site", "serve") else "[dev]")
    if command in ("site", "serve"):
        call(PYTHON, "-m", "pygames.publish", "site", "--out", "_site")
    if command == "serve":
        call(PYTHON, "-m", "pygames.publish", "serve", "_site", *rest)
    if command in ("lint", "test"):
        lint()
    if command in ("setup", "test", "bench"):
        install_chromium()
    if command in ("setup", "test"):
        install_from_conda("actionlint")
    if command == "browsers":
        install_other_browsers()
        call(PYTHON, "-m", "pytest", "tests/other_browsers", *rest)
    if command == "bench":
        lock, stamp = "benchmarks/package-lock.json", ROOT / "benchmarks/node_modules/.stamp"
        when_changed(stamp, (lock,), "npm", "ci", "--no-audit", "--prefix", "benchmarks")
        call(PYTHON, "-m", "benchmarks", *rest)
    if command == "test":
        call(PYTHON, "-m", "pytest", *(rest or ("-n", "3", "--dist", "worksteal")))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
