"""What lies on a canvas: its shapes, pictures and words."""

import math
import re
from collections.abc import Sequence
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from pygames.engine.errors import Message
from pygames.engine.media.picture_size import check_picture, picture_size
from pygames.kinds.turtle.errors import TclError

POINT = 4 / 3  # pixels
NEAR = 2  # pixels by which a click may miss
_pictures = count(1)


class PhotoImage:
    def __init__(self, name: str = "", file: Any = None, **options: Any) -> None:
        self.number = next(_pictures)
        self.data = Path(file).read_bytes() if file else b""
        self.size: tuple[int, int] = options.get("width", 0), options.get("height", 0)
        if self.data.startswith((b"GIF8", b"\x89PNG")):
            check_picture(Path(file).name, self.data)
            self.size = picture_size(self.data)
        elif file:
            error = TclError("{name} is not a GIF or PNG picture.", name=Path(file).name)
            error.hint = Message("A new name does not change it. Export it from a picture editor.")
            raise error

    def blank(self) -> None:
        self.data = b""

    def width(self) -> int:
        return self.size[0]

    def height(self) -> int:
        return self.size[1]

    def zoom(self, x: float, y: float = 0) -> "PhotoImage":
        copy = PhotoImage()
        copy.data = self.data
        copy.size = math.ceil(self.size[0] * x), math.ceil(self.size[1] * (y or x))
        return copy

    def subsample(self, x: int, y: int = 0) -> "PhotoImage":
        return self.zoom(1 / x, 1 / (y or x))


def font_of(font: object) -> tuple[str, float]:
    """Converts a Tk font to a CSS one, and returns that with its size in pixels.

    As in Tk, the first part is always the family, so `font=20` names a family and not a size.
    """
    font = () if font is None else font
    parts = font if isinstance(font, tuple | list) else re.findall(r"\{[^}]*\}|\S+", str(font))
    family = re.sub(r"[^\w -]", "", str(parts[0])) if parts else "Arial"
    size = float(parts[1]) if parts[1:] and float(parts[1]) else 12 if parts else 10
    pixels = -size if size < 0 else size * POINT
    styles = [style for style in ("italic", "bold") if style in str(parts[2:])]
    generic = "sans-serif"
    if re.search("courier|mono|consol|fixed|terminal", family, re.IGNORECASE):
        generic = "monospace"
    elif re.search("times|georgia|garamond|^serif", family, re.IGNORECASE):
        generic = "serif"
    return " ".join([*styles, f'{pixels:g}px "{family}", {generic}']), pixels


class Item:
    __slots__ = ("kind", "numbers", "options", "shape", "size", "style_key", "z")

    def __init__(self, kind: str, coords: Sequence[float], z: int) -> None:
        self.kind = kind
        self.numbers = coords  # or, with a shape, its place and the way that it faces
        self.shape: Sequence[Sequence[float]] = ()  # a turtle's corners, as it faces up
        self.style_key: object = None  # all that went into that shape and the options
        self.z = z  # the higher, the nearer
        self.options: dict[str, Any] = {}
        self.size: tuple[float, float] = (0, 0)  # of a text or a picture

    @property
    def coords(self) -> Sequence[float]:
        if not self.shape:
            return self.numbers
        x, y, dx, dy = self.numbers
        return [n for a, b in self.shape for n in (x + dy * a + dx * b, y + dx * a - dy * b)]

    @property
    def points(self) -> list[tuple[float, float]]:
        return list(zip(self.coords[::2], self.coords[1::2], strict=False))

    @property
    def corner(self) -> tuple[float, float]:
        """The offset from a text's or a picture's position to its top left corner."""
        anchor = self.options.get("anchor", "center").replace("center", "")
        across = 0 if "w" in anchor else 1 if "e" in anchor else 0.5
        down = 0 if "n" in anchor else 1 if "s" in anchor else 0.5
        return -self.size[0] * across, -self.size[1] * down

    @property
    def box(self) -> tuple[float, float, float, float]:
        xs, ys = self.coords[::2], self.coords[1::2]
        if self.kind not in ("text", "image"):
            return min(xs), min(ys), max(xs), max(ys)
        left, top = xs[0] + self.corner[0], ys[0] + self.corner[1]
        return left, top, left + self.size[0], top + self.size[1]

    @property
    def is_visible(self) -> bool:
        if self.kind in ("text", "image"):
            return bool(self.numbers) and self.size[0] > 1
        return bool(self.numbers and (self.options.get("fill") or self.options.get("outline")))

    def covers(self, x: float, y: float) -> bool:
        options = self.options
        if not self.is_visible:
            return False
        reach = float(options.get("width", 1)) / 2 + NEAR
        left, top, right, bottom = self.box
        if not (left - reach <= x <= right + reach and top - reach <= y <= bottom + reach):
            return False
        if self.kind not in ("line", "polygon"):
            return True
        points = self.points
        edges = list(pairwise(points + points[:1] if self.kind == "polygon" else points))
        if any(_distance(x, y, *start, *end) <= reach for start, end in edges):
            return True
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in edges
        )
        return self.kind == "polygon" and crossings % 2 == 1


def _distance(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    """Returns the distance from a point to a line segment."""
    dx, dy = bx - ax, by - ay
    along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(ax + along * dx - x, ay + along * dy - y)
