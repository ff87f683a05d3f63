"""Reads a game's requirements.txt. It is never given to pip, which would obey its options."""

import codecs
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pygames.project.limits import check_limits
from pygames.project.names import fold, parent_of
from pygames.project.tree import Tree

REQUIREMENTS = "requirements.txt"
INCLUDE = re.compile(r"(?:-r|--requirement)[ =]*(.+)")


@dataclass(frozen=True)
class Line:
    text: str
    place: str  # such as "requirements.txt, line 2"


def read_requirements(tree: Tree, main: str = "") -> tuple[Line, ...]:
    """The lines of the one at the root and the one beside the script, and of what they include."""
    seen: set[str] = set()
    return (*_lines(tree, REQUIREMENTS, seen), *_lines(tree, parent_of(main) + REQUIREMENTS, seen))


def _lines(tree: Tree, wanted: str, seen: set[str]) -> Iterator[Line]:
    name = _find(tree, wanted)
    if name is None or name in seen:
        return
    seen.add(name)
    check_limits({name: tree.size(name)})
    content = tree.read(name)
    # `pip freeze > requirements.txt` writes UTF-16 in Windows PowerShell.
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    rows = content.decode("utf-16" if is_wide else "utf-8-sig", "replace").splitlines()
    text = ""
    for number, row in enumerate(rows, 1):
        text += re.sub(r"(^|\s)#.*", "", row).strip()
        if text.endswith("\\"):
            text = f"{text[:-1]} "
            continue
        if included := INCLUDE.fullmatch(text):
            yield from _lines(tree, posixpath.normpath(parent_of(name) + included[1]), seen)
        elif text:
            yield Line(re.sub(r"\s+--hash[ =].*", "", text), f"{name}, line {number}")
        text = ""


def _find(tree: Tree, wanted: str) -> str | None:
    """In any capitals, and through no link that leads out."""
    name: str | None = ""
    for end in re.finditer(r"/|$", wanted):
        inside = tree.inside(name) if name is not None else []
        matches = (each for each in inside if fold(each) == fold(wanted[: end.end()]))
        name = next((each for each in matches if tree.target(each)), None)
    return name
