"""Refuses a game that imports what a browser lacks."""

import difflib
import re
import sys

from packaging.utils import canonicalize_name

from pygames.engine.diagnostics.hints import DESKTOP_ONLY
from pygames.project.errors import Refusal
from pygames.publish.read.imports import known_modules, wheel_modules
from pygames.publish.read.project import Publication
from pygames.publish.resources import Files


def check_imports(project: Publication) -> list[str]:
    """An import that may never run is left to the player, which explains it if it does."""
    files, unfetched = project.files, project.unfetched
    wheels, known = wheel_modules(files), known_modules(project)
    for found in project.code.outside():
        if found.certain and (top := found.top) not in known:
            why = _why_missing(top, wheels.get(top) or _compiled(files, top), known)
            if own := unfetched.get(canonicalize_name(top)):
                why = f"\n{own}"
            elif top not in sys.stdlib_module_names:
                why = "\n".join([why, *unfetched.values()])
            message = f"{found.place}: can't import {top} in a browser. {why}"
            raise Refusal(message.replace(" \n", "\n"))
    return [f"Warning: {why}" for why in unfetched.values()]


def _compiled(files: Files, module: str) -> str | None:
    pattern = re.compile(rf"(.*/)?{module}\.(.*\.)?(so|pyd)")
    return next(filter(pattern.fullmatch, files), None)


def _why_missing(module: str, compiled: str | None, known: set[str]) -> str:
    if compiled:
        return (
            f"{compiled} holds code compiled for a desktop. Name its package in requirements.txt."
        )
    if module in DESKTOP_ONLY:
        return "It needs a desktop's windows, terminal or processes."
    if module in sys.stdlib_module_names:
        return "The browser's Python 3.14 does not have that standard module."
    by_small_letters = {name.lower(): name for name in known}
    if near := difflib.get_close_matches(module.lower(), by_small_letters, n=1, cutoff=0.82):
        return f"Did you mean {by_small_letters[near[0]]}?"
    return (
        "It is not a standard module, and not in the game's folder. Name its package in "
        "requirements.txt, or put a pure-Python package or .whl file in that folder."
    )
