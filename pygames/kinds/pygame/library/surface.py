"""`Surface`: a picture whose pixels lie in Python's memory, where JavaScript paints them.

So Python frees a picture like any object, and reads a pixel without crossing the bridge. A pixel is
the bytes red, green, blue and alpha, as on a canvas. Without SRCALPHA, the alpha is always 255.
"""

from array import array
from collections.abc import Iterable, Iterator
from functools import lru_cache
from struct import Struct
from typing import Any, NoReturn, Self

from . import _page
from ._arguments import pair_or_none, whole_pair
from ._errors import absent, error, refuse_others
from .color import Color, channels_of
from .constants import SRCALPHA, SRCCOLORKEY
from .math import Vector2
from .rect import FRect, Rect

OPAQUE = -1 << 24
KEYED = 1 << 24  # distinguishes a black colour key from no key
NO_BLENDING = -1  # in place of an alpha: a blit copies the pixels, with their own alpha
MOST_PIXELS = 2**27  # half a gigabyte
FAR = 2**29  # beyond any surface
BLENDS = frozenset((*range(10), 16, 17, 18))
# The places in a surface's header. site/scripts/kinds/pygame/picture.ts reads it.
# The first eight are the address, the pitch, the size and the clip.
CLIP, HAS_ALPHA, ALPHA, KEY, TOUCHED = 4, 8, 9, 10, 11
# For a new surface with no alpha, and for one with it.
HEADERS = [array("i", [0] * 8 + each + [0] * 5) for each in ([0, NO_BLENDING], [1, 255])]
BLANKS = array("i", [OPAQUE]), array("i", [0])
NO_POSITION = "position must be a sequence of two numbers"

_new = object.__new__
_put_place = Struct("8i").pack_into
_put_box, _read_box = Struct("4i").pack_into, Struct("4i").unpack_from
_read_pixel = Struct("4B").unpack_from
_blit, _blit_part = _page.shortcut("blit", 4), _page.shortcut("blitPart", 9)
_bounds, _key_to_alpha = _page.shortcut("bounds", 2), _page.shortcut("keyToAlpha", 2)
_premultiply = _page.shortcut("premultiply", 1)
copy_part, fill_part = _page.shortcut("copy", 8), _page.shortcut("fill", 7)


class Surface:
    _parent: "Surface | None" = None
    _offset = (0, 0)

    def __init__(self, size: Any, flags: int = 0, depth: Any = 0, masks: Any = None) -> None:
        width, height = whole_pair(size, "size needs to be (number width, number height)")
        if depth not in (0, 8, 15, 16, 24, 32) and not isinstance(depth, Surface):
            raise error(absent(f"surfaces of {depth} bits a pixel"))
        self._allocate(width, height, bool(flags & SRCALPHA or (masks and masks[3])))

    def _allocate(self, width: int, height: int, has_alpha: bool, header: Any = None) -> None:
        if width < 0 or height < 0:
            raise error("Invalid resolution for Surface")
        if width * height > MOST_PIXELS:
            raise error(f"A surface of {width} by {height} is too large for a browser.")
        pixels = BLANKS[has_alpha] * (width * height)
        self._adopt(pixels, 0, width, width, height, has_alpha, header or HEADERS[has_alpha])

    def _adopt(
        self,
        pixels: "array[int]",
        start: int,
        pitch: int,
        width: int,
        height: int,
        has_alpha: bool,
        header: "array[int]",
    ) -> None:
        """It takes its transparency from a copy of `header`."""
        self._pixels = pixels
        self._start = start
        self._pitch = pitch
        self._w = width
        self._h = height
        self._has_alpha = has_alpha
        self._header = header = header[:]
        address = (pixels.buffer_info()[0] >> 2) + start & 0x3FFFFFFF  # 64-bit desktops overflow
        _put_place(header, 0, address, pitch, width, height, 0, 0, width, height)
        self._at = header.buffer_info()[0] >> 2

    def _like(self, width: int, height: int) -> Self:
        """An empty surface with this one's transparency."""
        twin = _new(type(self))
        twin._allocate(width, height, self._has_alpha, self._header)
        return twin

    def _pixel(self, color: Any) -> int:
        """Packs a colour as a signed 32-bit number."""
        kind = type(color)
        if kind is str or (kind is tuple and len(color) > 1):
            return _usual_pixel(color, self._has_alpha)
        return _pixel_of(
            self.unmap_rgb(color) if isinstance(color, int) else color, self._has_alpha
        )

    def _touched(self) -> Rect:
        """The part that JavaScript last painted."""
        rect = _new(Rect)
        rect._x, rect._y, rect._w, rect._h = _read_box(self._header, TOUCHED * 4)
        return rect

    def _found(self) -> tuple[int, int]:
        """The point that JavaScript last found."""
        return self._header[TOUCHED], self._header[TOUCHED + 1]

    def _rows(self) -> Iterator[bytes]:
        for y in range(self._h):
            start = self._start + y * self._pitch
            yield self._pixels[start : start + self._w].tobytes()

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        if type(source) is not Surface:
            checked(source)
        if type(dest) is Rect or type(dest) is Vector2:
            x, y = dest._x, dest._y
        else:
            x, y = (
                pair_or_none(dest) or Rect._read(dest, "invalid destination position for blit")[:2]
            )
        if area is not None or special_flags:
            left, top, w, h = source._part(area, "Invalid rectstyle")
            _blit_part(self._at, source._at, x, y, left, top, w, h, _blend(special_flags))
        elif -source._w < x < self._w and -source._h < y < self._h:
            _blit(self._at, source._at, x, y)
        else:
            # Most of a scrolling world is off the screen, and needs no call across the bridge.
            left, top = self._header[CLIP], self._header[CLIP + 1]
            rect = _new(Rect)
            rect._x = int(x) if left < x < FAR else left
            rect._y = int(y) if top < y < FAR else top
            rect._w = rect._h = 0
            return rect
        return self._touched()

    def _part(self, rect: Any, complaint: str) -> tuple[int, int, int, int]:
        return (0, 0, self._w, self._h) if rect is None else Rect._read(rect, complaint)

    def blits(self, blit_sequence: Iterable[Any], doreturn: Any = True) -> list[Rect] | None:
        touched = [Surface.blit(self, *each) for each in blit_sequence]
        return touched if doreturn else None

    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0) -> None:
        for source, dest in blit_sequence:
            Surface.blit(self, source, dest, None, special_flags)

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        x, y, width, height = self._part(rect, "invalid rectstyle")
        fill_part(self._at, self._pixel(color), x, y, width, height, _blend(special_flags))
        return self._touched()

    def scroll(self, dx: int = 0, dy: int = 0) -> None:
        clip = self.get_clip()
        copy_part(self._at, self._at, clip.x + int(dx), clip.y + int(dy), *clip)

    def _blank(self, has_alpha: bool) -> Self:
        twin = _new(type(self))
        twin._allocate(self._w, self._h, has_alpha, self._header)
        twin._header[HAS_ALPHA] = has_alpha
        if has_alpha and twin._header[ALPHA] == NO_BLENDING:
            twin._header[ALPHA] = 255
        return twin

    def _converted(self, has_alpha: bool) -> Self:
        twin = self._blank(has_alpha)
        copy_part(twin._at, self._at, 0, 0, 0, 0, self._w, self._h)
        return twin

    def copy(self) -> Self:
        return self._converted(self._has_alpha)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> NoReturn:
        """As in pygame. A surface that was read back would paint at its old address."""
        raise TypeError("cannot pickle 'pygame.surface.Surface' object")

    def convert(self, like: Any = None, flags: int = 0) -> Self:
        twin = self._converted(like._has_alpha if isinstance(like, Surface) else flags == SRCALPHA)
        twin._header[ALPHA] = 255 if twin._has_alpha else NO_BLENDING
        return twin

    def convert_alpha(self, like: Any = None) -> Self:
        if not self._header[KEY]:
            return self._converted(True)
        twin = self._blank(True)
        twin._header[KEY] = 0
        _key_to_alpha(twin._at, self._at)
        return twin

    def premul_alpha(self) -> Self:
        twin = self.copy()
        _premultiply(twin._at)
        return twin

    def subsurface(self, *rect: Any) -> Self:
        x, y, width, height = Rect._read(rect, "invalid rectstyle argument")
        if x | y | width | height < 0 or x + width > self._w or y + height > self._h:
            raise ValueError("subsurface rectangle outside surface area")
        part = _new(type(self))
        has_alpha, pitch = self._has_alpha, self._pitch
        start = self._start + y * pitch + x
        part._adopt(self._pixels, start, pitch, width, height, has_alpha, self._header)
        # In pygame, only a surface with per-pixel alpha passes on its `set_alpha`.
        if not has_alpha or self._header[ALPHA] == NO_BLENDING:
            part._header[ALPHA] = HEADERS[has_alpha][ALPHA]
        part._parent = self
        part._offset = x, y
        return part

    def get_parent(self) -> "Surface | None":
        return self._parent

    def get_abs_parent(self) -> "Surface":
        return self._parent.get_abs_parent() if self._parent else self

    def get_offset(self) -> tuple[int, int]:
        return self._offset

    def get_abs_offset(self) -> tuple[int, int]:
        y, x = divmod(self._start, self._pitch or 1)
        return x, y

    def get_at(self, position: Any) -> Color:
        x, y = whole_pair(position, NO_POSITION)
        if not (0 <= x < self._w and 0 <= y < self._h):
            raise IndexError("pixel index out of range")
        color = _new(Color)
        color._rgba = [*_read_pixel(self._pixels, (self._start + y * self._pitch + x) * 4)]
        color._length = 4
        return color

    def get_at_mapped(self, position: Any) -> int:
        return self.map_rgb(self.get_at(position))

    def set_at(self, position: Any, color: Any) -> None:
        x, y = whole_pair(position, NO_POSITION)
        left, top, width, height = _read_box(self._header, CLIP * 4)
        if 0 <= x - left < width and 0 <= y - top < height:
            self._pixels[self._start + y * self._pitch + x] = self._pixel(color)

    def map_rgb(self, *color: Any) -> int:
        r, g, b, a = Color(*color)
        return int.from_bytes((a if self._has_alpha else 0, r, g, b), "big", signed=True)

    def unmap_rgb(self, mapped: int) -> Color:
        a, r, g, b = (mapped & 0xFFFFFFFF).to_bytes(4, "big")
        return Color._of((r, g, b, a if self._has_alpha else 255))

    def set_colorkey(self, color: Any = None, flags: int = 0) -> None:
        self._header[KEY] = 0 if color is None else self._pixel(color) & 0xFFFFFF | KEYED

    def get_colorkey(self) -> tuple[int, ...] | None:
        key = self._header[KEY]
        return (*key.to_bytes(4, "little")[:3], 255) if key else None

    def set_alpha(self, value: Any = None, flags: int = 0) -> None:
        self._header[ALPHA] = NO_BLENDING if value is None else min(max(int(value), 0), 255)

    def get_alpha(self) -> int | None:
        return None if self._header[ALPHA] == NO_BLENDING else self._header[ALPHA]

    def set_clip(self, *rect: Any) -> None:
        whole = self.get_rect()
        clip = whole.clip(rect) if rect and rect[0] is not None else whole
        _put_box(self._header, CLIP * 4, clip._x, clip._y, clip._w, clip._h)

    def get_clip(self) -> Rect:
        return Rect._of(*_read_box(self._header, CLIP * 4))

    def get_size(self) -> tuple[int, int]:
        return self._w, self._h

    def get_width(self) -> int:
        return self._w

    def get_height(self) -> int:
        return self._h

    size, width, height = property(get_size), property(get_width), property(get_height)

    def get_rect(self, **places: Any) -> Rect:
        rect = Rect._of(0, 0, self._w, self._h)
        for name in places:
            setattr(rect, name, places[name])
        return rect

    def get_frect(self, **places: Any) -> FRect:
        rect = FRect(0, 0, self._w, self._h)
        return rect.move_to(**places) if places else rect

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        _bounds(self._at, int(min_alpha))
        return self._touched()

    def get_flags(self) -> int:
        blends = self._header[ALPHA] != NO_BLENDING
        return (SRCALPHA if blends else 0) | (SRCCOLORKEY if self._header[KEY] else 0)

    def get_bitsize(self) -> int:
        return 32

    def get_bytesize(self) -> int:
        return 4

    def get_pitch(self) -> int:
        return self._pitch * 4

    def get_masks(self) -> tuple[int, int, int, int]:
        return 0xFF0000, 0xFF00, 0xFF, 0xFF000000 if self._has_alpha else 0

    def lock(self) -> None:
        """Does nothing: the pixels can always be read and written."""

    unlock = lock

    def mustlock(self) -> bool:
        return False

    get_locked = mustlock

    def __getattr__(self, name: str) -> NoReturn:
        if type(self) is not Surface or name.startswith("_"):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        raise AttributeError(absent(f"Surface.{name}", dir(Surface)))

    def __repr__(self) -> str:
        return f"<Surface({self._w}x{self._h}x32)>"


def _pixel_of(color: Any, has_alpha: bool) -> int:
    r, g, b, a = channels_of(color)
    return r | g << 8 | b << 16 | ((a ^ 128) - 128 << 24 if has_alpha else OPAQUE)


_usual_pixel = lru_cache(1024)(_pixel_of)


def _blend(special_flags: int) -> int:
    if special_flags not in BLENDS:
        raise error("Invalid blend flag for this operation.")
    return special_flags


def checked(surface: Any) -> Surface:
    if not isinstance(surface, Surface):
        raise TypeError(f"argument 1 must be pygame.Surface, not {type(surface).__name__}")
    return surface


SurfaceType = Surface
__getattr__ = refuse_others(__name__)
