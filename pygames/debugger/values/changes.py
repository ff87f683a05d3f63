"""Finds the last change to a variable, or to what it holds."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pygames.debugger.values.heap import MISSING, Node
from pygames.debugger.values.paths import Field, Path, label

DEPTH = 3  # of lists in lists, that count as part of a value


class Change(NamedTuple):
    time: int
    field: Field
    at: int  # its place in that field's history
    inside: Path  # from the value that was asked about

    @property
    def before(self) -> Any:
        owner, key = self.field
        return owner.history[key][self.at - 1] if self.at else MISSING

    @property
    def after(self) -> Any:
        owner, key = self.field
        return owner.history[key][self.at + 1]


def last_change(field: Field, time: int) -> Change | None:
    """Of changes at one time, the outermost wins: a new list is one change, and not one an item."""
    return max(_changes(field, time, [], set()), key=lambda change: change.time, default=None)


def _changes(field: Field, time: int, inside: Path, known: set[Node]) -> Iterator[Change]:
    owner, key = field
    if (at := owner.change(key, time)) < 0:
        return
    yield Change(owner.history[key][at], field, at, inside)
    value = owner.history[key][at + 1]
    if type(value) is not Node or value in known or len(inside) >= DEPTH:
        return
    known.add(value)
    for inner in value.history:
        yield from _changes((value, inner), time, [*inside, label(value, inner)], known)
