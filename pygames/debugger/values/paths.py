"""Names a field by the way to it, which is the same in every run of one recording."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from pygames.debugger.values.heap import MISSING, Node
from pygames.debugger.values.shapes import LENGTH

Path: TypeAlias = list[str]
Field: TypeAlias = tuple[Node, Any]  # an object, and a key in it


def label(node: Node, key: object) -> str:
    if key is LENGTH:
        return "len"
    if node.kind in ("scope", "object", "function"):
        return str(key)
    return f"[{key.strip() if isinstance(key, str) and key[:1] == '<' else repr(key)[:60]}]"


def written(labels: Path) -> str:
    """As code, such as `enemies[2].x`."""
    return "".join(each if each[:1] == "[" else f".{each}" for each in labels).removeprefix(".")


def follow(root: Node, path: Path, time: int) -> Field | None:
    node: Any = root
    found = None
    for step in path:
        if not isinstance(node, Node):
            return None
        key = next((key for key in node.history if label(node, key) == step), MISSING)
        if key is MISSING:
            return None
        found, node = (node, key), node.value(key, time)
    return found


def reachable(root: Node, time: int) -> Iterator[tuple[Node, Path]]:
    """Each object with its shortest path, the nearest first."""
    queue: list[tuple[Node, Path]] = [(root, [])]
    known = {root}
    for node, path in queue:
        yield node, path
        for key, value in node.items(time):
            if type(value) is Node and value not in known:
                known.add(value)
                queue.append((value, [*path, label(node, key)]))


def path_to(root: Node, field: Field, time: int) -> Path | None:
    owner, key = field
    return next(([*way, label(owner, key)] for n, way in reachable(root, time) if n is owner), None)
