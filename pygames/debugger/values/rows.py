"""The variables at one position, as the rows that the editor shows."""

from collections.abc import Iterator, Mapping
from typing import Any

from pygames.debugger.seam import Row
from pygames.debugger.values.changes import last_change
from pygames.debugger.values.heap import Node
from pygames.debugger.values.paths import Path, label, written
from pygames.debugger.values.shapes import Label
from pygames.debugger.values.text import text_of

DEFINITIONS = ("<function ", "<class ", "<module ")
MOST_ROWS = 600


def is_variable(name: str, value: object) -> bool:
    """A `def`, a `class` or an `import` is not worth a row, but another name for one is."""
    if isinstance(value, Label) and value.startswith(DEFINITIONS):
        return not (value.startswith("<module ") or value.endswith(f" {name}>"))
    return not name.startswith(("__", "@", "."))


class Rows:
    """Whatever has changed after `since` stands out."""

    def __init__(self, time: int, since: int, opened: Mapping[tuple[str, ...], int]) -> None:
        self._time, self._since, self._opened = time, since, opened
        self._rows: list[tuple[Row, Any]] = []

    def of_scope(self, title: str, scope: Node, names: set[str] | None = None) -> list[Row]:
        first = len(self._rows)
        for name, value in scope.items(self._time):
            if is_variable(name, value) and (names is None or name in names):
                self._add(scope, name, value, [title, name])
        return [row for row, _ in self._rows[first:]]

    def _add(self, owner: Node, key: object, value: Any, path: Path) -> None:
        inside = [*value.items(self._time)] if type(value) is Node else []
        shown = inside[: self._opened.get(tuple(path), 0)] if len(self._rows) < MOST_ROWS else []
        change = last_change((owner, key), self._time)
        row = Row(
            path=path,
            name=written(path[1:]),
            value=text_of(value, self._time),
            isChanged=bool(change and change.time > self._since),
            size=len(inside),
            shown=len(shown),
            sameAs="",
        )
        self._rows.append((row, value))
        for inner, item in shown:
            self._add(value, inner, item, [*path, label(value, inner)])

    def note_aliases(self) -> None:
        """Call it once every scope has its rows."""
        names: dict[Node, list[str]] = {}
        for row, value in self._changeable():
            names.setdefault(value, []).append(row["name"])
        for row, value in self._changeable():
            row["sameAs"] = next((name for name in names[value] if name != row["name"]), "")

    def _changeable(self) -> Iterator[tuple[Row, Node]]:
        return (
            (row, each) for row, each in self._rows if type(each) is Node and each.title != "tuple"
        )
