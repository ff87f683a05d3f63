"""Marks one hand-in for the class page, in a Python that is thrown away afterwards.

The student's code runs in this Python too, so the checks are put out of its easy reach.
"""

import builtins
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from types import FunctionType
from typing import Any

import pygames
from pygames.browser.host import wheels
from pygames.browser.host.guard import guard
from pygames.engine.loading.program import Program
from pygames.kinds.which import kind_at

HERE = Path("/tools")
JUDGES = ("pygames.checks", "pygames.testing")
STOOD_IN_FOR = ("input", "print", "open", "exit", "quit")

Seal = tuple[Mapping[str, Any], str, Any, object]  # a namespace, a name, its value and its code


class NoPage:
    """Stands in for `js`. There is no page here, and whatever a game does to one does nothing."""

    def __getattr__(self, name: str) -> "NoPage":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **keywords: object) -> "NoPage":
        return self


def private_runner() -> Any:
    """A `run_checks` whose modules no import can give, since each import makes a second copy."""
    run_checks = import_module("pygames.checks").run_checks
    for name in ("runner", "check_file"):
        del sys.modules[f"pygames.testing.marking.{name}"]
    del sys.modules["pygames.checks"]
    import_module("pygames.checks")
    return run_checks


def seals(namespace: Mapping[str, Any]) -> Iterator[Seal]:
    for name, value in namespace.items():
        if isinstance(value, FunctionType):
            yield namespace, name, value, value.__code__
        elif callable(value) or isinstance(value, property):
            yield namespace, name, value, None
        if isinstance(value, type) and value.__module__ == namespace.get("__name__"):
            yield from seals(vars(value))


def main(script: str, interrupts: object, add_kind: Callable[[str], None]) -> object:
    program = Program(Path(script))
    add_kind(kind_at(program.main))
    wheels.install(program.folder)
    sys.path_importer_cache.clear()
    sys.dont_write_bytecode = True
    pygames.__path__.append(str(HERE / "kit"))
    spoken = json.loads((HERE / "language.json").read_bytes())
    guard.install(interrupts)
    run_checks = private_runner()
    judges = [module for name, module in sys.modules.items() if name.startswith(JUDGES)]
    sealed = [seal for module in (builtins, *judges) for seal in seals(vars(module))]
    modules: Any = sys.modules
    modules["js"] = NoPage()
    del modules[__name__]
    guard.programs.append(program)
    marks = run_checks(HERE / "check.py", program.folder, spoken["code"], spoken["words"])
    guard.programs.clear()
    for namespace, name, value, code in sealed:
        is_changed = (code and code is not value.__code__) or namespace.get(name) is not value
        if is_changed and name not in STOOD_IN_FOR:
            return {"tampered": name}
    return marks
