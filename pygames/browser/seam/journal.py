"""What a program has been through, as the player keeps it: site/scripts/player/journal.ts."""

from typing import Protocol


class Journal(Protocol):
    """Each entry is JSON."""

    # The game's saved values, as they were when they were last stored.
    saved: str
    # Whether Python lacks anything that a program could miss.
    isNeeded: bool
    # Whether a miss could end this Python, with no time to add an entry.
    isUrgent: bool

    def begin(self, entry: str, is_alone: bool) -> None:
        """A new run. If it is alone, nothing that the earlier ones did can reach it."""

    def add(self, entry: str) -> None: ...

    def step(self) -> None:
        """Count a step with no input."""

    def miss(self) -> None:
        """Something has not been downloaded, so nothing counts from here on."""

    def take(self) -> str:
        """If the game is owed its place back: each entry, with the steps counted before it."""

    def clear(self) -> None: ...
