"""A rectangle's numbers, under all their names. `rect` adds what a rectangle can do.

Games use these thousands of times in a frame. In a page, a call of a built-in such as `min` or
`setattr` costs more than several comparisons, so the usual cases do without them.
"""

from collections.abc import Callable, Iterator
from operator import eq, ge, gt, index, le, lt
from typing import Any, ClassVar, Self

from ._arguments import ABSENT, PLAIN, Four, Sides, four_or_none, is_number, length_of, pair

BAD_VALUE = "invalid rect assignment"
NOT_A_RECT = "Argument must be rect style object"
FIELDS = ("_x", "_y", "_w", "_h")
START, MIDDLE, END = range(3)  # of a side

_new = object.__new__


def _point(across: int, down: int, get: Callable[["Box"], tuple[Any, Any]]) -> Any:
    def put(box: "Box", value: Any) -> None:
        x, y = box._pair(value, ABSENT, BAD_VALUE)
        if across:
            x -= box._w if across == END else box._half(box._w)
        if down:
            y -= box._h if down == END else box._half(box._h)
        box._x, box._y = x, y

    return property(get, put)


def _compared(test: Callable[[Four, Four], bool]) -> Any:
    def method(box: "Box", other: Any) -> Any:
        if four_or_none(other) is None:
            return NotImplemented
        return test((box._x, box._y, box._w, box._h), box._read(other))

    return method


class Box(Sides):
    __slots__ = ("__weakref__", *FIELDS)
    _number: ClassVar[Any]  # int or float
    _zero: ClassVar[Any]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        box = _new(cls)
        box._x = box._y = box._w = box._h = cls._zero
        return box

    def __init__(self, *args: Any) -> None:
        if args:
            self._x, self._y, self._w, self._h = self._read(args)

    @classmethod
    def _of(cls, x: Any, y: Any, width: Any, height: Any) -> Self:
        """From numbers of the right type. As in pygame, a subclass's `__init__` is not called."""
        box = _new(cls)
        box._x = x
        box._y = y
        box._w = width
        box._h = height
        return box

    @classmethod
    def _read(cls, value: Any, complaint: str = NOT_A_RECT) -> Four:
        if type(value) is tuple and len(value) == 1:
            value = value[0]
        number = cls._number
        if type(value) is tuple and len(value) == 4:
            x, y, width, height = value
            if type(x) is type(y) is type(width) is type(height) is number:
                return value
        elif isinstance(value, Box) and value._number is number:
            return value._x, value._y, value._w, value._h
        if not (found := four_or_none(value)):
            raise TypeError(complaint)
        x, y, width, height = found
        return number(x), number(y), number(width), number(height)

    def _one(self, value: Any, complaint: str = BAD_VALUE) -> Any:
        if type(value) is float or is_number(value):
            return self._number(value)
        raise TypeError(complaint)

    def _pair(
        self, x: Any, y: Any, complaint: str = "argument must contain two numbers"
    ) -> tuple[Any, Any]:
        """From two numbers, or from a point and ABSENT."""
        if y is ABSENT:
            x, y = x if type(x) is tuple and len(x) == 2 else pair(x, complaint)
        number = self._number
        if type(x) is number and type(y) is number:
            return x, y
        if type(x) in PLAIN and type(y) in PLAIN:
            return number(x), number(y)
        return self._one(x, complaint), self._one(y, complaint)

    def _half(self, length: Any) -> Any:
        return length / 2

    def _set_x(self, x: Any) -> None:
        self._x = x if type(x) is self._number else self._one(x)

    def _set_y(self, y: Any) -> None:
        self._y = y if type(y) is self._number else self._one(y)

    def _set_w(self, w: Any) -> None:
        self._w = w if type(w) is self._number else self._one(w)

    def _set_h(self, h: Any) -> None:
        self._h = h if type(h) is self._number else self._one(h)

    def _set_right(self, x: Any) -> None:
        self._x = (x if type(x) is self._number else self._one(x)) - self._w

    def _set_bottom(self, y: Any) -> None:
        self._y = (y if type(y) is self._number else self._one(y)) - self._h

    def _set_centerx(self, x: Any) -> None:
        self._x = (x if type(x) is self._number else self._one(x)) - self._half(self._w)

    def _set_centery(self, y: Any) -> None:
        self._y = (y if type(y) is self._number else self._one(y)) - self._half(self._h)

    def _set_size(self, size: Any) -> None:
        self._w, self._h = self._pair(size, ABSENT, BAD_VALUE)

    x = left = property(lambda b: b._x, _set_x)
    y = top = property(lambda b: b._y, _set_y)
    w = width = property(lambda b: b._w, _set_w)
    h = height = property(lambda b: b._h, _set_h)
    right = property(lambda b: b._x + b._w, _set_right)
    bottom = property(lambda b: b._y + b._h, _set_bottom)
    centerx = property(lambda b: b._x + b._half(b._w), _set_centerx)
    centery = property(lambda b: b._y + b._half(b._h), _set_centery)
    size = property(lambda b: (b._w, b._h), _set_size)
    topleft = _point(START, START, lambda b: (b._x, b._y))
    topright = _point(END, START, lambda b: (b._x + b._w, b._y))
    bottomleft = _point(START, END, lambda b: (b._x, b._y + b._h))
    bottomright = _point(END, END, lambda b: (b._x + b._w, b._y + b._h))
    midtop = _point(MIDDLE, START, lambda b: (b._x + b._half(b._w), b._y))
    midbottom = _point(MIDDLE, END, lambda b: (b._x + b._half(b._w), b._y + b._h))
    midleft = _point(START, MIDDLE, lambda b: (b._x, b._y + b._half(b._h)))
    midright = _point(END, MIDDLE, lambda b: (b._x + b._w, b._y + b._half(b._h)))
    center = _point(MIDDLE, MIDDLE, lambda b: (b._x + b._half(b._w), b._y + b._half(b._h)))

    @property
    def relcenter(self) -> tuple[Any, Any]:
        return self._half(self._w), self._half(self._h)

    @relcenter.setter
    def relcenter(self, value: Any) -> None:
        x, y = self._pair(value, ABSENT, BAD_VALUE)
        self._w, self._h = x * 2, y * 2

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

    __eq__, __lt__, __le__ = _compared(eq), _compared(lt), _compared(le)
    __gt__, __ge__ = _compared(gt), _compared(ge)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self)

    def copy(self) -> Self:
        return self._of(self._x, self._y, self._w, self._h)

    __copy__ = copy
