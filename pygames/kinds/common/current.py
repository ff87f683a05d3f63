"""The run whose code is calling, as the stand-ins for `input`, `time.sleep` and the rest see it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from pygames.engine.loading.program import Program

T = TypeVar("T")


class CurrentRun(Protocol):
    program: Program
    epoch: float
    at_exit: list[partial[object]]

    def now(self) -> float: ...
    def clock(self) -> float: ...
    def outside(self, name: str, read: Callable[[], T]) -> T: ...
    def write(self, text: str) -> None: ...
    def read_line(self, prompt: str, is_secret: bool = False) -> str: ...
    def dialog(self, prompt: str) -> str | None: ...
    def sound(self, source: Path | tuple[float, float] | None) -> None: ...
    def sleep(self, seconds: float) -> None: ...
    def wait(self, seconds: float | None = None) -> None: ...

    @property
    def source(self) -> str: ...


entered: list[CurrentRun] = []


class Stopped(BaseException):
    """Unwinds a run that is over."""


def running() -> CurrentRun:
    if not entered:
        raise Stopped
    return entered[-1]
