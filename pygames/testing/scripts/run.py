"""A run for a test. Its waits take no time: the script's clocks jump over them."""

import math
import random
import sys
from collections.abc import Callable
from pathlib import Path

from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.engine.timing.clock import RATE
from pygames.kinds.common.run import Reason, Run
from pygames.testing.scripts.fibers import OwnFiber

IMPORT_LOCKS = vars(sys.modules["_frozen_importlib"])["_module_locks"]
BREATH = 0.0002  # seconds
TINY = 1e-9  # so that sixty turns end with their second, and not just after it
WAITS_IN_A_LOOP = 10_000  # after so many, a `while` loop is taken to go on for ever
MOST_WAITS = 500_000
MOST_PRINTED = 1_000_000  # characters, of which the last are kept


class TrialRun(Run):
    def __init__(self, program: Program, seed: int) -> None:
        super().__init__(program)
        self.prompt: str | None = None
        self.sounds: list[str] = []
        self.is_game: Callable[[], bool] = lambda: False  # whether it listens, as it loops
        self.is_idle: Callable[[], bool] = lambda: False  # whether it only answers events now
        self.work: Callable[[], None] = self.script
        self._pieces: list[str] = []
        self._length = 0
        self._answer: str | None = None
        self._limit: float | None = None  # None while it may go on until it settles
        self._waits = 0
        self._is_poked = False
        self._random = random.Random(seed).getstate()
        self._fiber = OwnFiber(program, self._perform)

    # From the test

    @property
    def has_ended(self) -> bool:
        return self._fiber.has_ended

    @property
    def output(self) -> str:
        self._pieces = ["".join(self._pieces)]
        return self._pieces[0]

    def advance(self, seconds: float | None = None) -> None:
        """With no time given: until it asks, ends or is in its game's loop."""
        self._limit = None if seconds is None else self.now() + seconds
        self._waits = 0
        outside = random.getstate()
        random.setstate(self._random)
        try:
            self._fiber.resume()
        finally:
            self._random = random.getstate()
            random.setstate(outside)

    def answer(self, text: str | None) -> None:
        if self.prompt is None:
            if self.has_ended:
                raise GameError("The program has ended, so it can't be given an answer.")
            raise GameError("The program is not asking anything, so it can't be given an answer.")
        self.prompt, self._answer = None, text
        self.advance()

    # From the script

    def _perform(self) -> None:
        self.perform(self.work)
        self.finish()
        self.flush_files()

    def now(self) -> float:
        return self.skew

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)
        if self._length > 2 * MOST_PRINTED:
            self._pieces, self._length = [self.output[-MOST_PRINTED:]], MOST_PRINTED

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
        self._turns.clear()
        while self.prompt is not None:
            self._suspend()
        self.write(f"{'' if is_secret else self._answer or ''}\n")
        return self._answer

    def sound(self, source: Path | tuple[float, float] | None) -> None:
        if source:
            self.sounds.append(source.name if isinstance(source, Path) else "beep")

    def breathe(self) -> None:
        self._hold("frame", BREATH)

    def poke(self) -> None:
        self._is_poked = True

    def _hold(self, reason: Reason, seconds: float | None) -> None:
        self._fiber.rest()
        self._is_poked = False
        length = 1 / RATE if reason == "turn" else math.inf if seconds is None else seconds
        until = self.skew + length
        if self._limit is None and self._has_settled(reason):
            self._suspend()
        while not (reason == "event" and self._is_poked):
            if until < math.inf and (self._limit is None or until <= self._limit + TINY):
                self.skew = until
                return
            self.skew = max(self.skew, self._limit or 0)
            self._suspend()

    def _has_settled(self, reason: Reason) -> bool:
        self._waits += 1
        if reason == "event" or self._waits > MOST_WAITS or self.is_idle():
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
