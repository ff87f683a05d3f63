"""The arithmetic that games do with `Vector2` in every frame, in a single call each.

Each operator takes the usual case, and leaves every other to `Vector`. They make their results
in place, because in a page a call of `_of` would add a quarter to the time.
"""

from typing import Any

from ._arguments import ABSENT, PLAIN
from ._vector import EPSILON, Vector

_new = object.__new__


class FlatVector(Vector):
    __slots__ = ()
    _size = 2

    def __add__(self, other: Any) -> Any:
        if type(other) is not type(self):
            return Vector.__add__(self, other)
        made = _new(type(self))
        made._x, made._y = self._x + other._x, self._y + other._y
        made._z, made.epsilon = 0.0, EPSILON
        return made

    def __sub__(self, other: Any) -> Any:
        if type(other) is not type(self):
            return Vector.__sub__(self, other)
        made = _new(type(self))
        made._x, made._y = self._x - other._x, self._y - other._y
        made._z, made.epsilon = 0.0, EPSILON
        return made

    def __rsub__(self, other: Any) -> Any:
        """A camera takes its offset from the corner of each sprite's rectangle."""
        x, y = other if type(other) is tuple and len(other) == 2 else (ABSENT, ABSENT)
        if type(x) not in PLAIN or type(y) not in PLAIN:
            return Vector.__rsub__(self, other)
        made = _new(type(self))
        made._x, made._y = x - self._x, y - self._y
        made._z, made.epsilon = 0.0, EPSILON
        return made

    def __mul__(self, other: Any) -> Any:
        if type(other) is not float and type(other) is not int:
            return Vector.__mul__(self, other)
        made = _new(type(self))
        made._x, made._y = self._x * other, self._y * other
        made._z, made.epsilon = 0.0, EPSILON
        return made

    def __truediv__(self, other: Any) -> Any:
        if type(other) is not float and type(other) is not int:
            return Vector.__truediv__(self, other)
        made = _new(type(self))
        made._x, made._y = self._x / other, self._y / other
        made._z, made.epsilon = 0.0, EPSILON
        return made

    def __iadd__(self, other: Any) -> Any:
        if type(other) is not type(self):
            return Vector.__iadd__(self, other)
        self._x += other._x
        self._y += other._y
        return self

    def __isub__(self, other: Any) -> Any:
        if type(other) is not type(self):
            return Vector.__isub__(self, other)
        self._x -= other._x
        self._y -= other._y
        return self

    def __imul__(self, other: Any) -> Any:
        if type(other) is not float and type(other) is not int:
            return Vector.__imul__(self, other)
        self._x *= other
        self._y *= other
        return self

    def __itruediv__(self, other: Any) -> Any:
        if type(other) is not float and type(other) is not int:
            return Vector.__itruediv__(self, other)
        self._x /= other
        self._y /= other
        return self

    __rmul__ = __mul__
