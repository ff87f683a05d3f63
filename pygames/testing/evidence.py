"""Notes what a test does to a program, so that a failure can show it. Drivers write the notes."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from pygames.engine.errors import Message

Point: TypeAlias = tuple[float, float]
Verb: TypeAlias = Literal["type", "choose", "press", "hold", "tap", "swipe"]

MOST_DEEDS = 8  # the last ones are kept
BRIEF = 6  # steps: a key that is let go so soon was pressed, and not held


@dataclass
class Deed:
    verb: Verb
    value: Any
    step: int = field(compare=False)
    times: int = field(default=1, compare=False)


class Log:
    """What a test has done to one run."""

    def __init__(self) -> None:
        self.deeds = deque[Deed](maxlen=MOST_DEEDS)
        self.is_cut = False
        self.steps = 0

    def add(self, verb: Verb, value: object) -> None:
        self._fold()
        self.is_cut |= len(self.deeds) == MOST_DEEDS
        self.deeds.append(Deed(verb, value, self.steps))

    def release(self, key: object) -> None:
        for deed in self.deeds:
            if deed == Deed("hold", key, 0) and self.steps - deed.step <= BRIEF:
                deed.verb = "press"

    def listed(self) -> list[Deed]:
        self._fold()
        return list(self.deeds)

    def _fold(self) -> None:
        """Counts the last deed as a repeat, now that it is known to be a press or a hold."""
        if len(self.deeds) > 1 and self.deeds[-1] == self.deeds[-2]:
            repeat = self.deeds.pop()
            self.deeds[-1].times += repeat.times


@dataclass
class Gathered:
    driver: Any = None  # the one that the test has used last
    wanted: Sequence[object] = ()
    pointed_out: Sequence[Sequence[Point]] = ()  # lines to draw over what the program shows
    kept: str = ""


_tests: list[Gathered] = []  # the one that is being marked, if one is


@contextmanager
def gathering() -> Iterator[Gathered]:
    _tests.append(Gathered())
    try:
        yield _tests[-1]
    finally:
        _tests.pop()


def begin(driver: object) -> None:
    """A new run has started. What was wanted of an earlier one is no longer true."""
    for test in _tests:
        if test.driver:
            test.wanted = test.pointed_out = ()
    look_at(driver)


def look_at(driver: object) -> None:
    for test in _tests:
        test.driver = driver


def want(*results: Message | str | float | Sequence[Point]) -> None:
    """Say what a right program would print or draw. If the test then fails, the student sees it."""
    for test in _tests:
        test.wanted = results


def keep(text: str) -> None:
    """Send a text to the page with the test's mark."""
    for test in _tests:
        test.kept = text


def point_out(*lines: Sequence[Point]) -> None:
    for test in _tests:
        test.pointed_out = lines


def stage_size() -> Point:
    """Of the program that the test is playing."""
    return next((test.driver.size for test in _tests if test.driver), (0, 0))
