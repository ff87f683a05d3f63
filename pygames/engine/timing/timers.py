"""Things that happen later, counted in steps of play."""

from collections.abc import Callable
from functools import partial
from types import CoroutineType, FunctionType

from pygames.engine.errors import GameError, Message, number
from pygames.engine.timing.clock import RATE
from pygames.engine.timing.pending import Pending


class Timer(Pending):
    def __init__(self, seconds: float, function: Callable[[], object], repeats: bool) -> None:
        number("seconds", seconds)
        check_function(function)
        self._period = seconds * RATE if seconds > 0 else 1
        self._left = self._period  # in steps; the fraction carries over, so a rate never drifts
        self._function = function
        self._repeats = repeats
        self.done = False

    def _step(self, is_playing: Callable[[], bool]) -> None:
        self._left -= 1
        while self._left < 1e-9 and not self.done and is_playing():
            self._left += self._period
            self.done = not self._repeats
            start(self._function())
            if not self._repeats:
                self._finish()


def start(result: object) -> None:
    """Takes what a game's function has returned. If that was an async function, this runs it."""
    if type(result) is CoroutineType:
        from pygames.engine.timing.tasks import Task

        Task(result).resume()


def owner_of(function: object) -> object:
    """The object that a function acts for: a method's, or the `self` that a lambda uses."""
    if isinstance(function, partial):
        return owner_of(function.func)
    if isinstance(function, FunctionType) and "self" in function.__code__.co_freevars:
        cell = (function.__closure__ or ())[function.__code__.co_freevars.index("self")]
        return cell.cell_contents
    return getattr(function, "__self__", None)


def check_function(function: object) -> None:
    if not callable(function):
        error = GameError("A function is needed here, not {value}.", value=repr(function))
        if isinstance(function, CoroutineType):
            function.close()  # or it would be reported again, as never awaited
            error.message.values["value"] = f"{function.__name__}()"
        error.hint = Message("Give its name without brackets: spawn, not spawn().")
        raise error
