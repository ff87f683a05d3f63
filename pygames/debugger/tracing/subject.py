"""What tracing needs of the thing that is debugged: a kit game, a script or a check."""

from collections.abc import Callable, Generator
from typing import Any, Protocol, TypeAlias, TypeVar

from pygames.debugger.tracing.tracer import Tracer

T = TypeVar("T")
# Work that lets the page in at each `yield`, or waits there for a promise.
Job: TypeAlias = Generator[Any, None, T]
Picture: TypeAlias = Callable[[], None]  # puts something on the stage


class Astray(Exception):
    """The program has not done what it did before."""


class Verdict(Exception):
    """Why a test has failed, where the program itself has not."""


class Observer(Protocol):
    """Looks at whichever game, window and console the subject is using."""

    # Hears of a sprite that the kit has just changed, and why.
    on_move: Callable[[object, str], None] | None
    starts: list[int]  # the position at which each program was started

    def reset(self) -> None: ...
    def roots(self) -> dict[str, Any]: ...

    def printed(self) -> Callable[[], str]:
        """The console as it is now."""

    def picture(self, is_frame: bool, is_preview: bool) -> Picture | None:
        """None if the stage has not changed since the last."""


class Subject(Protocol):
    frames: int  # about how many it has, or 0
    is_unfinished: bool  # whether the program may have been stopped in an endless loop
    true_until: int | None  # the last position that is known to be as it was played

    @property
    def progress(self) -> float: ...

    def resumes_at(self, position: int) -> int:
        """The latest position up to this one from which `run` can go on."""

    def remember(self, position: int, picture: Picture) -> None:
        """A preview has been made, which may also serve to go on from."""

    def run(self, tracer: Tracer, start: int) -> Job[None]: ...
