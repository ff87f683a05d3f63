"""Fetches one wheel for the browser's Python, with pip, and keeps it for the next build."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename
from platformdirs import user_cache_path

from pygames.project.errors import Refusal
from pygames.publish.read.imports import PLATFORM

PYTHON = "3.14.2"
UNREACHABLE = re.compile(r"Retrying \(|Could not fetch URL|Connection\w*Error|timed out|HTTP error")


class NoWheel(Refusal):
    """The index answered, and has nothing that fits."""


def fetch_wheel(name: str, versions: SpecifierSet) -> Path:
    """`name` is canonical. As with `pip install`, a version that is at hand will do."""
    folder = user_cache_path("pygames") / PLATFORM / name
    try:
        kept = {parse_wheel_filename(path.name)[1]: path for path in folder.glob("*.whl")}
        if fitting := [version for version in kept if versions.contains(version)]:
            return kept[max(fitting)]
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            wheel = _download(name, versions, Path(scratch))
            return wheel.replace(folder / wheel.name)
    except OSError as error:
        raise Refusal(f"{name} can't be kept in {folder}: {error.strerror}.") from error


def _download(name: str, versions: SpecifierSet, into: Path) -> Path:
    """Only a wheel, since pip runs a source package's code to read it.

    Its dependencies are left to us: pip would choose them for this computer, not for a browser.
    """
    print(f"Fetching {name} for the browser…", flush=True)
    pip = subprocess.run(
        [
            *(sys.executable, "-P", "-m", "pip", "download", "--quiet", "--no-input"),
            *("--disable-pip-version-check", "--retries=1", "--only-binary=:all:", "--no-deps"),
            *(f"--platform={PLATFORM}", f"--python-version={PYTHON}", "--implementation=cp"),
            *("--dest=.", f"{name}{versions}"),
        ],
        cwd=into,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if not pip.returncode and (wheel := next(into.glob("*.whl"), None)):
        return wheel
    if UNREACHABLE.search(pip.stderr):
        raise Refusal(f"pip could not reach the package index for {name}. Check the connection.")
    if "No matching distribution" not in pip.stderr:
        last = "".join(pip.stderr.strip().splitlines()[-1:])
        raise Refusal(f"pip could not fetch {name}: {last}")
    raise NoWheel(
        f"The package index has no wheel of {name}{versions} for a browser: one that is pure "
        f"Python, or built for {PLATFORM}. Check its spelling, or do without it."
    )
