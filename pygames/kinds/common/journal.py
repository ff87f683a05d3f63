"""Copies a script's recording to the player's journal, as Python may not survive a miss."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pygames.browser import resuming
from pygames.browser.host import library
from pygames.browser.seam.journal import Journal
from pygames.kinds.common.record.format import Recording
from pygames.kinds.common.record.tape import MOST_ENTRIES
from pygames.kinds.common.run import Event


@dataclass
class Moment:
    """What a run needs besides its recording, to go on from where it was."""

    age: float = 0
    logged: int = 0
    was_played: bool = False
    events: list[Event] = field(default_factory=list)
    held: list[Any] | None = None


class Notes:
    def __init__(
        self, journal: Journal, recording: Recording, moment: Callable[[], Moment]
    ) -> None:
        self._journal = journal
        self._entries = recording.entries
        self._moment = moment
        self._told = 0
        self._is_open = self._is_urgent = journal.isNeeded
        library.finder.before_miss = self.tell
        journal.begin(json.dumps([recording.seed, recording.epoch]), True)

    def tell_if_urgent(self) -> None:
        """A missing module leaves Python alive, so it can be told of everything then."""
        self._is_urgent = self._is_urgent and self._journal.isUrgent
        if self._is_urgent:
            self.tell()

    def tell(self) -> None:
        if len(self._entries) >= MOST_ENTRIES:
            self.give_up()
        if self._is_open:
            start = max(self._told - 1, 0)  # the last entry may have grown
            self._told = len(self._entries)
            self._journal.add(json.dumps([start, self._entries[start:], vars(self._moment())]))

    def give_up(self) -> None:
        """The run is not to be brought back."""
        if self._is_open:
            self._is_open = self._is_urgent = False
            self._journal.clear()


def interrupted(journal: Journal) -> tuple[Recording, Moment] | None:
    """The run that a miss has cut short, if any."""
    if not (owed := resuming.owed(journal)):
        return None
    journal.clear()
    (seed, epoch), *parts, _ = (entry for _, entry in owed)
    recording, moment = Recording(seed, epoch), Moment()
    for start, entries, fields in parts:
        recording.entries[start:] = entries
        moment = Moment(**fields)
    return recording, moment
