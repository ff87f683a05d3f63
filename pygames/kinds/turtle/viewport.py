"""Chooses the part of the canvas that the stage shows.

A desktop's user can enlarge a window or scroll it. A visitor can't, so the view zooms out to fit
the drawing, unless the program has chosen the window's size and has nothing to scroll to.
"""

from pygames.kinds.turtle.items import Item
from pygames.kinds.turtle.window import Window

Box = tuple[float, float, float, float]  # left, top, right, bottom

FARTHEST = 5000  # units from the centre; beyond it, the rest would be too small to see
DESKTOP = (480, 405)  # half of the default window on a screen of 1920 by 1080
STEP = 1.1  # the least zoom out, since each one redraws everything


class Viewport:
    def __init__(self, window: Window) -> None:
        self.zoom = 1.0  # canvas units in a unit of the stage
        self.left = self.top = 0.0
        self._window = window
        self._settings: object = None
        self._wanted: Box = (0, 0, 0, 0)

    def on_canvas(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.zoom, self.top + y * self.zoom

    def follow(self) -> None:
        """Take account of the items that have changed since the window was last shown."""
        window = self._window
        changed = window.moved
        settings = window.size, window.centre, window.scroll_size, window.has_default_size
        if settings != self._settings:
            self._settings, changed = settings, set(window.items)
            self.zoom, (self.left, self.top) = 1.0, window.on_canvas(0, 0)
            self._wanted = self._shown()
        (width, height), (across, down) = window.size, window.scroll_size
        if window.has_default_size:
            reach: tuple[float, float] = FARTHEST, FARTHEST
        elif across > width or down > height:
            reach = across / 2, down / 2
        else:
            return
        before = self._wanted
        for number in changed:
            if (item := window.items.get(number)) and item.is_visible:
                if number not in window.turtles:
                    self._include(item.box, *reach)
                elif window.has_default_size:
                    self._include_turtle(item)
        if self._wanted != before:
            self._zoom_out()

    def _shown(self) -> Box:
        return self.left, self.top, *self.on_canvas(*self._window.size)

    def _include_turtle(self, item: Item) -> None:
        """Games park turtles far away to hide them, so only one that a desktop shows counts."""
        x, y = item.numbers[:2]
        if abs(x) < DESKTOP[0] and abs(y) < DESKTOP[1]:
            left, top, right, bottom = self._wanted
            if not (left <= x <= right and top <= y <= bottom):
                self._include(item.box, *DESKTOP)

    def _include(self, box: Box, across: float, down: float) -> None:
        x, y = self._window.centre
        left, top, right, bottom = self._wanted
        self._wanted = (
            min(left, max(box[0], x - across)),
            min(top, max(box[1], y - down)),
            max(right, min(box[2], x + across)),
            max(bottom, min(box[3], y + down)),
        )

    def _zoom_out(self) -> None:
        left, top, right, bottom = self._wanted
        shown = self._shown()
        if left < shown[0] or top < shown[1] or right > shown[2] or bottom > shown[3]:
            width, height = self._window.size
            self.zoom = STEP * max((right - left) / width, (bottom - top) / height)
            self.left = (left + right - width * self.zoom) / 2
            self.top = (top + bottom - height * self.zoom) / 2
