"""What a script's functions find around them, when a check calls them itself."""

import sys
from contextlib import nullcontext
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from pygames.engine.loading.program import Program
from pygames.engine.timing.clock import RATE
from pygames.kinds.common.current import running
from pygames.kinds.common.run import Reason, Run
from pygames.testing.marking.imports import WouldWait, top_level_statement

MOST_WAITS = 1000  # in one top-level statement, which is then taken for the program's main loop
NOTHING: Any = nullcontext()


class UnattendedRun(Run):
    """Nobody types or watches, and waiting takes no time."""

    def __init__(self, main: Path) -> None:
        program = Program(main)
        # The test has its own folder and modules already.
        program.disk = NOTHING
        super().__init__(program)
        self._own = NOTHING
        self._statement: object = None
        self._waits = 0

    def now(self) -> float:
        return self.skew

    def write(self, text: str) -> None: ...

    def sound(self, source: Path | tuple[float, float] | None) -> None: ...

    def breathe(self) -> None: ...

    def read_line(self, prompt: str, is_secret: bool = False) -> str:
        raise WouldWait

    def dialog(self, prompt: str) -> str | None:
        raise WouldWait

    def _hold(self, reason: Reason, seconds: float | None) -> None:
        statement = top_level_statement()
        self._waits = self._waits + 1 if statement is self._statement else 0
        self._statement = statement
        if reason == "event" or (statement and self._waits > MOST_WAITS):
            raise WouldWait
        self.skew += 1 / RATE if reason == "turn" else seconds or 0


class LibraryFinder:
    """Gives the run its turtle or its pygame when that is first imported, as few checks need it."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        is_ours = name in ("turtle", "tkinter") or (name == "pygame" and not self._run.packages)
        return ModuleSpec(name, loader) if is_ours and running() is self._run else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        if spec.name == "pygame":
            from pygames.testing.scripts.pygame_driver import load_pygame

            load_pygame(self._run, lambda: None)
        else:
            from pygames.kinds.turtle import loading
            from pygames.kinds.turtle.window import Display, Window

            loading.load(Window(self._run, Display()))
        return sys.modules[spec.name]

    def exec_module(self, module: ModuleType) -> None: ...
