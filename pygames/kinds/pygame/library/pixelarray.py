"""`pygame.PixelArray`: a surface's pixels, by column and then by row."""

from collections.abc import Iterator
from operator import index
from typing import Any, NoReturn, Self

from ._errors import absent, refuse_others
from .surface import Surface, checked

Axis = int | range  # an int once the axis has been indexed, and a range until then


class PixelArray:
    def __init__(self, surface: Surface) -> None:
        self.surface = checked(surface)
        self._axes: list[Axis] = [range(length) for length in surface.get_size()]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(axis) for axis in self._axes if isinstance(axis, range))

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def __len__(self) -> int:
        return self.shape[0]

    def _narrowed(self, key: Any) -> list[Axis]:
        keys = list(key) if isinstance(key, tuple) else [key]
        axes = self._axes.copy()
        for at, axis in enumerate(axes):
            if keys and isinstance(axis, range) and (each := keys.pop(0)) is not ...:
                axes[at] = axis[each] if isinstance(each, slice) else axis[index(each)]
        if keys:
            raise IndexError("too many indices for the array")
        return axes

    def _places(self, axes: list[Axis]) -> Iterator[tuple[int, int]]:
        columns, rows = ((axis,) if isinstance(axis, int) else axis for axis in axes)
        return ((x, y) for x in columns for y in rows)

    def _index(self, x: int, y: int) -> int:
        return self.surface._start + y * self.surface._pitch + x

    def __getitem__(self, key: Any) -> Any:
        axes = self._narrowed(key)
        if all(isinstance(axis, int) for axis in axes):
            return self.surface.get_at_mapped(axes)
        part = PixelArray(self.surface)
        part._axes = axes
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        pixels, places = self.surface._pixels, self._places(self._narrowed(key))
        if isinstance(value, PixelArray):
            given = [value.surface._pixels[value._index(*at)] for at in value._places(value._axes)]
            for place, pixel in zip(places, given, strict=True):
                pixels[self._index(*place)] = pixel
        else:
            pixel = self.surface._pixel(value)
            for place in places:
                pixels[self._index(*place)] = pixel

    def replace(self, color: Any, repcolor: Any, distance: float = 0) -> None:
        if distance:
            raise ValueError(absent("PixelArray.replace with a distance"))
        surface = self.surface
        old, new, pixels = surface._pixel(color), surface._pixel(repcolor), surface._pixels
        for place in self._places(self._axes):
            if pixels[at := self._index(*place)] == old:
                pixels[at] = new

    def make_surface(self) -> Surface:
        width, height = (1 if isinstance(axis, int) else len(axis) for axis in self._axes)
        made = self.surface._like(width, height)
        PixelArray(made)[...] = self
        return made

    def close(self) -> None:
        """Does nothing, because surfaces are never locked."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(absent(f"PixelArray.{name}", dir(PixelArray)))


__getattr__ = refuse_others(__name__)
