"""The notices and the wheel's metadata cover what is really redistributed."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.licenses import canonicalize_license_expression

from pygames.publish.resources import asset

ROOT = Path(__file__).parents[1]
# A name in the notices, and bytes of Pyodide's WebAssembly that show the library and its version.
LIBRARIES = {
    "expat 2.7.3": b"expat_2.7.3\0",
    "mpdecimal (libmpdec) 2.5.1": b"2.5.1\0",
    "Zstandard (zstd) 1.5.7": b"1.5.7\0",
    "zlib 1.3.1": b"deflate 1.3.1 ",
    "bzip2 1.0.6": b"1.0.6, 6-Sept-2010",
    "liblzma 5.2.2": b"5.2.2\0",
    "SQLite 3.39.0": b"3.39.0\0",
    "Unicode Character Database 16.0.0": b"16.0.0\0",
    "Emscripten 5.0.3": b"5.0.3\0",
    "HACL*": b"HACL*",
    "mimalloc": b"mimalloc",
    "libffi": b"ffi_prep_cif",
    "hiwire": b"hiwire_new",
    "libc++abi": b"libcxxabi",
}


@pytest.fixture(scope="module")
def notices():
    return asset("NOTICES.txt").decode()


def test_each_library_in_the_webassembly_has_its_notice(notices):
    """A new Pyodide fails this, until the files in licenses/ are brought up to date."""
    wasm = asset("pyscript/pyodide/pyodide.asm.wasm")
    assert [name for name, mark in LIBRARIES.items() if mark not in wasm] == []
    assert [name for name in LIBRARIES if name not in notices] == []


def test_the_wheel_declares_the_licence_of_every_package_in_the_notices(notices):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    expression = canonicalize_license_expression(project["license"])
    declared = {name.removesuffix("-only").lower() for name in expression.split(" AND ")}
    packages = re.findall(r"^={80}\n\n(.+?) [\d.]+ \((.+?)\)", notices, re.MULTILINE)
    assert {"pyodide", "polyscript", "pygame-ce", "Pygame Zero"} <= dict(packages).keys()
    undeclared = [each for each in packages if not declared & {*each[1].lower().split(" or ")}]
    assert undeclared == []
