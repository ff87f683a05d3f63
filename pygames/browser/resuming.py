"""After a miss, a program of any kind is taken through the player's journal again."""

import json
from typing import Any

from pygames.browser.seam.journal import Journal
from pygames.engine.errors import GameError, Message


def cannot_go_on() -> GameError:
    error = GameError("This program had to wait for a part of Python, and lost its place.")
    error.hint = Message("That part has come now, so start it again.")
    return error


def owed(journal: Journal) -> list[tuple[int, Any]]:
    """After a miss, each of the journal's entries, with the steps counted before it."""
    entries: list[tuple[int, Any]] = json.loads(journal.take() or "[]")
    if len(entries) == 1:  # only its end
        raise cannot_go_on()
    return entries
