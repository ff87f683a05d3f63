"""Sets a `Text` that has a width, an alignment, a font or an outline, for either painter."""

import math
from functools import cache
from typing import Any, NamedTuple

import js

from pygames.browser.paint.lettering import TEXT_FONT, lines_of
from pygames.browser.paint.view import View
from pygames.engine.media import looks
from pygames.engine.media.looks import Text

SHRINK = 0.94  # at each try, until a translation's lines fit the box
RULER = 100  # pixels, the size at which lines are measured
OUTLINE = 0.08  # of the letters' size
RING = 16  # copies of a line that make its outline
SIDES = {"left": -1, "center": 0, "right": 1}


class Setting(NamedTuple):
    """In stage units."""

    look: Text
    box: tuple[float, float]
    lines: list[str]
    family: str
    weight: int
    size: float  # of the letters
    height: float  # of a line
    widest: float
    baseline: float  # under the middle of a line

    @property
    def font(self) -> str:
        return f"{self.weight} {self.size:.1f}px/{self.height:.1f}px {self.family}"

    @property
    def edge(self) -> float:
        return max(self.size * OUTLINE, 1) if self.look.outline else 0

    @property
    def reach(self) -> tuple[float, float]:
        """The box around all that it paints, with room for accents, tails and flourishes."""
        (width, height), margin = self.box, self.height + 2 * self.edge
        spill = max(self.widest - width, 0) * (1 if self.look.align == "center" else 2)
        return width + spill + margin, max(height, self.height * len(self.lines)) + margin

    def rules(self) -> dict[str, str]:
        """For an element. Shadows make the outline: CSS's own stroke has spikes at its corners."""
        angles = [math.tau * n / RING for n in range(RING if self.edge else 0)]
        ring = [(self.edge * math.cos(angle), self.edge * math.sin(angle)) for angle in angles]
        return {
            "textAlign": self.look.align,
            "justifyContent": self.look.align,
            "textShadow": ",".join(f"{x:.2f}px {y:.2f}px {self.look.outline}" for x, y in ring),
        }

    def write(self, pen: Any, color: str) -> None:
        """On a canvas, around the origin."""
        look, count = self.look, len(self.lines)
        pen.font, pen.textAlign, pen.direction = self.font, look.align, "ltr"
        pen.fillStyle, pen.strokeStyle = color, look.outline or color
        pen.lineJoin, pen.lineWidth = "round", self.edge * 2
        x = SIDES[look.align] * self.box[0] / 2
        for draw in (pen.strokeText, pen.fillText) if look.outline else (pen.fillText,):
            for number, line in enumerate(self.lines):
                draw(line, x, self.baseline + (number - (count - 1) / 2) * self.height)


@cache
def _ruler() -> Any:
    return js.document.createElement("canvas").getContext("2d")


def measure(lines: list[str], font: str) -> float:
    """The widest line, in sizes of its letters. `font` has {} where its size goes."""
    ruler = _ruler()
    ruler.font = font.format(f"{RULER}px")
    return float(max(ruler.measureText(line).width for line in lines)) / RULER


def typeset(look: Text, size: Any, view: View) -> Setting:
    """Its font must have loaded."""
    family, weight, baseline = TEXT_FONT, 700, view.baseline
    if look.font:
        font = view.images.font(look.font, view.renderer)
        family, weight = f"{font.family}, {TEXT_FONT}", 400
        if font.baseline is None:
            font.baseline = view.renderer.baseline(f"1000px/1 {family}")
        baseline = font.baseline
    if isinstance(size, tuple | list):
        (width, height), line = size, size[1] / len(look.lines)
    else:
        (width, height), line = looks.text_box(look, size), size
    text, room = view.words(str(look.text)), min(look.width, width)
    while room and line > 1 and len(looks.lines_of(text, room, line)) * line > height + 0.01:
        line *= SHRINK
    lines = lines_of("\n".join(each or " " for each in looks.lines_of(text, room, line)))
    widest = measure(lines, f"{weight} {{}} {family}") * line
    squeeze = min((room or width) / widest, 1) if widest and (room or look.font) else 1
    letters = math.floor(line * squeeze * 10) / 10
    measures = letters, line, widest * squeeze, baseline * letters
    return Setting(look, (width, height), lines, family, weight, *measures)
