"""Marks one hand-in for a page, in a Python that is thrown away afterwards.

site/scripts/marking/worker.ts calls this. The student's code runs in the same Python, so the
checks are put out of its easy reach.
"""

import builtins
import json
import linecache
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import FunctionType
from typing import Any

import pygames.checks
from pygames.browser.host import wheels
from pygames.browser.host.guard import guard
from pygames.project.on_disk import kind_at
from pygames.testing.marking.clean_start import MOCKED_BUILTINS
from pygames.testing.marking.runner import Marker, read_files

WORK, CHECK = Path("/game"), Path("/tools/check.py")
WORDS = Path(pygames.__file__).parent / "testing/words.json"
JUDGES = ("pygames.checks", "pygames.testing")

Seal = tuple[Mapping[str, Any], str, Any, object]  # a namespace, a name, its value and its code


def seals(namespace: Mapping[str, Any]) -> Iterator[Seal]:
    for name, value in namespace.items():
        if isinstance(value, FunctionType):
            yield namespace, name, value, value.__code__
        elif callable(value) or isinstance(value, property):
            yield namespace, name, value, None
        if isinstance(value, type) and value.__module__ == namespace.get("__name__"):
            yield from seals(vars(value))


class Job:
    """Made as the worker starts, before there is a hand-in."""

    def __init__(self, interrupts: object, clock: Callable[[], float]) -> None:
        sys.dont_write_bytecode = True
        guard.install(interrupts)
        guard.clock = clock
        self._sealed = [
            seal
            for name, module in sys.modules.items()
            if module is builtins or name.startswith(JUDGES)
            for seal in seals(vars(module))
        ]
        # No import can reach the code that checks the seals.
        del sys.modules[__name__], vars(sys.modules[__package__ or ""])["worker"]

    def open(self) -> object:
        """List the tests, and name the kind of program. None of its code runs yet."""
        wheels.install(WORK)
        linecache.clearcache()  # of the last check.py, since one hand-in may hold several tasks
        spoken = json.loads(WORDS.read_bytes())
        self._marker = marker = Marker(CHECK, read_files(WORK), spoken["code"], spoken["words"])
        tests = [{"name": name, "title": marker.title(name)} for name in marker.tests]
        return {"tests": tests, "error": marker.error, "kind": kind_at(WORK / "main.py")}

    def prepare(self) -> list[object]:
        """The kind's files have been written. Returns the promises to wait for before a test."""
        sys.path_importer_cache.clear()
        if kind_at(WORK / "main.py") not in ("pygame", "pgzero"):
            return []
        from pygames.kinds.pygame import unseen

        return unseen.prepare(WORK)

    def mark(self, test: str) -> object:
        mark, fault = self._marker.mark(test)
        for namespace, name, value, code in self._sealed:
            is_changed = (code and code is not value.__code__) or namespace.get(name) is not value
            if is_changed and name not in MOCKED_BUILTINS:
                return {"tampered": name}
        return {"mark": mark, "error": fault}
