"""Faster replacements for turtle.py's busiest methods, with the same results."""

import math
from dataclasses import dataclass
from typing import Any

from pygames.kinds.turtle.window import Window

BUSIEST = ("coords", "itemconfigure", "tag_raise", "create_line")


@dataclass(slots=True)
class Earlier:
    """Stands for a copy of a turtle's items: as their numbers only rise, the last is enough."""

    last: int

    def __contains__(self, number: int) -> bool:
        return number <= self.last


class Items(list[int]):
    """turtle.py copies this at every move, for `undo`, so each line would cost more."""

    def __getitem__(self, index: Any) -> Any:
        if index == slice(None) and self:
            return Earlier(list.__getitem__(self, -1))
        return super().__getitem__(index)


def _keep_items(self: Any, items: Any) -> None:
    # A program's own subclass may use the name for something else.
    is_ours = type(items) is list and items == [vars(self).get("currentLineItem")]
    vars(self)["items"] = Items(items) if is_ours else items


def _share_undo_entries(buffer: Any) -> None:
    """Each turtle keeps its last 1,000 moves, and each of those has a copy of the pen and its line.

    While the pen is up they stay the same, and one copy serves.
    """
    push = buffer.push

    def push_shared(self: Any, entry: Any) -> None:
        if entry[0] == "go" and not entry[3][0]:  # a move, with the pen up
            if entry[3:] != self.pen_and_line:
                self.pen_and_line = entry[3:]
            entry = entry[:3] + self.pen_and_line
        push(self, entry)

    buffer.push, buffer.pen_and_line = push_shared, ()


def add_to(turtle: Any, window: Window) -> None:
    raw, scrolled = turtle.RawTurtle, turtle.ScrolledCanvas
    make_canvas, draw_in_full = scrolled.__init__, raw._drawturtle

    def make_canvas_with_direct_calls(self: Any, *values: Any, **options: Any) -> None:
        make_canvas(self, *values, **options)
        vars(self).update({name: getattr(self._canvas, name) for name in BUSIEST})

    def draw(self: Any) -> None:
        """A turtle that looks as it did needs only its new pose, and not each of its corners."""
        screen, number = self.screen, self.turtle._item
        shape = screen._shapes[self.turtle.shapeIndex]
        is_due = self._shown and screen._updatecounter == 0 and screen._tracing > 0
        item = window.items.get(number) if is_due and shape._type == "polygon" else None
        if item is None:
            window.turtles.update(number if isinstance(number, list) else [number])
            draw_in_full(self)
            return
        style_key = (
            *(shape, self._resizemode, self._shapetrafo),
            *(self._pensize, self._outlinewidth, self._fillcolor, self._pencolor),
        )
        if style_key != item.style_key:
            draw_in_full(self)
            item.style_key, item.shape = style_key, self._getshapepoly(shape._data)
            window.restyled.add(number)
            window.turtles.add(number)
        (x, y), (dx, dy) = self._position, self._orient
        dy *= screen.yscale / screen.xscale
        length = math.hypot(dx, dy)
        item.numbers = x * screen.xscale, -y * screen.yscale, dx / length, dy / length
        screen.cv.tag_raise(number)

    scrolled.__init__ = make_canvas_with_direct_calls
    raw._drawturtle = draw
    _share_undo_entries(turtle.Tbuffer)
    raw.items = property(lambda self: vars(self)["items"], _keep_items)
