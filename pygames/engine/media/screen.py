"""What a game's `draw` hook draws on: a list of marks, for a painter to copy."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pygames.engine.errors import NUMBERS, number, one_of
from pygames.engine.fields import PAIRS, check_pair
from pygames.engine.media.assets import Assets
from pygames.engine.media.colors import check_color
from pygames.engine.media.looks import Look, check_look


class Mark(NamedTuple):
    kind: str  # the method that made it
    numbers: tuple[float, ...]
    color: str
    width: float = 0  # of the outline; 0 fills the shape
    text: str = ""
    align: str = "center"
    look: Look = ""  # of an image


class Screen:
    """Draws over the sprites, in stage units. Shapes are placed by their centre."""

    def __init__(self, assets: Assets | None = None) -> None:
        self._assets = assets or Assets(Path())
        self.marks: list[Mark] = []
        self._good_colors = {""}

    def line(
        self, x1: float, y1: float, x2: float, y2: float, color: str = "", width: float = 2
    ) -> None:
        self._add(Mark("line", (x1, y1, x2, y2), color, width))

    def rect(
        self,
        x: float,
        y: float,
        size: float | tuple[float, float],
        color: str = "",
        width: float = 0,
    ) -> None:
        sides = size if isinstance(size, PAIRS) else (size, size)
        check_pair("size", sides)
        self._add(Mark("rect", (x, y, *sides), color, width))

    def circle(self, x: float, y: float, radius: float, color: str = "", width: float = 0) -> None:
        self._add(Mark("circle", (x, y, radius), color, width))

    def polygon(
        self, points: Iterable[tuple[float, float]], color: str = "", width: float = 0
    ) -> None:
        self._add(Mark("polygon", tuple(n for x, y in points for n in (x, y)), color, width))

    def text(
        self,
        text: object,
        x: float,
        y: float,
        color: str = "",
        size: float = 20,
        align: str = "center",
    ) -> None:
        one_of("align", align, ("left", "center", "right"))
        self._add(Mark("text", (x, y, size), color, 0, str(text), align))

    def image(self, look: Look, x: float, y: float, size: float | tuple[float, float] = 48) -> None:
        """Draw a picture, or any other look. With one number as `size` it keeps its shape."""
        check_look(look, self._assets)
        if isinstance(size, PAIRS):
            check_pair("size", size)
        sides = size if isinstance(size, PAIRS) else (size,)
        self._add(Mark("image", (x, y, *sides), "", look=look))

    def _add(self, mark: Mark) -> None:
        if not isinstance(mark.color, str) or mark.color not in self._good_colors:
            check_color(mark.color)
            if len(self._good_colors) < 256:
                self._good_colors.add(mark.color)
        for value in (*mark.numbers, mark.width):
            if type(value) not in NUMBERS or value - value:  # a call for each would be slow
                number(mark.kind, value)
        self.marks.append(mark)
