"""Runs a program's code, and turns whatever goes wrong into a report on the stage."""

import os
import sys
import warnings
from collections.abc import Callable
from pathlib import Path

from pygames.browser.host import library
from pygames.browser.host.game_js import GameJs
from pygames.browser.host.guard import guard
from pygames.browser.seam import copied
from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.news import Report
from pygames.browser.words import say
from pygames.engine.diagnostics.report import explain
from pygames.engine.loading.program import Program

SHOW_WARNING = warnings.showwarning


def finish_line() -> None:
    """Pyodide holds back a line with no end, which would join the next game's first."""
    sys.stdout.flush()
    os.fsync(1)


class Supervisor:
    def __init__(self, bridge: Bridge, halt: Callable[[], None]) -> None:
        self.has_failed = False
        self.js = GameJs(bridge, self.call)
        self._bridge = bridge
        self._halt = halt
        self._program: Program | None = None
        guard.install(bridge.interrupts)

    @property
    def _is_editor(self) -> bool:
        return bool(self._bridge.element.hasAttribute("editor"))

    def watch(self, program: Program) -> None:
        self._program = program
        vars(warnings)["showwarning"] = self._show_warning
        guard.programs.append(program)

    def release(self) -> None:
        """Undo `watch`, and end what the program has left behind."""
        finish_line()
        self.js._cancel_all()
        guard.reset()
        if self._program:
            warnings.showwarning = SHOW_WARNING
            guard.programs.remove(self._program)
            self._program.unload()
        self._program = None

    def _show_warning(
        self, message: Warning | str, category: type[Warning], file: str, line: int, *_: object
    ) -> None:
        """A warning is for the program's author, and only if it is about the program's own code."""
        if self._program and self._program.owns(file):
            # A script's `sys.stderr` is its console. The real one is the browser's log.
            log = sys.stderr if self._is_editor else sys.__stderr__
            text = warnings.formatwarning(message, category, file, line)
            print(text.removeprefix(f"{self._program.folder}/"), end="", file=log)

    def call(self, function: Callable[[], object]) -> None:
        """Run anything that may reach a program's code."""
        error: BaseException | None = None
        outer = sys.modules["js"]
        sys.modules["js"] = self.js
        try:
            function()
        except BaseException as caught:
            error = caught
        finally:
            sys.modules["js"] = outer
        error, finder = guard.verdict or error, library.finder
        # An author needs the plain words for an error, which come with the library.
        if finder.was_missed or (error and finder.is_needed and self._is_editor):
            guard.reset()
            self._fail()
            finder.miss()
            finder.was_missed = False
            self._bridge.needLibrary()
        elif error:
            report = self.report(error)
            self._fail()
            self._bridge.fail(copied(report))

    def report(self, error: BaseException) -> Report:
        guard.reset()
        language = self._bridge.language
        program = self._program or Program(Path("main.py"), in_place=True)
        found = explain(error, program, lambda message: say(message, language))
        return {
            "message": found.message,
            "hint": found.hint,
            "file": found.file,
            "line": found.line,
            "source": found.source,
            "calls": found.calls,
        }

    def _fail(self) -> None:
        self.has_failed = True
        self._halt()
        finish_line()
        self.js._cancel_all()
