"""A game's saved values as one text, and how the texts of two tabs are merged."""

import json
from typing import Any

from pygames.engine.errors import GameError
from pygames.engine.storage.saved import MARK, Saved, from_json, to_json

LIMIT = 200_000  # bytes of UTF-8; a site shares about 5 million among all of its games


def as_text(entries: dict[str, Any]) -> str:
    # Half of an emoji can't be stored, so it alone is written as JSON's escape.
    text = json.dumps(entries, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode()


def _size(entries: dict[str, Any]) -> int:
    """A tuple's mark is ours, and does not count against the game."""
    text = as_text(entries)
    return len(text.encode()) - text.count('{"\\u0000":') * len('{"\\u0000":}')


def _merged(before: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """What this tab has changed is stored last, so it wins. Every other key is the other tab's."""
    changed = {
        key: entry for key, entry in mine.items() if key not in before or before[key] != entry
    }
    deleted = before.keys() - mine.keys()
    return {key: entry for key, entry in (theirs | changed).items() if key not in deleted}


def merged(before: str, mine: str, theirs: str) -> str:
    """What to store when this tab and another have both changed `before`."""
    return as_text(_merged(*map(json.loads, (before, mine, theirs))))


class SavedText:
    def __init__(self, text: str) -> None:
        self.text = text  # what to store
        self._stored: dict[str, Any] = json.loads(text)
        self.saved = Saved(
            (key, from_json(entry)) for key, entry in self._stored.items() if key[:1] != MARK
        )

    def _entries(self, saved: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(saved, dict):
            raise GameError("{name} can't be saved.", name="saved")
        entries: dict[str, Any] = to_json(saved)
        if entries and _size(entries) > LIMIT:
            raise GameError(
                "The saved values are too large. The limit is {size} kB.", size=LIMIT // 1000
            )
        # Files of an earlier format stay here until the page has moved them to their own storage.
        return entries | {key: entry for key, entry in self._stored.items() if key[:1] == MARK}

    def flush(self, saved: dict[str, Any]) -> None:
        """Bring `text` up to date with the game."""
        self.saved.was_set = False
        entries = self._entries(saved)
        if entries != self._stored:
            self._stored, self.text = entries, as_text(entries)

    def merge(self, text: str, saved: dict[str, Any]) -> None:
        """Take in what another tab has stored."""
        mine, theirs = self._entries(saved), json.loads(text)
        both = _merged(self._stored, mine, theirs)
        for key in mine.keys() - both.keys():
            saved.pop(key, None)
        for key, entry in both.items():
            if key[:1] != MARK and (key not in mine or mine[key] != entry):
                saved[key] = from_json(entry)
        self._stored, self.text = theirs, text
        self.flush(saved)
