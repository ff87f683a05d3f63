"""Gives one run's answers and events to code that may have changed.

While the script asks for the same things in the same order, it also gets the same clock readings,
and so plays the same game. After that it gets the answers in order, and each event at its time.
"""

from collections import deque
from typing import Any, NamedTuple

from pygames.kinds.common.record.format import Entry
from pygames.kinds.common.record.tape import TICKS, Kind, Mismatch, Sign, Tape
from pygames.kinds.common.run import Event

# These belong to the run in which they happen, and are not the visitor's moves.
NOT_MOVES = ("files", "close")


class Move(NamedTuple):
    at: int  # its place among the entries
    seconds: float
    value: Any


class Moves:
    def __init__(self, entries: list[Entry]) -> None:
        self._tape = Tape(entries)
        self._offset = 0.0  # of the script's clock from the real one
        self._answers: deque[Move] = deque()
        self._events: deque[Move] = deque()
        ticks = 0
        for at, entry in enumerate(entries):
            if isinstance(entry, int):
                ticks += max(entry, 0)
                continue
            kind, _, gap, value, _ = entry
            ticks += gap
            if kind == "answer":
                self._answers.append(Move(at, ticks / TICKS, value[0]))
            events = value[1] if kind == "answer" else value if kind in ("wait", "breath") else ()
            self._events += (Move(at, ticks / TICKS, e) for e in events if e[0] not in NOT_MOVES)

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    @property
    def has_answer(self) -> bool:
        return bool(self._answers)

    def time(self, real: float) -> float:
        return real + self._offset

    def read_clock(self, real: float) -> float:
        if self._tape.is_ahead:
            try:
                self._offset = self._tape.read_clock() - real
            except Mismatch:
                self._tape.is_ahead = False
        return real + self._offset

    def follow(self, kind: Kind, sign: Sign, real: float) -> list[Any]:
        """Returns the recorded value in a list, which is empty once the script goes its own way."""
        if self._tape.is_ahead:
            try:
                value, _ = self._tape.read(kind, sign)
                self._offset = self._tape.seconds - real
                return [value]
            except Mismatch:
                self._tape.is_ahead = False
        return []

    def follow_breath(self, number: int, real: float) -> None:
        """Only a breath that had events is recorded."""
        if self._tape.is_ahead and self._tape.is_next("breath", number):
            self.follow("breath", number, real)

    def answer(self, real: float) -> str | None:
        """The clock jumps over the time that the visitor took."""
        move = self._answers.popleft()
        self._offset = max(self._offset, move.seconds - real)
        return None if move.value is None else str(move.value)

    def shortened(self, seconds: float | None, real: float) -> float | None:
        """The length of a wait for an event, which ends when the next move is due."""
        if not self._events:
            return seconds
        left = max(self._events[0].seconds - self.time(real), 0)
        return left if seconds is None else min(left, seconds)

    def due(self, real: float) -> list[Event]:
        tape, events, found = self._tape, self._events, []
        while events and (
            events[0].at < tape.at
            or (not tape.is_ahead and events[0].seconds <= self.time(real) + 1 / TICKS)
        ):
            found.append(events.popleft().value)
        return found
