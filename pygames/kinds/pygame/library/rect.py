"""`Rect`, which holds whole numbers, and `FRect`."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import Any, Self

from ._arguments import ABSENT, PLAIN, Four, four_or_none, is_number, length_of, pair
from ._box import NOT_A_RECT, Box
from ._errors import refuse_others

NOT_RECTS = "Argument must be a sequence of rectstyle objects."


def _normalized(x: Any, y: Any, width: Any, height: Any) -> Four:
    if width < 0:
        x, width = x + width, -width
    if height < 0:
        y, height = y + height, -height
    return x, y, width, height


def _listed(rects: Any) -> Any:
    if length_of(rects) < 0:
        raise TypeError(NOT_RECTS)
    return rects


class _Rectangle(Box):
    __slots__ = ()

    def _take(self, other: Box) -> None:
        self._x, self._y, self._w, self._h = other._x, other._y, other._w, other._h

    def update(self, *args: Any) -> None:
        self._x, self._y, self._w, self._h = self._read(args)

    def move(self, x: Any, y: Any = ABSENT, /) -> Self:
        if not type(x) is type(y) is self._number:
            x, y = self._pair(x, y)
        return self._of(self._x + x, self._y + y, self._w, self._h)

    def move_ip(self, x: Any, y: Any = ABSENT, /) -> None:
        if not type(x) is type(y) is self._number:
            x, y = self._pair(x, y)
        self._x += x
        self._y += y

    def move_to(self, **places: Any) -> Self:
        if not places:
            raise TypeError("move_to takes at least one keyword, such as center")
        moved = self.copy()
        for name, value in places.items():
            if not hasattr(Box, name):
                raise TypeError(f"A rectangle has no {name!r} to set.")
            setattr(moved, name, value)
        return moved

    def inflate(self, x: Any, y: Any = ABSENT, /) -> Self:
        x, y = self._pair(x, y)
        return self._of(self._x - self._half(x), self._y - self._half(y), self._w + x, self._h + y)

    def inflate_ip(self, x: Any, y: Any = ABSENT, /) -> None:
        self._take(_Rectangle.inflate(self, x, y))

    def scale_by(self, x: Any = None, y: Any = None, *, scale_by: Any = None) -> Self:
        if scale_by is not None and (x, y) != (None, None):
            raise TypeError("The 'scale_by' keyword cannot be combined with other arguments.")
        x = x if scale_by is None else scale_by
        across, down = pair((x, x if y is None else y) if is_number(x) else x)
        width, height = self._w * abs(across), self._h * abs(down)
        left, top = self._x + (self._w - width) / 2, self._y + (self._h - height) / 2
        return self._of(*self._read((left, top, width, height)))

    def scale_by_ip(self, *args: Any, **kwargs: Any) -> None:
        self._take(_Rectangle.scale_by(self, *args, **kwargs))

    def _within(self, start: Any, length: Any, edge: Any, room: Any) -> Any:
        if length >= room:
            return edge + self._half(room) - self._half(length)
        last = edge + room - length
        return edge if start < edge else last if start > last else start

    def _clamped(self, area: Any) -> tuple[Any, Any]:
        x, y, width, height = self._read(area)
        return self._within(self._x, self._w, x, width), self._within(self._y, self._h, y, height)

    def clamp(self, *args: Any) -> Self:
        left, top = self._clamped(args)
        return self._of(left, top, self._w, self._h)

    def clamp_ip(self, *args: Any) -> None:
        self._x, self._y = self._clamped(args)

    def clip(self, *args: Any) -> Self:
        x, y, width, height = self._read(args)
        left, right = max(self._x, x), min(self._x + self._w, x + width)
        top, bottom = max(self._y, y), min(self._y + self._h, y + height)
        if left >= right or top >= bottom:
            return self._of(self._x, self._y, self._zero, self._zero)
        return self._of(left, top, right - left, bottom - top)

    def clipline(self, *args: Any) -> tuple[Any, ...]:
        x1, y1, x2, y2 = self._read(args, "clipline() takes two points, or four numbers")
        left, top, width, height = _normalized(self._x, self._y, self._w, self._h)
        if not (width and height):
            return ()
        across, down = x2 - x1, y2 - y1
        enter, leave = 0.0, 1.0  # how far along the line it is inside
        for start, run, low, length in (x1, across, left, width), (y1, down, top, height):
            high = low + length - 1
            if run:
                first, last = (low - start) / run, (high - start) / run
                if last < first:
                    first, last = last, first
                enter, leave = first if first > enter else enter, last if last < leave else leave
                if enter > leave:
                    return ()
            elif not low <= start <= high:
                return ()
        near: Any = round if self._number is int else float
        inner_start = near(x1 + across * enter), near(y1 + down * enter)
        return inner_start, (near(x1 + across * leave), near(y1 + down * leave))

    def _joined(self, rects: Iterable[Any], complaint: str = NOT_A_RECT) -> Four:
        left, top = self._x, self._y
        right, bottom = left + self._w, top + self._h
        for rect in rects:
            if type(rect) is type(self):
                x, y, width, height = rect._x, rect._y, rect._w, rect._h
            else:
                x, y, width, height = self._read(rect, complaint)
            left, top = x if x < left else left, y if y < top else top
            x, y = x + width, y + height
            right, bottom = x if x > right else right, y if y > bottom else bottom
        return left, top, right - left, bottom - top

    def union(self, *args: Any) -> Self:
        return self._of(*self._joined((args,)))

    def union_ip(self, *args: Any) -> None:
        self._x, self._y, self._w, self._h = self._joined((args,))

    def unionall(self, rects: Any) -> Self:
        return self._of(*self._joined(_listed(rects), NOT_RECTS))

    def unionall_ip(self, rects: Any) -> None:
        self._x, self._y, self._w, self._h = self._joined(_listed(rects), NOT_RECTS)

    def fit(self, *args: Any) -> Self:
        x, y, width, height = self._read(args)
        ratio = max(self._w / width, self._h / height) if width and height else float("inf")
        w, h = self._number(self._w / (ratio or 1)), self._number(self._h / (ratio or 1))
        return self._of(x + self._half(width - w), y + self._half(height - h), w, h)

    def normalize(self) -> None:
        if self._w < 0 or self._h < 0:
            self._x, self._y, self._w, self._h = _normalized(self._x, self._y, self._w, self._h)

    def contains(self, *args: Any) -> Any:
        x, y, width, height = self._read(args)
        right, bottom = self._x + self._w, self._y + self._h
        starts_inside = self._x <= x < right and self._y <= y < bottom
        return starts_inside and x + width <= right and y + height <= bottom

    def __contains__(self, item: Any) -> Any:
        if isinstance(item, self._number):
            return item in tuple(self)
        if four_or_none(item) is None:
            raise TypeError("'in <pygame.rect.Rect>' requires rect style object or a number")
        return self.contains(item)

    def collidepoint(self, x: Any, y: Any = ABSENT, /) -> Any:
        if not type(x) is type(y) is self._number:
            x, y = self._pair(x, y)
        return self._x <= x < self._x + self._w and self._y <= y < self._y + self._h

    def colliderect(self, x: Any, y: Any = ABSENT, w: Any = ABSENT, h: Any = ABSENT, /) -> Any:
        if h is not ABSENT:
            number = self._number
            if type(x) is not number:
                x = number(x) if type(x) in PLAIN else self._one(x, NOT_A_RECT)
            if type(y) is not number:
                y = number(y) if type(y) in PLAIN else self._one(y, NOT_A_RECT)
            if type(w) is not number or type(h) is not number:
                w, h = self._pair(w, h, NOT_A_RECT)
        elif y is ABSENT and (type(x) is Rect or type(x) is type(self)):
            w, h = x._w, x._h
            x, y = x._x, x._y
        else:
            x, y, w, h = self._read(x if y is ABSENT else (x, y) if w is ABSENT else (x, y, w))
        if w > 0 and self._w > 0:
            if not (self._x < x + w and x < self._x + self._w):
                return False
            if h > 0 and self._h > 0:
                return self._y < y + h and y < self._y + self._h
        if not (w < 0 or h < 0 or self._w < 0 or self._h < 0):
            return False  # one of them is empty
        mine = self._of(*_normalized(self._x, self._y, self._w, self._h))
        return _Rectangle.colliderect(mine, *_normalized(x, y, w, h))

    def _hits(self, rects: Iterable[Any], complaint: str = NOT_A_RECT) -> Iterator[int]:
        """The indices of the rectangles that this one touches."""
        kind, touches = type(self), _Rectangle.colliderect
        left, _, width, _ = _normalized(self._x, self._y, self._w, self._h)
        right = left + width
        at = -1
        for rect in rects:
            at += 1  # `enumerate` is slower
            if type(rect) is Rect or type(rect) is kind:
                # Most lie wholly to one side, which is quicker to see than to make a call.
                x = rect._x
                if (x >= right and rect._w >= 0) or (x <= left and x + rect._w <= left):
                    continue
                is_hit = touches(self, rect)
            else:
                x, y, w, h = self._read(rect, complaint)
                is_hit = touches(self, x, y, w, h)
            if is_hit:
                yield at

    def collidelist(self, rects: Any) -> int:
        return next(self._hits(_listed(rects), NOT_RECTS), -1)

    def collidelistall(self, rects: Any) -> list[int]:
        return list(self._hits(_listed(rects), NOT_RECTS))

    def _hit(self, objects: Any, key: Callable[[Any], Any] | None) -> Iterator[Any]:
        if length_of(objects) < 0 or not (key is None or callable(key)):
            raise TypeError("Expected a sequence of objects, and a key that can be called.")
        return (objects[at] for at in self._hits(map(key, objects) if key else objects))

    def collideobjects(self, objects: Any, *, key: Callable[[Any], Any] | None = None) -> Any:
        return next(self._hit(objects, key), None)

    def collideobjectsall(self, objects: Any, *, key: Callable[[Any], Any] | None = None) -> Any:
        return list(self._hit(objects, key))

    def _hit_items(self, rect_dict: Any, values: Any) -> Iterator[tuple[Any, Any]]:
        if not isinstance(rect_dict, dict):
            raise TypeError("first argument must be a dict")
        return self._hit(list(rect_dict.items()), itemgetter(1 if values else 0))

    def collidedict(self, rect_dict: Any, values: Any = False) -> tuple[Any, Any] | None:
        return next(self._hit_items(rect_dict, values), None)

    def collidedictall(self, rect_dict: Any, values: Any = False) -> list[tuple[Any, Any]]:
        return list(self._hit_items(rect_dict, values))


class Rect(_Rectangle):
    """A rectangle in whole pixels."""

    __slots__ = ()
    _number, _zero = int, 0

    def _half(self, length: Any) -> Any:
        """Rounds towards zero, as C does."""
        return length // 2 if length >= 0 else -(-length // 2)

    def __repr__(self) -> str:
        return f"Rect({self._x}, {self._y}, {self._w}, {self._h})"


class FRect(_Rectangle):
    """A rectangle that keeps fractions."""

    __slots__ = ()
    _number, _zero = float, 0.0

    def __repr__(self) -> str:
        return f"FRect({self._x:f}, {self._y:f}, {self._w:f}, {self._h:f})"


RectType, FRectType = Rect, FRect
__getattr__ = refuse_others(__name__)
