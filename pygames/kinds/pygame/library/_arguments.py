"""Reads points and rectangles in all the forms that pygame takes them."""

from functools import cache
from typing import Any, ClassVar

PLAIN = frozenset((int, float))
ABSENT: Any = object()  # the default of an argument for which None would be a mistake
Four = tuple[Any, Any, Any, Any]


class Axes:
    """A vector's numbers. The class is here so that a point can be read straight from them."""

    __slots__ = ("_x", "_y", "_z")
    _size: ClassVar[int]
    _x: float
    _y: float
    _z: float  # 0 in a vector of two


class Sides:
    """A rectangle's numbers, likewise."""

    __slots__ = ()
    _x: Any
    _y: Any
    _w: Any
    _h: Any


# These two are cached because `hasattr` is slow to say no.
@cache
def _is_numeric(kind: type) -> bool:
    return hasattr(kind, "__index__") or hasattr(kind, "__float__")


@cache
def _is_sequence(kind: type) -> bool:
    return hasattr(kind, "__getitem__") and not issubclass(kind, str | dict)


def is_number(value: object) -> bool:
    kind: type = type(value)
    return kind is int or kind is float or _is_numeric(kind)


def length_of(value: Any) -> int:
    """The length of a sequence, or -1 for anything else."""
    kind: type = type(value)
    try:
        return len(value) if kind is tuple or kind is list or _is_sequence(kind) else -1
    except TypeError:
        return -1


def pair_or_none(value: Any) -> tuple[Any, Any] | None:
    if type(value) is tuple:
        length = len(value)
    elif isinstance(value, Axes) and value._size == 2:
        return value._x, value._y
    else:
        length = length_of(value)
    if length == 2:
        x, y = value[0], value[1]
        if (type(x) in PLAIN and type(y) in PLAIN) or (is_number(x) and is_number(y)):
            return x, y
    elif length == 1 and type(value) is tuple:
        return pair_or_none(value[0])
    return None


def pair(value: Any, complaint: str = "argument must contain two numbers") -> tuple[Any, Any]:
    found = pair_or_none(value)
    if found is None:
        raise TypeError(complaint)
    return found


def whole_pair(value: Any, complaint: str = "argument must contain two numbers") -> tuple[int, int]:
    if type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value
    x, y = pair(value, complaint)
    return int(x), int(y)


def four_or_none(value: Any) -> Four | None:
    """Four numbers, two pairs, or something with a `rect`."""
    if type(value) is tuple:
        length = len(value)
    elif isinstance(value, Sides):
        return value._x, value._y, value._w, value._h
    else:
        length = length_of(value)
    if length == 4:
        x, y, width, height = value[0], value[1], value[2], value[3]
        found = x, y, width, height
        if type(x) in PLAIN and type(y) in PLAIN and type(width) in PLAIN and type(height) in PLAIN:
            return found
        return found if all(map(is_number, found)) else None
    if length == 2:
        corner, size = pair_or_none(value[0]), pair_or_none(value[1])
        return corner + size if corner and size else None
    if length == 1 and type(value) is tuple:
        return four_or_none(value[0])
    inner = getattr(value, "rect", None)
    if inner is None or inner is value:
        return None
    return four_or_none(inner() if callable(inner) else inner)
