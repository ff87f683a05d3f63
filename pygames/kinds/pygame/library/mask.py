"""`pygame.mask`: which pixels of a picture are solid.

The bits are kept 32 to a pixel in a surface, where site/scripts/kinds/pygame/masks.ts reads them.
"""

from array import array
from collections.abc import Iterator
from typing import Any, Self

from . import _page
from ._arguments import pair, whole_pair
from ._errors import refuse_others
from .color import channels_of
from .constants import SRCALPHA
from .rect import Rect
from .surface import Surface, checked

__all__ = ["Mask", "from_surface", "from_threshold"]
Point = tuple[int, int]
AROUND = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
BITS = [*(1 << at for at in range(31)), -1 << 31]  # the words are signed
NO_OFFSET = "offset must be two numbers"
NO_COLOR = float("nan")
NO_PICTURE = Surface((0, 0), SRCALPHA)

_angle, _centroid = _page.shortcut("maskAngle", 3), _page.shortcut("maskCentroid", 1)
_combine, _scale = _page.shortcut("maskCombine", 6), _page.shortcut("maskScale", 4)
_overlap, _overlap_area = _page.shortcut("maskOverlap", 4), _page.shortcut("maskOverlapArea", 4)
_take_shape, _to_surface = _page.shortcut("maskTakeShape", 4), _page.shortcut("maskToSurface", 8)
_from_surface = _page.shortcut("maskFromSurface", 3)
_from_threshold = _page.shortcut("maskFromThreshold", 4)


class Mask:
    def __init__(self, size: Any, fill: bool = False) -> None:
        self._w, self._h = whole_pair(size, "size must be two numbers")
        if self._w < 0 or self._h < 0:
            raise ValueError("cannot create mask with negative size")
        self._words = NO_PICTURE._like(self._w + 31 >> 5, self._h)
        if fill:
            self.fill()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _words=self._words.copy())
        return twin

    __copy__ = copy

    def get_size(self) -> Point:
        return self._w, self._h

    def get_rect(self, **places: Any) -> Rect:
        return Rect(0, 0, self._w, self._h).move_to(**places or {"x": 0})

    def _inside(self, pos: Any) -> Point:
        x, y = whole_pair(pos, "pos must be two numbers")
        if not (0 <= x < self._w and 0 <= y < self._h):
            raise IndexError(f"{x}, {y} is out of bounds")
        return x, y

    def get_at(self, pos: Any) -> int:
        x, y = self._inside(pos)
        return self._words._pixels[y * self._words._w + (x >> 5)] >> (x & 31) & 1

    def set_at(self, pos: Any, value: int = 1) -> None:
        x, y = self._inside(pos)
        words, at = self._words._pixels, y * self._words._w + (x >> 5)
        words[at] = words[at] | BITS[x & 31] if value else words[at] & ~BITS[x & 31]

    def overlap(self, other: "Mask", offset: Any) -> Point | None:
        theirs, words = _words_of(other), self._words
        x, y = pair(offset, NO_OFFSET)
        # Most sprites are far apart, and need no call across the bridge.
        is_near = -other._w < x < self._w and -other._h < y < self._h
        if is_near and _overlap(words._at, theirs._at, x, y):
            return words._found()
        return None

    def overlap_area(self, other: "Mask", offset: Any) -> int:
        x, y = pair(offset, NO_OFFSET)
        area: int = _overlap_area(self._words._at, _words_of(other)._at, x, y)
        return area

    def overlap_mask(self, other: "Mask", offset: Any) -> "Mask":
        outside, both = Mask.copy(self), Mask.copy(self)
        outside.erase(other, offset)
        both.erase(outside, (0, 0))
        return both

    def _change(self, other: "Mask", offset: Any, is_set: bool) -> None:
        theirs = self._words.copy() if other is self else _words_of(other)
        x, y = pair(offset, NO_OFFSET)
        _combine(self._words._at, theirs._at, x, y, is_set, self._w)

    def draw(self, other: "Mask", offset: Any) -> None:
        self._change(other, offset, True)

    def erase(self, other: "Mask", offset: Any) -> None:
        self._change(other, offset, False)

    def fill(self) -> None:
        row = ((1 << self._w) - 1).to_bytes(self._words._w * 4, "little")
        self._words._pixels[:] = array("i", row) * self._h

    def clear(self) -> None:
        self._words = self._words._like(self._words._w, self._h)

    def invert(self) -> None:
        rest = Mask(self.get_size(), fill=True)
        rest.erase(self, (0, 0))
        self._words = rest._words

    def count(self) -> int:
        return int.from_bytes(self._words._pixels, "little").bit_count()

    def scale(self, scale: Any) -> "Mask":
        scaled = Mask(scale)
        _scale(scaled._words._at, self._words._at, scaled._w, self._w)
        return scaled

    def centroid(self) -> Point:
        _centroid(self._words._at)
        return self._words._found()

    def angle(self) -> float:
        return float(_angle(self._words._at, *self.centroid()))

    def _first(self) -> Point | None:
        return Mask.overlap(self, self, (0, 0))

    def outline(self, every: int = 1) -> list[Point]:
        """Walks clockwise round the first shape, keeping the outside on its left."""
        start = self._first()
        if start is None:
            return []
        # An empty border spares the walk any test of where it is.
        rows = [0, *(int.from_bytes(row, "little") << 1 for row in self._words._rows()), 0]
        path, way, (x, y) = [start], 0, start
        while True:
            for _ in AROUND:
                dx, dy = AROUND[way & 7]
                if rows[y + dy + 1] >> x + dx + 1 & 1:
                    break
                way += 1
            else:
                return path
            x, y, way = x + dx, y + dy, way + 6
            if path[-1] == start and len(path) > 1 and (x, y) == path[1]:
                return path[::every]
            path.append((x, y))

    def _take(self, x: int, y: int) -> "Mask":
        """Moves the shape at a point to a new mask."""
        shape = Mask(self.get_size())
        _take_shape(shape._words._at, self._words._at, x, y)
        return shape

    def _shapes(self) -> Iterator["Mask"]:
        left = Mask.copy(self)
        while start := left._first():
            yield left._take(*start)

    def connected_components(self, minimum: int = 0) -> list["Mask"]:
        return [shape for shape in self._shapes() if shape.count() >= minimum]

    def connected_component(self, pos: Any = None) -> "Mask":
        if pos is None:
            return max(self._shapes(), key=Mask.count, default=Mask(self.get_size()))
        return Mask.copy(self)._take(*self._inside(pos))

    def get_bounding_rects(self) -> list[Rect]:
        return [shape._words._touched() for shape in self._shapes()]

    def to_surface(
        self,
        surface: Surface | None = None,
        setsurface: Surface | None = None,
        unsetsurface: Surface | None = None,
        setcolor: Any = (255, 255, 255, 255),
        unsetcolor: Any = (0, 0, 0, 255),
        dest: Any = (0, 0),
    ) -> Surface:
        target = NO_PICTURE._like(self._w, self._h) if surface is None else checked(surface)
        x, y = whole_pair(tuple(dest)[:2])
        for bit, picture, color in (1, setsurface, setcolor), (0, unsetsurface, unsetcolor):
            if picture is not None or color is not None:
                source = NO_PICTURE if picture is None else checked(picture)
                pixel = NO_COLOR if color is None else target._pixel(color)
                _to_surface(target._at, self._words._at, source._at, x, y, self._w, bit, pixel)
        return target

    def __repr__(self) -> str:
        return f"<Mask({self._w}x{self._h})>"


def _words_of(mask: Any) -> Surface:
    if not isinstance(mask, Mask):
        raise TypeError(f"argument 1 must be pygame.mask.Mask, not {type(mask).__name__}")
    return mask._words


def from_surface(surface: Surface, threshold: int = 127) -> Mask:
    mask = Mask(checked(surface).get_size())
    _from_surface(mask._words._at, surface._at, int(threshold))
    return mask


def from_threshold(surface: Surface, color: Any, threshold: Any = (0, 0, 0, 255)) -> Mask:
    mask = Mask(checked(surface).get_size())
    middle, reach = (surface._pixel(tuple(channels_of(each))) for each in (color, threshold))
    _from_threshold(mask._words._at, surface._at, middle, reach)
    return mask


MaskType = Mask
__getattr__ = refuse_others(__name__)
