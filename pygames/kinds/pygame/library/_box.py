"""A rectangle's numbers, under all their names. `rect` adds what a rectangle can do."""

from collections.abc import Callable, Iterator
from operator import attrgetter, index
from typing import Any, ClassVar, Self

from ._arguments import Four, four_or_none, is_number, length_of, pair

BAD_VALUE = "invalid rect assignment"
FIELDS = ("_x", "_y", "_w", "_h")


def _both(across: str, down: str) -> Any:
    def put(box: "Box", value: Any) -> None:
        x, y = pair(value, BAD_VALUE)
        setattr(box, across, x)
        setattr(box, down, y)

    return property(attrgetter(across, down), put)


def _converted(box: "Box", value: Any) -> Any:
    if not is_number(value):
        raise TypeError(BAD_VALUE)
    return box._number(value)


def _one(get: Callable[["Box"], Any], put: Callable[["Box", Any], None]) -> Any:
    def checked(box: "Box", value: Any) -> None:
        put(box, value if type(value) is box._number else _converted(box, value))

    return property(get, checked)


def _field(name: str) -> Any:
    """Makes a property with an inlined setter, because sprites set these in every frame."""

    def put(box: "Box", value: Any) -> None:
        setattr(box, name, value if type(value) is box._number else _converted(box, value))

    return property(attrgetter(name), put)


class Box:
    __slots__ = ("__weakref__", *FIELDS)
    _number: ClassVar[Any]  # int or float
    _x: Any
    _y: Any
    _w: Any
    _h: Any

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        box = object.__new__(cls)
        box._x = box._y = box._w = box._h = cls._number()
        return box

    def __init__(self, *args: Any) -> None:
        if args:
            self._x, self._y, self._w, self._h = self._read(args)

    @classmethod
    def _of(cls, x: Any, y: Any, width: Any, height: Any) -> Self:
        """From numbers of the right type. As in pygame, a subclass's `__init__` is not called."""
        box = object.__new__(cls)
        box._x = x
        box._y = y
        box._w = width
        box._h = height
        return box

    @classmethod
    def _read(cls, value: Any, complaint: str = "Argument must be rect style object") -> Four:
        if type(value) is tuple and len(value) == 1:
            value = value[0]
        number = cls._number
        if isinstance(value, Box):
            found: Four | None = value._x, value._y, value._w, value._h
            if value._number is number and found:
                return found
        else:
            found = four_or_none(value)
        if found is None:
            raise TypeError(complaint)
        return number(found[0]), number(found[1]), number(found[2]), number(found[3])

    def _half(self, length: Any) -> Any:
        return self._number(length / 2)

    def _set_right(self, value: Any) -> None:
        self._x = value - self._w

    def _set_bottom(self, value: Any) -> None:
        self._y = value - self._h

    def _set_centerx(self, value: Any) -> None:
        self._x = value - self._half(self._w)

    def _set_centery(self, value: Any) -> None:
        self._y = value - self._half(self._h)

    x = left = _field("_x")
    y = top = _field("_y")
    w = width = _field("_w")
    h = height = _field("_h")
    right = _one(lambda box: box._x + box._w, _set_right)
    bottom = _one(lambda box: box._y + box._h, _set_bottom)
    centerx = _one(lambda box: box._x + box._half(box._w), _set_centerx)
    centery = _one(lambda box: box._y + box._half(box._h), _set_centery)
    topleft = _both("x", "y")
    topright = _both("right", "y")
    bottomleft = _both("x", "bottom")
    bottomright = _both("right", "bottom")
    midtop = _both("centerx", "y")
    midbottom = _both("centerx", "bottom")
    midleft = _both("x", "centery")
    midright = _both("right", "centery")
    center = _both("centerx", "centery")
    size = _both("w", "h")

    @property
    def relcenter(self) -> tuple[Any, Any]:
        return self._half(self._w), self._half(self._h)

    @relcenter.setter
    def relcenter(self, value: Any) -> None:
        x, y = pair(value, BAD_VALUE)
        self._w, self._h = self._number(x) * 2, self._number(y) * 2

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[Any]:
        return iter((self._x, self._y, self._w, self._h))

    def __getitem__(self, key: Any) -> Any:
        values = [self._x, self._y, self._w, self._h]
        return values if key is ... else values[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        names = ("x", "y", "w", "h")
        if key is not ... and not isinstance(key, slice):
            setattr(self, names[index(key)], value)
            return
        chosen = names if key is ... else names[key]
        values = [value] * len(chosen) if is_number(value) else value
        if length_of(values) != len(chosen) or not all(map(is_number, values)):
            raise TypeError(f"Expected a number or a sequence of {len(chosen)} numbers")
        for name, each in zip(chosen, list(values), strict=True):
            setattr(self, name, each)

    def __delitem__(self, key: Any) -> None:
        raise TypeError("item deletion is not supported")

    def __bool__(self) -> bool:
        return bool(self._w and self._h)

    def _compared(self, other: Any, test: str) -> Any:
        if four_or_none(other) is None:
            return NotImplemented
        return getattr(tuple(self), test)(self._read(other))

    def __eq__(self, other: object) -> Any:
        return self._compared(other, "__eq__")

    def __lt__(self, other: object) -> Any:
        return self._compared(other, "__lt__")

    def __le__(self, other: object) -> Any:
        return self._compared(other, "__le__")

    def __gt__(self, other: object) -> Any:
        return self._compared(other, "__gt__")

    def __ge__(self, other: object) -> Any:
        return self._compared(other, "__ge__")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self)

    def copy(self) -> Self:
        return self._of(self._x, self._y, self._w, self._h)

    __copy__ = copy
