"""Follows every object that a program can reach, and keeps each value that each field has had."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from itertools import compress, repeat
from operator import attrgetter, call, is_not, ne, or_
from typing import Any

from pygames.debugger.values.shapes import Label, Shape, Shapes, is_file, scope

MISSING: Any = object()  # the value of a field that is not there
NUMBERS = frozenset({int, float, bool, type(None), complex, range})
LONGEST_TEXT = 500
LONGEST_TUPLE = 4  # of numbers, that counts as one value
MOST_FIELDS = 30_000  # in all of the objects that are followed

_seen, _glance = attrgetter("seen"), attrgetter("glance")


class Names:
    """A scope that is no object of the program's, such as the variables of one call."""

    def __init__(self, title: str, read: Callable[[], Mapping[str, Any]]) -> None:
        self.title, self.read = title, read
        self.node: Node | None = None

    def close(self) -> None:
        """Let go of its values at once, since Python closes a file when nothing holds it."""
        self.read = dict
        if self.node:
            self.node.close()


class Node:
    """One object. Its history has, for each field, the time of a change and then the new value."""

    __slots__ = ("fields", "glance", "hidden", "history", "kind", "now", "seen", "source", "title")

    def __init__(self, source: object, shape: Shape) -> None:
        self.source = source  # held, so that no other object gets its id
        self.kind, self.title, self.hidden = shape.kind, shape.title, shape.hidden
        self.fields, self.glance = shape.fields, shape.glance
        self.history: dict[Any, list[Any]] = {}
        self.now: Mapping[Any, Any] = {}  # the real values
        self.seen: Any = ()

    def close(self) -> None:
        self.now, self.seen, self.glance, self.fields = {}, (), tuple, dict

    def change(self, key: object, time: int) -> int:
        """Where in a field's history its last change up to `time` is, or -2."""
        history = self.history.get(key, ())
        return 2 * bisect_right(range(0, len(history), 2), time, key=history.__getitem__) - 2

    def value(self, key: object, time: int) -> Any:
        at = self.change(key, time)
        return self.history[key][at + 1] if at >= 0 else MISSING

    def items(self, time: int) -> Iterator[tuple[Any, Any]]:
        for key in self.history:
            if (value := self.value(key, time)) is not MISSING:
                yield key, value


class Heap:
    def __init__(self, roots: Callable[[], Mapping[str, Any]], shapes: Shapes, time: int) -> None:
        self.began = time
        self.changes = 0
        self.causes: dict[tuple[Node, Any, int], str] = {}  # by the place in a field's history
        self.root = Node(None, scope("", roots))
        self._shapes = shapes
        self._nodes: dict[int, Node] = {0: self.root}
        self._new = deque[Node]()
        self._fields = self._swept_at = 0

    def scan(self, time: int) -> None:
        """Note whatever has changed. It is written so that the loops are in C."""
        nodes = [*self._nodes.values()]
        fresh, seen = [*map(call, map(_glance, nodes))], [*map(_seen, nodes)]
        is_resized = map(ne, map(len, fresh), map(len, seen))
        has_others = map(any, map(map, repeat(is_not), fresh, seen))
        self._new += compress(nodes, map(or_, is_resized, has_others))
        self._refresh_new(time, "")
        if len(self._nodes) > self._swept_at * 1.25 + 20:
            self._sweep()

    def scan_one(self, source: object, time: int, cause: str) -> None:
        if node := self._nodes.get(id(source)):
            self._new.append(node)
            self._refresh_new(time, cause)

    def _refresh_new(self, time: int, cause: str) -> None:
        while self._new:
            self._refresh(self._new.popleft(), time, cause)

    def _refresh(self, node: Node, time: int, cause: str) -> None:
        before, now = node.now, dict(node.fields())
        node.seen, node.now = node.glance(), now
        self._fields += len(now) - len(before)
        changed = [*compress(now, map(is_not, now.values(), map(before.get, now, repeat(MISSING))))]
        if len(before) != len(now) or changed:
            changed += before.keys() - now.keys()
        for key in changed:
            if key in node.hidden:
                continue
            value = now.get(key, MISSING)
            if type(value) not in NUMBERS and value is not MISSING:
                if is_file(value):  # to hold it would keep it from closing
                    now[key], node.seen = None, ()
                value = self._kept(value)
            history = node.history.setdefault(key, [])
            if history and type(history[-1]) is type(value) and history[-1] == value:
                continue
            if cause:
                self.causes[node, key, len(history)] = cause
            history += time, value
            self.changes += 1

    def _kept(self, value: Any) -> Any:
        """What stands for a value in a history."""
        if type(value) in (str, bytes):
            is_long = len(value) > LONGEST_TEXT  # its hash is never shown, but tells of a change
            return Label(f"{value[:LONGEST_TEXT]!r}{hash(value)}") if is_long else value
        is_short = type(value) is tuple and len(value) <= LONGEST_TUPLE
        if is_short and NUMBERS.issuperset(map(type, value)):
            return value
        if node := self._nodes.get(id(value)):
            return node
        is_scope = issubclass(type(value), Names)
        shape = scope(value.title, lambda: value.read()) if is_scope else self._shapes.of(value)
        if isinstance(shape, Label):
            return shape
        if self._fields > MOST_FIELDS and not is_scope:
            return Label(f"<{shape.title}>")
        node = self._nodes[id(value)] = Node(value, shape)
        if is_scope:
            value.node = node
        self._new.append(node)
        return node

    def _sweep(self) -> None:
        """Stop following the objects that the program has let go of."""
        reached = [self.root]
        known = {self.root}
        for node in reached:
            for history in node.history.values():
                if type(last := history[-1]) is Node and last not in known:
                    known.add(last)
                    reached.append(last)
        for key, node in [*self._nodes.items()]:
            if node not in known:
                self._release(self._nodes.pop(key))
        self._swept_at = len(self._nodes)
        self._fields = sum(len(node.now) for node in reached)

    def _release(self, node: Node) -> None:
        node.close()
        node.source = None

    def close(self) -> None:
        """Keep the history, and nothing of the program's."""
        while self._nodes:
            self._release(self._nodes.popitem()[1])
