"""`pygame.math`: vectors, and a few functions of plain numbers."""

import math as _math
from typing import Any, Self

from ._arguments import pair
from ._errors import refuse_others
from ._flat_vector import FlatVector
from ._vector import SIZED, Vector, X, Y, Z, in_place, swizzle

__all__ = ["Vector2", "Vector3", "clamp", "invlerp", "lerp", "remap", "smoothstep"]


def _cos_sin(radians: float) -> tuple[float, float]:
    """Exact at right angles, so that a turned vector stays on its grid."""
    quarters = radians / (_math.pi / 2)
    if abs(quarters - round(quarters)) < 1e-9:
        return ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))[round(quarters) % 4]
    return _math.cos(radians), _math.sin(radians)


class Vector2(FlatVector):
    __slots__ = ()
    x, y = X, Y
    xy, yx = swizzle("xy"), swizzle("yx")

    @property
    def angle_rad(self) -> float:
        return _math.atan2(self._y, self._x)

    @property
    def angle(self) -> float:
        degrees = _math.degrees(self.angle_rad)
        return 180.0 if degrees == -180 else degrees

    def cross(self, other: Any) -> float:
        x, y, _ = self._need(other)
        return self._x * y - self._y * x

    def rotate_rad(self, angle: float) -> Self:
        cos, sin = _cos_sin(angle)
        return self._of(self._x * cos - self._y * sin, self._x * sin + self._y * cos)

    def rotate(self, angle: float) -> Self:
        return self.rotate_rad(_math.radians(angle))

    rotate_ip = in_place(rotate)
    rotate_rad_ip = rotate_ip_rad = in_place(rotate_rad)

    def angle_to(self, other: Any) -> float:
        x, y, _ = self._need(other)
        return _math.degrees(_math.atan2(y, x) - self.angle_rad)

    def as_polar(self) -> tuple[float, float]:
        return self.length(), _math.degrees(self.angle_rad)

    def from_polar(self, polar: Any) -> None:
        length, degrees = pair(polar)
        radians = _math.radians(degrees)
        self._put(length * _math.cos(radians), length * _math.sin(radians))


def _turns_about(*line: float) -> tuple[Any, ...]:
    def by_degrees(vector: "Vector3", angle: float) -> "Vector3":
        return vector.rotate(angle, line)

    def by_radians(vector: "Vector3", angle: float) -> "Vector3":
        return vector.rotate_rad(angle, line)

    return by_degrees, by_radians, in_place(by_degrees), in_place(by_radians)


class Vector3(Vector):
    __slots__ = ()
    _size = 3
    x, y, z = X, Y, Z
    xy, xz, yx, yz, zx, zy = map(swizzle, ("xy", "xz", "yx", "yz", "zx", "zy"))
    xyz, xzy, yxz, yzx, zxy, zyx = map(swizzle, ("xyz", "xzy", "yxz", "yzx", "zxy", "zyx"))

    def cross(self, other: Any) -> Self:
        (a, b, c), (x, y, z) = self._v, self._need(other)
        return self._of(b * z - c * y, c * x - a * z, a * y - b * x)

    def rotate_rad(self, angle: float, about: Any) -> Self:
        """By Rodrigues' formula."""
        unit, (cos, sin) = self._of(*self._need(about)).normalize(), _cos_sin(angle)
        return self._mixed(unit.cross(self), cos, sin)._mixed(unit, 1, unit.dot(self) * (1 - cos))

    def rotate(self, angle: float, about: Any) -> Self:
        return self.rotate_rad(_math.radians(angle), about)

    rotate_ip = in_place(rotate)
    rotate_rad_ip = rotate_ip_rad = in_place(rotate_rad)
    rotate_x, rotate_x_rad, rotate_x_ip, rotate_x_rad_ip = _turns_about(1, 0, 0)
    rotate_y, rotate_y_rad, rotate_y_ip, rotate_y_rad_ip = _turns_about(0, 1, 0)
    rotate_z, rotate_z_rad, rotate_z_ip, rotate_z_rad_ip = _turns_about(0, 0, 1)

    def angle_to(self, other: Any) -> float:
        lengths = _math.sqrt(self.length_squared() * self._of(*self._need(other)).length_squared())
        if not lengths:
            raise ValueError("angle to zero vector is undefined.")
        return _math.degrees(_math.acos(clamp(self.dot(other) / lengths, -1, 1)))

    def as_spherical(self) -> tuple[float, float, float]:
        length = self.length()
        if not length:
            return 0.0, 0.0, 0.0
        tilt, turn = _math.acos(self.z / length), _math.atan2(self._y, self._x)
        return length, _math.degrees(tilt), _math.degrees(turn)

    def from_spherical(self, spherical: Any) -> None:
        length, *angles = self._need(spherical)
        tilt, turn = map(_math.radians, angles)
        flat = length * _math.sin(tilt)
        self._put(flat * _math.cos(turn), flat * _math.sin(turn), length * _math.cos(tilt))


SIZED.update({2: Vector2, 3: Vector3})


def clamp(value: float, least: float, most: float, /) -> float:
    return least if value < least else most if value > most else value


def lerp(a: float, b: float, weight: float, do_clamp: bool = True, /) -> float:
    weight = clamp(weight, 0, 1) if do_clamp else weight
    return a * (1.0 - weight) + b * weight


def invlerp(a: float, b: float, value: float, /) -> float:
    if b - a == 0:
        raise ValueError("the result of b - a needs to be different from zero")
    return (value - a) / (b - a)


def remap(i_min: float, i_max: float, o_min: float, o_max: float, value: float, /) -> float:
    return lerp(o_min, o_max, invlerp(i_min, i_max, value), False)


def smoothstep(a: float, b: float, weight: float, /) -> float:
    weight = clamp(weight, 0, 1)
    return lerp(a, b, weight * weight * (3 - 2 * weight))


__getattr__ = refuse_others(__name__)
