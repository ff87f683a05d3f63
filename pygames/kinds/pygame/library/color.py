"""`Color`, and the reading of a colour in any of pygame's forms."""

import colorsys
import operator
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from itertools import permutations
from typing import Any, Self

from ._arguments import is_number, length_of
from ._errors import refuse_others

INVALID = "invalid color argument"
THECOLORS: dict[str, tuple[int, ...]] = import_module(".colordict", __package__).THECOLORS


def _byte(value: Any) -> Any:
    if type(value) is not int:
        value = int(value) if type(value) is float or is_number(value) else -1
    if not 0 <= value <= 255:
        raise ValueError(INVALID)
    return value


def _from_hex(text: str) -> tuple[int, ...]:
    digits = text[1:] if text.startswith("#") else text[2:] if text[:2] in ("0x", "0X") else ""
    if len(digits) in (3, 4):
        digits = "".join(digit * 2 for digit in digits)
    if len(digits) not in (6, 8) or digits.strip("0123456789abcdefABCDEF"):
        raise ValueError(f"invalid color name {text!r}")
    return (*bytes.fromhex(digits), 255)[:4]


@cache
def _named(text: str) -> tuple[int, ...]:
    return THECOLORS.get(text.replace(" ", "").lower()) or _from_hex(text)


def channels_of(value: Any) -> tuple[int, ...]:
    """Red, green, blue and alpha."""
    if type(value) is tuple or type(value) is list:
        if len(value) == 3:
            r, g, b = value
            if type(r) is type(g) is type(b) is int and not (r | g | b) >> 8:  # the usual case
                return r, g, b, 255
            return _byte(r), _byte(g), _byte(b), 255
        if len(value) == 4:
            r, g, b, a = value
            return _byte(r), _byte(g), _byte(b), _byte(a)
    elif isinstance(value, str):
        return _named(value)
    if isinstance(value, Color):
        return tuple(value._rgba)
    if isinstance(value, int):
        if not 0 <= value <= 0xFFFFFFFF:
            raise ValueError(INVALID)
        return tuple(value.to_bytes(4, "big"))
    length = length_of(value)
    if length == 1 and isinstance(value, tuple) and not isinstance(value[0], int):
        return channels_of(value[0])
    if length < 0:
        raise TypeError(f"{INVALID}: {value!r}")
    if length not in (3, 4):
        raise ValueError(f"{INVALID}: a color has 3 or 4 numbers, not {length}")
    return (*map(_byte, value), 255)[:4]


def _channel(at: int) -> Any:
    return property(lambda color: color._rgba[at], lambda color, value: color._put(at, value))


def _swizzle(name: str) -> Any:
    """Channels that can be set together: `color.rgb = 1, 2, 3`."""

    def put(color: "Color", values: Any) -> None:
        if length_of(values) != len(name):
            raise TypeError(f"{name} takes {len(name)} numbers")
        for letter, value in zip(name, list(values), strict=True):
            setattr(color, letter, value)

    return property(lambda color: color.__getattr__(name), put)


def _scaled(values: Any, maximums: tuple[float, ...], least: int, kind: str) -> list[float]:
    """Divides each value by its maximum, giving 0 to 1. An omitted alpha is 1."""
    if not least <= length_of(values) <= len(maximums):
        raise ValueError(f"invalid {kind} value")
    parts = [1.0] * len(maximums)
    for at, value in enumerate(values):
        if not (is_number(value) and 0 <= value <= maximums[at]):
            raise ValueError(f"invalid {kind} value")
        parts[at] = value / maximums[at]
    return parts


def _made_by(space: str) -> Any:
    def make(cls: type["Color"], *values: Any) -> "Color":
        color = cls._of((0, 0, 0, 255))
        setattr(color, space, values[0] if len(values) == 1 else values)
        return color

    return classmethod(make)


def _arithmetic(combine: Callable[[int, int], int]) -> Any:
    def method(color: "Color", other: object) -> Any:
        if not isinstance(other, Color):
            return NotImplemented
        results = map(combine, color._rgba, other._rgba)
        return color._of([0 if v < 0 else 255 if v > 255 else v for v in results])

    return method


class Color:
    __slots__ = ("_length", "_rgba")
    _rgba: list[int]
    _length: int

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        color = object.__new__(cls)
        color._rgba, color._length = [0, 0, 0, 255], 4
        return color

    def __init__(self, *args: Any) -> None:
        if len(args) > 4 or not args:
            raise TypeError("Color takes a name, or 3 or 4 numbers")
        self._rgba, self._length = list(channels_of(args[0] if len(args) == 1 else args)), 4

    @classmethod
    def _of(cls, channels: Any) -> Self:
        color = object.__new__(cls)
        color._rgba, color._length = list(channels), 4
        return color

    def _put(self, at: int, value: Any) -> None:
        if not isinstance(value, int):
            raise TypeError(INVALID)
        self._rgba[at] = _byte(value)

    def _put_parts(self, *parts: float) -> None:
        self._rgba[: len(parts)] = [int(part * 255 + 1e-9) for part in parts]

    r, g, b, a = _channel(0), _channel(1), _channel(2), _channel(3)

    @property
    def normalized(self) -> tuple[float, ...]:
        r, g, b, a = self._rgba
        return r / 255, g / 255, b / 255, a / 255

    @normalized.setter
    def normalized(self, values: Any) -> None:
        self._rgba = [round(v * 255) for v in _scaled(values, (1, 1, 1, 1), 3, "normalized")]

    @property
    def hsva(self) -> tuple[float, ...]:
        *rgb, alpha = self.normalized
        hue, saturation, value = colorsys.rgb_to_hsv(*rgb)
        return hue * 360, saturation * 100, value * 100, alpha * 100

    @hsva.setter
    def hsva(self, values: Any) -> None:
        *hsv, alpha = _scaled(values, (360, 100, 100, 100), 3, "HSVA")
        self._put_parts(*colorsys.hsv_to_rgb(*hsv), alpha)

    @property
    def hsla(self) -> tuple[float, ...]:
        *rgb, alpha = self.normalized
        hue, light, saturation = colorsys.rgb_to_hls(*rgb)
        return hue * 360, min(saturation, 1) * 100, light * 100, alpha * 100

    @hsla.setter
    def hsla(self, values: Any) -> None:
        hue, saturation, light, alpha = _scaled(values, (360, 100, 100, 100), 3, "HSLA")
        self._put_parts(*colorsys.hls_to_rgb(hue, light, saturation), alpha)

    @property
    def cmy(self) -> tuple[float, ...]:
        return tuple(1 - part for part in self.normalized[:3])

    @cmy.setter
    def cmy(self, values: Any) -> None:
        self._put_parts(*(1 - part for part in _scaled(values, (1, 1, 1), 3, "CMY")))

    @property
    def i1i2i3(self) -> tuple[float, ...]:
        r, g, b, _ = self.normalized
        return (r + g + b) / 3, (r - b) / 2, (2 * g - r - b) / 4

    @i1i2i3.setter
    def i1i2i3(self, values: Any) -> None:
        if length_of(values) != 3 or not all(map(is_number, values)):
            raise ValueError("invalid I1I2I3 value")
        i1, i2, i3 = values
        if not (0 <= i1 <= 1 and abs(i2) <= 0.5 and abs(i3) <= 0.5):
            raise ValueError("invalid I1I2I3 value")
        parts = i1 + i2 - 2 * i3 / 3, i1 + 4 * i3 / 3, i1 - i2 - 2 * i3 / 3
        self._put_parts(*(min(max(part, 0), 1) for part in parts))

    @property
    def hex(self) -> str:
        return f"#{bytes(self._rgba).hex()}"

    @hex.setter
    def hex(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError("hex color must be a string")
        self._rgba = list(_from_hex(text))

    from_cmy, from_hsva, from_hsla = _made_by("cmy"), _made_by("hsva"), _made_by("hsla")
    from_i1i2i3, from_normalized = _made_by("i1i2i3"), _made_by("normalized")
    from_hex = _made_by("hex")

    def normalize(self) -> tuple[float, ...]:
        return self.normalized

    def update(self, *args: Any) -> None:
        count = 3 if len(args) == 3 or (len(args) == 1 and _is_triple(args[0])) else 4
        self._rgba[:count] = Color(*args)._rgba[:count]
        self._length = max(self._length, count)

    def set_length(self, length: int) -> None:
        if not 1 <= operator.index(length) <= 4:
            raise ValueError("Length needs to be 1,2,3, or 4.")
        self._length = length

    def correct_gamma(self, gamma: float) -> Self:
        return self._of(min(int(part**gamma * 255 + 0.5), 255) for part in self.normalized)

    def grayscale(self) -> Self:
        r, g, b, a = self._rgba
        gray = int(0.299 * r + 0.587 * g + 0.114 * b)
        return self._of((gray, gray, gray, a))

    def lerp(self, color: Any, amount: float) -> Self:
        starts, ends, rest = self._rgba, channels_of(color), 1 - amount
        if not -1e-6 <= amount <= 1 + 1e-6:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._of([int(starts[at] * rest + ends[at] * amount + 0.5) for at in (0, 1, 2, 3)])

    def premul_alpha(self) -> Self:
        *rgb, alpha = self._rgba
        return self._of([(value + 1) * alpha >> 8 for value in rgb] + [alpha])

    def copy(self) -> Self:
        twin = self._of(self._rgba)
        twin._length = self._length
        return twin

    __copy__ = copy
    __add__ = _arithmetic(operator.add)
    __sub__ = _arithmetic(operator.sub)
    __mul__ = _arithmetic(operator.mul)
    __floordiv__ = _arithmetic(lambda a, b: a // b if b else 0)
    __mod__ = _arithmetic(lambda a, b: a % b if b else 0)

    def __invert__(self) -> Self:
        return self._of(255 - value for value in self._rgba)

    def __getattr__(self, name: str) -> Any:
        """Channels in any order: `color.bgr`."""
        if name.strip("rgba") or not name:
            raise AttributeError(f"'Color' object has no attribute {name!r}")
        values = tuple(self._rgba["rgba".index(letter)] for letter in name)
        return self._of(values) if len(name) == 4 else values

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[int]:
        return iter(self._rgba[: self._length])

    def __contains__(self, value: object) -> bool:
        if not isinstance(value, int):
            raise TypeError("'in <pygame.Color>' requires integer object")
        return value in self._rgba[: self._length]

    def __getitem__(self, key: Any) -> Any:
        if type(key) is int and 0 <= key < self._length:
            return self._rgba[key]
        return tuple(self._rgba[: self._length])[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        places = range(self._length)[key]
        if isinstance(places, int):
            self._put(places, value)
        else:
            for at, each in zip(places, value, strict=True):
                self._put(at, each)

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, (Color, tuple)):
            return NotImplemented
        try:
            return tuple(self._rgba) == channels_of(other)
        except (TypeError, ValueError):
            return NotImplemented

    def __int__(self) -> int:
        return int.from_bytes(self._rgba, "big")

    def __float__(self) -> float:
        return float(int(self))

    def __bytes__(self) -> bytes:
        return bytes(self._rgba[: self._length])

    __index__ = __int__

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self._rgba)

    def __repr__(self) -> str:
        return f"Color{tuple(self._rgba)}"


# A `__setattr__` would do as well, but it would make each new colour three times as slow to make.
for _name in ("".join(each) for count in (2, 3, 4) for each in permutations("rgba", count)):
    setattr(Color, _name, _swizzle(_name))


def _is_triple(value: Any) -> bool:
    return not isinstance(value, Color) and length_of(value) == 3


__getattr__ = refuse_others(__name__)
