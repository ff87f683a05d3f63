"""The errors for code that would freeze a page. A browser and a test give the same ones."""

import ast
import linecache
from collections.abc import Sequence
from functools import lru_cache

from pygames.engine.errors import GameError, Message, Place

LIMIT = 2  # seconds that one step of a kit game may take
LONG_LIMIT = 10  # seconds for its start-up, and for other code that can't be suspended
ONE_STEP = Message("The kit calls update 60 times a second: do one small step there.")
MUST_WAIT = Message(
    "A loop must end, or wait: with input(), time.sleep() or the screen's update()."
)


class EndlessLoop(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""


class TooLong(GameError):
    """Code was stopped because it ran past its limit."""


def endless(samples: Sequence[list[Place]], hint: Message | None = ONE_STEP) -> TooLong:
    error = TooLong("This ran for too long, so it was stopped. Is it an endless loop?")
    error.hint = hint
    return error.at(busy_line(samples))


def busy_line(samples: Sequence[list[Place]]) -> Place | None:
    """The loop that the latest samples of a stack share, or else a line that they share.

    A sample lists the program's open calls, innermost first. A `while` is blamed before a `for`.
    """
    shared: list[Place] = []
    for places in filter(None, reversed(samples)):
        suspects = [*_loops_around(places, ast.While), *_loops_around(places, ast.For), *places]
        narrowed = [place for place in shared or suspects if place in suspects]
        if not narrowed:
            break
        shared = narrowed
    return shared[0] if shared else None


def _loops_around(places: list[Place], kind: type[ast.stmt]) -> list[Place]:
    return [
        (file, loop.lineno)
        for file, line in places
        for loop in _loops("".join(linecache.getlines(file)))
        if isinstance(loop, kind) and loop.lineno <= line <= (loop.end_lineno or 0)
    ]


@lru_cache(maxsize=8)
def _loops(source: str) -> list[ast.While | ast.For]:
    """The last first, so that an inner loop comes before the one around it."""
    loops = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While | ast.For)]
    return sorted(loops, key=lambda loop: -loop.lineno)


def no_sleep() -> GameError:
    error = GameError("time.sleep would freeze the page.")
    error.hint = Message("To wait, write await game.wait(seconds) in an async def.")
    return error


def no_input() -> GameError:
    error = GameError("input() would freeze the page.")
    error.hint = Message("To read typing, write the hook on_type(character).")
    return error


def no_threads() -> GameError:
    error = GameError("A browser can't start a thread.")
    error.hint = Message("To do something later, use game.after(seconds, function).")
    return error
