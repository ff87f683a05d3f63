"""Keeps a turtle's canvas as a chain of changes, and paints it as it was at any link."""

import json
from array import array
from collections.abc import Callable
from functools import partial

from pygames.browser.seam.bridge import Bridge
from pygames.kinds.common.scripts import script
from pygames.kinds.turtle import colors
from pygames.kinds.turtle.looks import Looks
from pygames.kinds.turtle.seam import Look, RendererView
from pygames.kinds.turtle.viewport import Viewport
from pygames.kinds.turtle.window import Display, Window

Shown = tuple[int, tuple[float, ...], Look]  # an item's place in the stack, its numbers, its look
Frame = tuple[tuple[int, int], float, float, float, str]  # size, left, top, zoom and background


class Unseen(Display):
    """Leaves the window's changes for the next picture."""

    def __init__(self, measure: Callable[[str, str, float], float]) -> None:
        vars(self)["measure"] = measure

    def show(self, window: Window) -> None: ...


class TurtleStage:
    def __init__(self, bridge: Bridge, measures: bool) -> None:
        """A check only estimates the width of a text, so its runs must not be told the real one."""
        self._bridge, self._measures = bridge, measures
        self._renderer: RendererView = script("turtle").openRenderer(bridge.stage)
        self._looks = Looks(self._renderer)
        self._painted: dict[int, Shown] = {}
        self._painted_frame: Frame | None = None
        self.window: Window | None = None

    def follow(self, window: Window) -> None:
        self.window, self._viewport = window, Viewport(window)
        self._changes: list[dict[int, Shown | None]] = []
        self._known: dict[int, Look] = {}
        self._frame: Frame | None = None
        window.display = Unseen(self._measure if self._measures else window.display.measure)

    def _measure(self, text: str, font: str, pixels: float) -> float:
        return self._renderer.measure(text, font)

    def picture(self) -> Callable[[], None] | None:
        if not (window := self.window):
            return None
        view = self._viewport
        view.follow()
        frame = window.size, view.left, view.top, view.zoom, window.background
        if not window.moved and frame == self._frame:
            return None
        items, known = window.items, self._known
        known |= {n: self._looks.of(items[n]) for n in window.restyled if n in items}
        self._changes.append(
            {
                n: (items[n].z, (*items[n].numbers,), known[n]) if n in items else None
                for n in window.moved
            }
        )
        window.moved.clear()
        window.restyled.clear()
        self._frame = frame
        return partial(self._paint, self._changes, len(self._changes), frame)

    def _paint(self, changes: list[dict[int, Shown | None]], count: int, frame: Frame) -> None:
        merged: dict[int, Shown | None] = {}
        for change in changes[:count]:
            merged |= change
        wanted = {number: item for number, item in merged.items() if item}
        if frame != self._painted_frame:
            size, left, top, zoom, background = self._painted_frame = frame
            self._bridge.stage.resize(*size)
            self._bridge.stage.setBackground(colors.css(background), "")
            self._renderer.view(left, top, *size, zoom)
        places, looks = array("d"), {}
        for number in self._painted.keys() - wanted.keys():
            places.extend((number, 0, 0))
        for number, item in wanted.items():
            if self._painted.get(number) is not item:
                z, numbers, looks[number] = item
                places.extend((number, z, len(numbers), *numbers))
        self._painted = wanted
        self._renderer.change(json.dumps(looks), places)
        self._renderer.repaint()

    def clear(self) -> None:
        if self._painted_frame:
            self._paint([], 0, self._painted_frame)

    def close(self) -> None:
        self._renderer.remove()
