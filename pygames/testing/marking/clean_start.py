"""Gives each test the same start: a copy of the files, new modules and the same random seed."""

import builtins
import io
import linecache
import math
import os
import random
import sys
import time
import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, TextIO

from pygames.engine.loading.program import KIT_DEFAULTS, Program
from pygames.engine.storage.files import GameFiles
from pygames.project.on_disk import kind_at
from pygames.testing.marking import little_pytest
from pygames.testing.marking.imports import NEVER_THE_STUDENTS, Importer

# What a check or a script may replace in one test, and is put back for the next.
MOCKED_MODULES = (random, time, math, os)
MOCKED_BUILTINS = ("input", "print", "open", "exit", "quit")
SYS_SETTINGS = ("stdin", "dont_write_bytecode", "breakpointhook")


class NoPage:
    """Stands in for `js`. There is no page here, and whatever a game does to one does nothing."""

    def __getattr__(self, name: str) -> "NoPage":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **keywords: object) -> "NoPage":
        return self


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@contextmanager
def clean_start(importer: Importer, output: TextIO | None = None) -> Iterator[None]:
    """Inside the block, the student's folder is the working one. Nothing outlasts the block."""
    program = importer.program
    kind = kind_at(program.main)
    with ExitStack() as stack:
        stack.enter_context(_settings_restored())
        stack.enter_context(_modules_restored(program))
        stack.enter_context(GameFiles(program.folder))
        stack.enter_context(warnings.catch_warnings(action="ignore"))  # or they would be printed
        nowhere = stack.enter_context(Path(os.devnull).open("w", encoding="utf-8"))
        stack.enter_context(redirect_stdout(output or nowhere))
        sys.stdin, sys.dont_write_bytecode = io.StringIO(), True
        sys.breakpointhook = lambda *_, **__: None
        finders: list[Any] = [importer]
        if kind != "kit":
            from pygames.testing.marking.unattended import LibraryFinder, UnattendedRun

            run = UnattendedRun(program.main)
            stack.enter_context(run.inside())
            if kind != "text":
                finders.append(LibraryFinder(run))
        for finder in finders:
            sys.meta_path.insert(0, finder)
            stack.callback(sys.meta_path.remove, finder)
        random.seed(0)
        yield


@contextmanager
def _settings_restored() -> Iterator[None]:
    saved = [(vars(module), dict(vars(module))) for module in MOCKED_MODULES]
    for module, names in ((builtins, MOCKED_BUILTINS), (sys, SYS_SETTINGS)):
        saved.append((vars(module), {name: getattr(module, name, None) for name in names}))
    random_state, depth = random.getstate(), sys.getrecursionlimit()
    try:
        yield
    finally:
        for namespace, values in saved:
            namespace.update(values)
        random.setstate(random_state)
        sys.setrecursionlimit(depth)
        KIT_DEFAULTS.restore()
        linecache.clearcache()


@contextmanager
def _modules_restored(program: Program) -> Iterator[None]:
    """The student's modules take the place of any that are loaded under the same names."""
    modules: dict[str, Any] = sys.modules
    own = {path.stem for path in program.folder.glob("*.py")} - NEVER_THE_STUDENTS
    stand_ins = {"pytest": little_pytest, "js": NoPage()}
    names = {*own, *stand_ins, "turtle", "tkinter"}
    hidden = {name: modules.pop(name) for name in names if name in modules}
    known, path = set(modules), list(sys.path)
    modules.update(stand_ins)
    sys.path += [str(program.folder), *map(str, sorted(program.folder.glob("*-any.whl")))]
    try:
        yield
    finally:
        sys.path[:] = path
        for name in set(modules) - known:
            folders = iter(getattr(modules[name], "__path__", ()))
            file = getattr(modules[name], "__file__", None) or next(folders, "")
            if name in names or program.owns(file):
                del modules[name]
        modules.update(hidden)
