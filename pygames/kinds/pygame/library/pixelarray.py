"""`pygame.PixelArray`: a surface's pixels, by column and then by row."""

from array import array
from operator import index
from typing import Any, NoReturn, Self

from ._errors import absent, refuse_others
from .surface import Surface, checked

Axis = int | range  # an int once the axis has been indexed, and a range until then


def _as_range(axis: Axis) -> range:
    return range(axis, axis + 1) if isinstance(axis, int) else axis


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

    def _rows(self, axes: list[Axis]) -> list[slice]:
        """Where each row lies among the surface's pixels."""
        columns, rows = map(_as_range, axes)
        corner, pitch = self.surface._start + columns.start, self.surface._pitch
        length, step = len(columns) * columns.step, columns.step
        starts = [corner + y * pitch for y in rows] if columns else []
        return [slice(at, at + length if at + length >= 0 else None, step) for at in starts]

    def __getitem__(self, key: Any) -> Any:
        axes = self._narrowed(key)
        if all(isinstance(axis, int) for axis in axes):
            return self.surface.get_at_mapped(axes)
        part = PixelArray(self.surface)
        part._axes = axes
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        surface, axes = self.surface, self._narrowed(key)
        pixels, (x, y) = surface._pixels, axes
        if isinstance(value, PixelArray):
            self._copy(value, axes)
        elif isinstance(x, int) and isinstance(y, int):
            pixels[surface._start + y * surface._pitch + x] = surface._pixel(value)
        else:
            line = array("i", [surface._pixel(value)]) * len(_as_range(x))
            for row in self._rows(axes):
                pixels[row] = line

    def _copy(self, source: "PixelArray", axes: list[Axis]) -> None:
        given = array("i")  # all of it first, since the two may overlap
        for row in source._rows(source._axes):
            given += source.surface._pixels[row]
        width, height = (len(_as_range(axis)) for axis in axes)
        if [n for n in source.shape if n != 1] != [n for n in (width, height) if n != 1]:
            raise ValueError("array sizes do not match")
        for at, row in enumerate(self._rows(axes)):
            self.surface._pixels[row] = given[at * width : (at + 1) * width]

    def replace(self, color: Any, repcolor: Any, distance: float = 0) -> None:
        if distance:
            raise ValueError(absent("PixelArray.replace with a distance"))
        surface = self.surface
        old, new, pixels = surface._pixel(color), surface._pixel(repcolor), surface._pixels
        for row in self._rows(self._axes):
            if old in (line := pixels[row].tolist()):
                pixels[row] = array("i", [new if each == old else each for each in line])

    def make_surface(self) -> Surface:
        made = self.surface._like(*(len(_as_range(axis)) for axis in self._axes))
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
