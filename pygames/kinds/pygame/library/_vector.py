"""What vectors of two and of three numbers have in common.

The arithmetic is written out for three axes, which is several times as fast as a loop over them.
In a vector of two, the third is always 0.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any, Self

from ._arguments import PLAIN, Axes, is_number, length_of
from ._elementwise import Elementwise

AXES = "xyz"
EPSILON = 1e-6
SIZED: dict[int, type["Vector"]] = {}  # `math` adds its two classes

_new = object.__new__


def real(value: Any) -> float:
    if type(value) is not int and not is_number(value):
        raise TypeError(f"must be real number, not {type(value).__name__}")
    return float(value)


def in_place(method: Callable[..., Any]) -> Any:
    """The `_ip` form of a method."""

    def change(vector: "Vector", *args: Any) -> None:
        result = method(vector, *args)
        vector._x, vector._y, vector._z = result._x, result._y, result._z

    return change


def _assigning(method: Callable[[Any, Any], Any]) -> Any:
    """The `*=` form of an operator, which changes the vector that other names share."""

    def change(vector: "Vector", other: Any) -> Any:
        result = method(vector, other)
        if type(result) is not type(vector):
            return result
        vector._x, vector._y, vector._z = result._x, result._y, result._z
        return vector

    return change


class Vector(Axes):
    __slots__ = ("epsilon",)
    epsilon: float

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        vector = _new(cls)
        vector._x = vector._y = vector._z = 0.0
        vector.epsilon = EPSILON
        return vector

    def _of(self, x: float, y: float, z: float = 0.0) -> Self:
        """Another of this class. As in pygame, a subclass's `__init__` is not called."""
        vector = _new(type(self))
        vector._x = x
        vector._y = y
        vector._z = z if self._size == 3 else 0.0  # 0 times infinity is not 0
        vector.epsilon = EPSILON
        return vector

    @property
    def _v(self) -> list[float]:
        return [self._x, self._y, self._z] if self._size == 3 else [self._x, self._y]

    def _put(self, x: float, y: float, z: float = 0.0) -> None:
        self._x, self._y, self._z = x, y, z

    def _axes(self, other: Any) -> tuple[float, float, float] | None:
        """The numbers of a vector or a sequence, if it has as many as this one."""
        if type(other) is type(self):
            return other._x, other._y, other._z
        if type(other) is tuple and len(other) == 2 == self._size:
            x, y = other
            if type(x) in PLAIN and type(y) in PLAIN:
                return x * 1.0, y * 1.0, 0.0  # faster than `float`
        if isinstance(other, Vector):
            return (other._x, other._y, other._z) if other._size == self._size else None
        if length_of(other) == self._size and all(map(is_number, other)):
            return float(other[0]), float(other[1]), float(other[2]) if self._size == 3 else 0.0
        return None

    def _need(self, other: Any) -> tuple[float, float, float]:
        if type(other) is type(self):
            return other._x, other._y, other._z
        if axes := self._axes(other):
            return axes
        raise TypeError(f"Expected a vector, or a sequence of {self._size} numbers")

    def update(self, *args: Any, **named: Any) -> None:
        if named:
            args = (*args, *(named.pop(name) for name in AXES[len(args) :] if name in named))
            if named:
                raise TypeError(f"unexpected keyword argument {next(iter(named))!r}")
        given: Any = args[0] if len(args) == 1 else args or 0
        if not (axes := self._axes(given)):
            if is_number(given) and length_of(given) < 0:
                given = (given,) * self._size
            elif isinstance(given, str):
                given = [float(part) for part in given.partition("(")[2].strip(")>").split(",")]
            if not (axes := self._axes(given)):
                size = self._size
                raise ValueError(f"Vector{size} must be initialized with {size} numbers")
        self._x, self._y, self._z = axes

    __init__ = update

    def copy(self) -> Self:
        twin = self._of(self._x, self._y, self._z)
        if type(self).__dictoffset__:  # a subclass, with attributes of its own
            vars(twin).update(vars(self))
        return twin

    __copy__ = copy

    def _scaled(self, factor: float) -> Self:
        return self._of(self._x * factor, self._y * factor, self._z * factor)

    def _mixed(self, other: Any, mine: float, theirs: float) -> Self:
        x, y, z = self._need(other)
        return self._of(
            self._x * mine + x * theirs, self._y * mine + y * theirs, self._z * mine + z * theirs
        )

    def dot(self, other: Any) -> float:
        x, y, z = self._need(other)
        return self._x * x + self._y * y + self._z * z

    def length_squared(self) -> float:
        return self._x * self._x + self._y * self._y + self._z * self._z

    def length(self) -> float:
        return math.sqrt(self.length_squared())

    magnitude, magnitude_squared = length, length_squared

    def distance_squared_to(self, other: Any) -> float:
        if type(other) is not type(self) and length_of(other) not in (-1, self._size):
            raise ValueError("Vectors must be the same length")
        x, y, z = self._need(other)
        x, y, z = x - self._x, y - self._y, z - self._z
        return x * x + y * y + z * z

    def distance_to(self, other: Any) -> float:
        return math.sqrt(self.distance_squared_to(other))

    def normalize(self) -> Self:
        length = self.length()
        if not length:
            raise ValueError("Can't normalize Vector of length zero")
        return self._of(self._x / length, self._y / length, self._z / length)

    def is_normalized(self) -> bool:
        return abs(self.length_squared() - 1) < self.epsilon

    def scale_to_length(self, length: float) -> None:
        if (present := self.length()) < self.epsilon:
            raise ValueError("Cannot scale a vector with zero length")
        scaled = self._scaled(real(length) / present)
        self._put(scaled._x, scaled._y, scaled._z)

    def clamp_magnitude(self, *limits: float) -> Self:
        if len(limits) not in (1, 2):
            raise TypeError("clamp_magnitude takes 1 or 2 numbers")
        least, most = real(limits[0]) if len(limits) == 2 else 0.0, real(limits[-1])
        if not 0 <= least <= most:
            raise ValueError("The limits must not be negative, and the least comes first")
        length = self.length()
        if not length and least:
            raise ValueError("Cannot clamp a vector with zero length to a minimum above 0")
        return self._scaled(
            least / length if length < least else most / length if length > most else 1.0
        )

    def reflect(self, normal: Any) -> Self:
        across = self._of(*self._need(normal))
        if across.length_squared() < self.epsilon:
            raise ValueError("Normal must not be of length zero.")
        across = across.normalize()
        return self._mixed(across, 1.0, -2 * self.dot(across))

    def project(self, other: Any) -> Self:
        onto = self._of(*self._need(other))
        if (square := onto.length_squared()) < self.epsilon:
            raise ValueError("Cannot project onto a vector with zero length")
        return onto._scaled(self.dot(onto) / square)

    def move_towards(self, target: Any, max_distance: float) -> Self:
        gap = self._mixed(target, -1.0, 1.0)
        distance, step = gap.length(), real(max_distance)
        if distance <= step or not distance:
            return self._of(*self._need(target))
        return self._mixed(gap, 1.0, step / distance)

    def lerp(self, other: Any, amount: float) -> Self:
        if not 0 <= amount <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._mixed(other, 1 - amount, amount)

    def smoothstep(self, other: Any, amount: float) -> Self:
        amount = min(max(amount, 0), 1)
        return self.lerp(other, amount * amount * (3 - 2 * amount))

    def slerp(self, other: Any, amount: float) -> Self:
        if abs(amount) > 1:
            raise ValueError("Argument 2 must be in range [-1, 1].")
        start, end = self.length(), self._of(*self._need(other)).length()
        if min(start, end) < self.epsilon:
            raise ValueError("can't use slerp with Zero-Vector")
        angle = math.acos(min(max(self.dot(other) / (start * end), -1), 1))
        if amount < 0:  # the long way round
            angle, amount = angle - math.tau, -amount
        if min(abs(angle), abs(abs(angle) - math.tau)) < self.epsilon:
            return self.lerp(other, amount)
        if abs(abs(angle) - math.pi) < self.epsilon:
            raise ValueError("SLERP with 180 degrees is undefined.")
        scale = (start + (end - start) * amount) / math.sin(angle)
        mine, theirs = math.sin(angle * (1 - amount)) / start, math.sin(angle * amount) / end
        return self._mixed(other, mine * scale, theirs * scale)

    normalize_ip, reflect_ip = in_place(normalize), in_place(reflect)
    move_towards_ip, clamp_magnitude_ip = in_place(move_towards), in_place(clamp_magnitude)

    def elementwise(self) -> Elementwise:
        return Elementwise(self)

    def __add__(self, other: Any) -> Any:
        if not (axes := self._axes(other)):
            return NotImplemented
        x, y, z = axes
        return self._of(self._x + x, self._y + y, self._z + z)

    def __sub__(self, other: Any) -> Any:
        if not (axes := self._axes(other)):
            return NotImplemented
        x, y, z = axes
        return self._of(self._x - x, self._y - y, self._z - z)

    def __rsub__(self, other: Any) -> Any:
        if not (axes := self._axes(other)):
            return NotImplemented
        x, y, z = axes
        return self._of(x - self._x, y - self._y, z - self._z)

    def __iadd__(self, other: Any) -> Any:
        if not (axes := self._axes(other)):
            return NotImplemented
        x, y, z = axes
        self._x, self._y, self._z = self._x + x, self._y + y, self._z + z
        return self

    def __isub__(self, other: Any) -> Any:
        if not (axes := self._axes(other)):
            return NotImplemented
        x, y, z = axes
        self._x, self._y, self._z = self._x - x, self._y - y, self._z - z
        return self

    def __mul__(self, other: Any) -> Any:
        if type(other) is type(self) or (type(other) not in PLAIN and self._axes(other)):
            return self.dot(other)
        return self._scaled(float(other)) if is_number(other) else NotImplemented

    def __truediv__(self, other: Any) -> Any:
        if not is_number(other):
            return NotImplemented
        other = float(other)
        return self._of(self._x / other, self._y / other, self._z / other)

    def __floordiv__(self, other: Any) -> Any:
        if not is_number(other):
            return NotImplemented
        other = float(other)
        return self._of(self._x // other, self._y // other, self._z // other)

    __radd__, __rmul__ = __add__, __mul__
    __imul__, __itruediv__ = _assigning(__mul__), _assigning(__truediv__)
    __ifloordiv__ = _assigning(__floordiv__)

    def __neg__(self) -> Self:
        return self._of(-self._x, -self._y, -self._z)

    def __pos__(self) -> Self:
        return self._of(self._x, self._y, self._z)

    def __round__(self, digits: int | None = None) -> Self:
        return self._of(*[float(round(value, digits)) for value in self._v])

    def __bool__(self) -> bool:
        return self._x != 0.0 or self._y != 0.0 or self._z != 0.0

    def __eq__(self, other: object) -> bool:
        if not (axes := self._axes(other)):
            return False
        (x, y, z), near = axes, self.epsilon
        return abs(self._x - x) < near and abs(self._y - y) < near and abs(self._z - z) < near

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[float]:
        return iter(self._v)

    def __contains__(self, value: Any) -> bool:
        return real(value) in self._v

    def __getitem__(self, key: Any) -> Any:
        if type(key) is int and 0 <= key < 2:
            return self._y if key else self._x
        return self._v[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        values = self._v
        values[key] = [real(each) for each in value] if isinstance(key, slice) else real(value)
        if len(values) != self._size:
            raise ValueError("Cannot change the length of a vector")
        self._put(*values)

    def __delitem__(self, key: Any) -> None:
        raise TypeError("Deletion of vector components is not supported")

    def __getattr__(self, name: str) -> Any:
        """Axes in any order: `vector.yx`."""
        if len(name) < 2 or name.strip(AXES[: self._size]):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return _picked(self, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self._v), getattr(self, "__dict__", None)

    def __repr__(self) -> str:
        return f"Vector{self._size}({str(self)[1:-1]})"

    def __str__(self) -> str:
        return f"[{', '.join(f'{value:g}' for value in self._v)}]"


def _picked(vector: Vector, name: str) -> Any:
    axes = vector._v
    values = [axes[AXES.index(letter)] for letter in name]
    kind = SIZED.get(len(name))
    return _new(kind)._of(*values) if kind else tuple(values)


def swizzle(name: str) -> Any:
    """Axes that can be set together: `vector.xy = 1, 2`."""
    slots = [f"_{letter}" for letter in name]

    def put(vector: Vector, values: Any) -> None:
        if length_of(values) != len(name):
            raise TypeError(f"{name} takes {len(name)} numbers")
        for at, value in enumerate([real(each) for each in values]):
            setattr(vector, slots[at], value)

    return property(lambda vector: _picked(vector, name), put)


def _set_x(vector: Vector, x: Any) -> None:
    vector._x = x if type(x) is float else real(x)


def _set_y(vector: Vector, y: Any) -> None:
    vector._y = y if type(y) is float else real(y)


def _set_z(vector: Vector, z: Any) -> None:
    vector._z = z if type(z) is float else real(z)


X: Any = property(lambda vector: vector._x, _set_x)
Y: Any = property(lambda vector: vector._y, _set_y)
Z: Any = property(lambda vector: vector._z, _set_z)
