import io
import json
import zipfile

import pytest

from pygames.project.errors import Refusal
from pygames.publish.check import check_project
from pygames.publish.check.modules import check_imports
from pygames.publish.export.game_json import game_files
from pygames.publish.read.project import make_project
from tests.support.projects import COUNTER, build, pygames, read_tree, write_tree

ONLY_IN_NEWER_PYTHONS = """\
type Point = tuple[int, int]
def first[T](items: list[T]) -> T: ...
print(f"{names["a"]}", t"{1}")
try:
    import statistics
except ValueError, KeyError:
    pass
"""


def project(source, others=None):
    return make_project("game", {"main.py": source.encode(), **(others or {})})


def wheel(*names):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in names:
            archive.writestr(name, "")
    return content.getvalue()


def needs_library(game):
    return json.loads(game_files(game)["game.json"])["library"]


def test_python_3_14_is_accepted_and_understood_on_any_python():
    check_project(game := project(ONLY_IN_NEWER_PYTHONS))
    assert needs_library(game)


def test_source_is_decoded_as_python_decodes_it():
    declared = "# coding: cp1251\nname = 'Кот'\n".encode("cp1251")
    check_project(project("pass", {"declared.py": declared}))
    with pytest.raises(Refusal, match=r"ansi\.py, line 2: this is not UTF-8"):
        check_project(project("", {"ansi.py": declared.replace(b"coding", b"")}))


@pytest.mark.parametrize(
    "fault",
    [
        "def f(:  # noqa",
        "print 'hi'",
        "x = “hi”",
        "print('never closed'\n\nb = 2",
        "return 1",
        "break",
        "await x",
        "  x = 1",
        "nonlocal x",
        "def f(a, a): pass",
        "f(a=1, a=2)",
        "lazy import json",
        "from __future__ import braces",
    ],
)
def test_a_syntax_error_is_named_by_file_and_line(fault):
    files = {"parts/ship.py": f"a = 1\r\n{fault}\r\n".encode(), "ruff.toml": b"exclude = ['*']"}
    with pytest.raises(Refusal, match=r"parts/ship\.py, line 2: syntax error"):
        check_project(project("", files))


@pytest.mark.parametrize(
    ("source", "others", "message"),
    [
        ("\r\n", {}, "main.py is empty"),
        ("pass", {"main.html": "<p>é</p>".encode("cp1252")}, "main.html, line 1: .* not UTF-8"),
        ("pass", {"a.py": "pass".encode("utf-16")}, "a.py, line 1: .* not UTF-8"),
        ("import\xa0math", {}, r"import\\xa0math"),
    ],
)
def test_a_file_that_was_saved_or_pasted_badly_is_named(source, others, message):
    with pytest.raises(Refusal, match=message):
        check_project(project(source, others))


def test_a_failed_build_leaves_the_last_good_one(tmp_path):
    game = write_tree(tmp_path / "game", {"main.py": COUNTER})
    before = read_tree(build(game, tmp_path / "out"))
    write_tree(game, {"main.py": "\n\nif x\n"})
    result = pygames("build", game, "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "main.py, line 3" in result.stderr
    assert read_tree(tmp_path / "out") == before


@pytest.mark.parametrize(
    ("module", "others", "why"),
    [
        ("tkinter", {}, "needs a desktop"),
        ("pygame.locals", {}, "needs a desktop"),
        ("imghdr", {}, "3.14 does not have|not a standard module"),
        ("numpy", {}, "not in the game's folder"),
        ("randon", {}, "Did you mean random"),
        ("Helper", {"helper.py": b""}, "Did you mean helper"),
        ("fast", {"fast.cp311-win_amd64.pyd": b""}, "compiled for a desktop"),
        (
            "fast",
            {"fast-1-cp311-cp311-win_amd64.whl": wheel("fast/a.py")},
            "whl holds code compiled",
        ),
    ],
)
def test_an_import_that_cannot_work_says_why(module, others, why):
    with pytest.raises(Refusal, match=rf"ship\.py, line 2: can't import .*({why})"):
        check_imports(
            project(f"import ship\n{COUNTER}", {"ship.py": f"\nimport {module}".encode()} | others)
        )


@pytest.mark.parametrize(
    ("source", "others", "library"),
    [
        (COUNTER + "import math, random, js", {}, False),
        ("", {"test_main.py": b"import pytest, decimal"}, False),
        ("try:\n  import numpy\nexcept ImportError:\n  pass", {}, False),
        ("def later():\n  import tool", {"tool.py": b"import tkinter"}, False),
        ("import sys\nsys.path.append('lib')\nimport a", {"lib/a.py": b""}, False),
        ("import csv", {"csv.py": b""}, False),
        ("import statistics", {}, True),
        (
            "from parts import a",
            {"parts/a.py": b"from . import b", "parts/b.py": b"import csv"},
            True,
        ),
        ("from xml.etree import ElementTree", {}, True),
        ("import tiny", {"tiny-1-py3-none-any.whl": wheel("tiny.py")}, True),
    ],
)
def test_the_rest_of_the_library_is_fetched_only_where_needed(source, others, library):
    check_imports(game := project(source, others))
    assert needs_library(game) is library
