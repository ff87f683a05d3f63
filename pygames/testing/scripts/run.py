"""A run for a test. Its waits take no time: the script's clocks jump over them."""

import ast
import math
import random
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from pygames.engine.loading.program import Program
from pygames.engine.timing.clock import RATE
from pygames.kinds.common.current import Stopped
from pygames.kinds.common.run import Event, Reason, Run
from pygames.testing.scripts.fibers import OwnFiber
from pygames.testing.scripts.rigging import Rigging, change_values, loaded_dice

IMPORT_LOCKS = vars(sys.modules["_frozen_importlib"])["_module_locks"]
BREATH = 0.0002  # seconds
TINY = 1e-9  # so that sixty turns end with their second, and not just after it
WAITS_IN_A_LOOP = 10_000  # after so many, a `while` loop is taken to go on for ever
MOST_WAITS = 500_000
MOST_PRINTED = 1_000_000  # characters, of which the last are kept
STILL_READINGS = 1000  # after so many with no wait, a loop is watching the clock, which then moves


class Turn(NamedTuple):
    """What a test does to its script, each time that it lets the script run."""

    events: list[Event]
    seconds: float | None = None  # with none: until it asks, ends or is in its game's loop
    answers: tuple[str | None, ...] = ()  # one at most


class TrialRun(Run):
    def __init__(self, program: Program, seed: int, rigging: Rigging) -> None:
        super().__init__(program)
        self.changed: dict[str, object] = {}  # the variables that the rigging has set
        self.asked_at: tuple[object, ...] = ()  # the place in the code of the last question
        self.typed: list[tuple[int, int]] = []  # where each answer starts and ends in the output
        if rigging.values:
            tree = ast.parse(program.main.read_bytes(), str(program.main))
            self.changed = change_values(tree, rigging.values)
            code = compile(tree, str(program.main), "exec", dont_inherit=True)
            self.work = lambda: exec(code, self.names)
        if rigging.rolls:
            self._swaps |= loaded_dice(rigging.rolls)
        self.prompt: str | None = None
        self.sounds: list[str] = []
        self.has_ended = False
        self.is_behind = False  # whether only a new run can finish its last turn
        self._pieces: list[str] = []
        self._length = 0
        self._answer: str | None = None
        self._limit: float | None = None  # None while it may go on until it settles
        self._until: float | None = None  # the end of the wait that it is in
        self._waits = self._readings = 0
        self._is_abandoned = False
        self._random = random.Random(seed).getstate()
        self._fiber = OwnFiber(program, lambda: self._perform(self.work))

    # From the test

    @property
    def output(self) -> str:
        self._pieces = ["".join(self._pieces)]
        return self._pieces[0]

    def can_take(self, turn: Turn) -> bool:
        """If not, a new run must `advance` through all of the turns."""
        return True

    def advance(self, turns: list[Turn]) -> None:
        outside = random.getstate()
        random.setstate(self._random)
        try:
            self._take(turns)
        finally:
            self._random = random.getstate()
            random.setstate(outside)

    def _take(self, turns: list[Turn]) -> None:
        for turn in turns:
            self._begin_turn(turn)
            try:
                self._fiber.resume()
            finally:
                self.has_ended = self._fiber.has_ended

    def abandon(self) -> None:
        """Unwind a script that is waiting, in a Python that is not about to be thrown away."""
        self._is_abandoned = True
        with suppress(Stopped):
            self._take([Turn([])])

    def _begin_turn(self, turn: Turn) -> None:
        self.events += turn.events
        self._limit = None if turn.seconds is None else self.skew + turn.seconds
        self._waits = 0
        if turn.answers:
            self.prompt, self._answer = None, turn.answers[0]

    # From the script

    def _perform(self, work: Callable[[], None]) -> None:
        self.perform(work)
        self.finish()
        self.flush_files()

    def now(self) -> float:
        self._readings += 1
        if self._readings > STILL_READINGS:
            self.skew += BREATH
        return self.skew

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)
        if self._length > 2 * MOST_PRINTED:
            cut = self._length - MOST_PRINTED
            self._pieces, self._length = [self.output[cut:]], MOST_PRINTED
            self.typed = [(start - cut, end - cut) for start, end in self.typed if start >= cut]

    def read_line(self, prompt: str, is_secret: bool = False) -> str:
        line = self._ask(prompt, is_secret)
        if line is None:
            raise EOFError("EOF when reading a line")
        return line

    def dialog(self, prompt: str) -> str | None:
        return self._ask(prompt, False)

    def _ask(self, prompt: str, is_secret: bool) -> str | None:
        self.write(prompt)
        self.prompt = prompt
        self.asked_at = tuple(map(_place_of, self.own_frames()))
        while self.prompt is not None:
            self._suspend()
        self._deliver(self._take_events())
        echo = "" if is_secret else self._answer or ""
        self.typed.append((self._length, self._length + len(echo)))
        self.write(f"{echo}\n")
        return self._answer

    def sound(self, source: Path | tuple[float, float] | None) -> None:
        if source:
            self.sounds.append(source.name if isinstance(source, Path) else "beep")

    def breathe(self) -> None:
        self._hold("frame", BREATH)
        self._deliver(self._take_events())

    def _hold(self, reason: Reason, seconds: float | None) -> None:
        self._fiber.rest()
        self._readings = 0
        if self._until is None:
            is_step = reason in ("turn", "frame") and seconds is None
            self._until = self.skew + (
                1 / RATE if is_step else math.inf if seconds is None else seconds
            )
            if self._limit is None and self._has_settled(reason):
                self._suspend()
        until = self._until
        while not (reason == "event" and self.events):
            if until < math.inf and (self._limit is None or until <= self._limit + TINY):
                self.skew = self.frame_time = until
                break
            self.skew = max(self.skew, self._limit or 0)
            self._suspend()
        self._until = None

    def _has_settled(self, reason: Reason) -> bool:
        self._waits += 1
        if reason == "event" or self._waits > MOST_WAITS or self.parked:
            return True
        if reason == "turn" or self._waits > WAITS_IN_A_LOOP or self.is_game():
            return any(self.loops())
        return False

    def _suspend(self) -> None:
        self._leave()
        # It may wait in the middle of an import, which must not hold up another run's.
        for name in self._own.loaded:
            IMPORT_LOCKS.pop(name, None)
        self._fiber.suspend()
        self._enter()
        if self._is_abandoned:
            raise Stopped


def _place_of(frame: FrameType) -> object:
    """In the source, since Python compiles a `while` loop's condition twice."""
    code = frame.f_code
    return code.co_name, next(islice(code.co_positions(), frame.f_lasti // 2, None))
