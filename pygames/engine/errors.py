"""Errors in a game, worded for the person who wrote it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

Place = tuple[str, int]  # a file and a line in it
# A tuple, since `int | float` makes a new union each time, which is slow enough to show in a step.
NUMBERS = (int, float)


class Message:
    """A sentence whose blanks are filled last, so that a page can translate it first."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


@dataclass
class Clue:
    """Where to look when the traceback holds no line of the game's own."""

    place: Place | None = None
    text: str = ""  # found in the game's source, its line is better than `place`


class GameError(Exception):
    """The game asks for something that the kit can't do."""

    def __init__(self, template: str, **values: object) -> None:
        self.message = Message(template, **values)
        self.hint: Message | None = None
        self.clue = Clue()

    def __str__(self) -> str:
        return f"{self.message} {self.hint or ''}".strip()

    def suggest(self, wrong: object, choices: Iterable[str]) -> Self:
        """Add the nearest of `choices` as a hint, or all of them when they are few."""
        names = list(choices)
        self.hint = did_you_mean(str(wrong), names)
        if self.hint is None and 0 < len(names) <= 16:
            self.hint = Message("Choose from: {names}.", names=", ".join(names))
        self.clue.text = str(wrong)
        return self

    def at(self, place: Place | None) -> Self:
        self.clue.place = self.clue.place or place
        return self


def nearest(wrong: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # only a failure needs it

    by_folded = {choice.casefold(): choice for choice in choices}
    found = get_close_matches(wrong.casefold(), by_folded, 1, cutoff)
    return by_folded[found[0]] if found else None


def did_you_mean(wrong: str, choices: Iterable[str]) -> Message | None:
    name = nearest(wrong, choices)
    return Message("Did you mean “{name}”?", name=name) if name else None


def one_of(name: str, value: object, choices: Iterable[str]) -> None:
    """Refuse a `value` that is none of `choices`."""
    if not isinstance(value, str) or value not in choices:
        error = GameError("{name} can't be {value}.", name=name, value=repr(value))
        raise error.suggest(value, filter(None, choices))


def number(name: str, value: object) -> None:
    """Refuse anything but a finite number."""
    if not isinstance(value, NUMBERS) or value - value != 0:
        error = GameError("{name} must be a number, not {value}.", name=name, value=repr(value))
        error.clue.text = value if isinstance(value, str) else ""
        raise error


def positive(name: str, value: float) -> None:
    number(name, value)
    if value <= 0:
        raise GameError("{name} must be more than 0, not {value}.", name=name, value=value)
