"""Tells the programs that use pygame for their sound alone."""

import re
from pathlib import Path

COMMENTS = r"""("[^"\n]*"|'[^'\n]*')|#.*"""
IMPORTS = r"(?m)^\s*(?:from|import)\s.*"
IMPORTS_TURTLE = r"(?m)^\s*(from|import) .*\bturtle\b"


def own_source(main: Path) -> str:
    """Returns the source of a script and the modules that it imports, without comments."""
    others = sorted(set(main.parent.rglob("*.py")) - {main})
    files, sources = [main], []
    for file in files:
        sources.append(re.sub(COMMENTS, r"\1", file.read_bytes().decode("utf-8-sig", "replace")))
        words = set(re.findall(r"\w+", " ".join(re.findall(IMPORTS, sources[-1]))))
        for other in others:
            name = other.parent.name if other.stem == "__init__" else other.stem
            if name in words and other not in files:
                files.append(other)
    return "\n".join(sources)


def opens_a_window(main: Path) -> bool:
    return "set_mode" in own_source(main)


def draws_with_turtle(main: Path) -> bool:
    return bool(re.search(IMPORTS_TURTLE, own_source(main))) and not opens_a_window(main)
