"""Reads a recording's entries in order, and adds new ones at their end."""

from functools import lru_cache
from typing import Any, Literal, TypeAlias

from pygames.kinds.common.record.format import Entry

Kind: TypeAlias = Literal["wait", "breath", "answer", "value", "end"]
Sign: TypeAlias = int | str  # tells one wait or value from another

TICKS = 10_000  # in a second, which is as fine as a browser's clock
MOST_ENTRIES = 500_000


class Mismatch(Exception):
    """The script asks for something other than what it asked for when it was recorded."""


@lru_cache(maxsize=4096)
def _uneventful_wait(sign: Sign, ticks: int) -> Entry:
    """A loop makes sixty of these a second, and most are alike, so they share their lists."""
    return ["wait", sign, ticks, [], 0]


class Tape:
    """A reading of the clock is the ticks since the last, or -n for n readings with none."""

    def __init__(self, entries: list[Entry]) -> None:
        self.is_ahead = bool(entries)  # whether any is still to be read
        self.at = 0
        self._entries = entries
        self._ticks = 0
        self._repeats = 0  # readings that have been taken from the entry at `at`

    @property
    def seconds(self) -> float:
        return self._ticks / TICKS

    @property
    def is_full(self) -> bool:
        return len(self._entries) >= MOST_ENTRIES

    def _advance(self) -> None:
        self.at += 1
        self._repeats = 0
        self.is_ahead = self.at < len(self._entries)

    def read_clock(self) -> float:
        entry = self._entries[self.at]
        if not isinstance(entry, int):
            raise Mismatch
        self._ticks += max(entry, 0)
        self._repeats += 1
        if self._repeats >= -entry:
            self._advance()
        return self._ticks / TICKS

    def is_next(self, kind: Kind, sign: Sign) -> bool:
        entry = self._entries[self.at]
        return isinstance(entry, list) and entry[0] == kind and entry[1] == sign

    def read(self, kind: Kind, sign: Sign) -> tuple[Any, int]:
        """Returns the value, and the checksum or 0."""
        entry: Any = self._entries[self.at]
        if not self.is_next(kind, sign):
            raise Mismatch
        self._ticks += entry[2]
        self._advance()
        return entry[3], entry[4]

    def _ticks_until(self, seconds: float) -> int:
        ticks = max(round(seconds * TICKS) - self._ticks, 0)
        self._ticks += ticks
        return ticks

    def write_clock(self, seconds: float) -> float:
        """Returns the reading as it will be read back."""
        ticks, entries = self._ticks_until(seconds), self._entries
        if len(entries) < MOST_ENTRIES:
            last = entries[-1] if entries else None
            if not ticks and isinstance(last, int) and last < 0:
                entries[-1] = last - 1
            else:
                entries.append(ticks or -1)
        return self._ticks / TICKS

    def write(self, kind: Kind, sign: Sign, seconds: float, value: object, checksum: int) -> None:
        ticks = self._ticks_until(seconds)
        if self.is_full:
            return
        if kind == "wait" and not (value or checksum):
            self._entries.append(_uneventful_wait(sign, ticks))
        else:
            self._entries.append([kind, sign, ticks, value, checksum])
