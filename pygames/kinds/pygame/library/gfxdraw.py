"""`pygame.gfxdraw`: the shapes of `draw`, blended when their colour is see-through."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from . import draw
from ._errors import refuse_others
from .color import channels_of
from .constants import SRCALPHA
from .rect import Rect
from .surface import Surface, checked

Points = list[tuple[float, float]]
Painter = Callable[[Surface, Any, Points], object]
SEGMENTS = 90  # of a whole ellipse


def _lay(surface: Surface, color: Any, points: Any, paint: Painter) -> None:
    *ink, opacity = channels_of(color)
    if opacity == 255:
        paint(surface, ink, points)
        return
    xs, ys = zip(*points, strict=True)
    bounds = Rect(min(xs), min(ys), 1, 1).union(max(xs), max(ys), 1, 1)
    box = bounds.inflate(4, 4).clip(checked(surface).get_clip())
    layer = Surface(box.size, SRCALPHA)
    paint(layer, ink, [(x - box.x, y - box.y) for x, y in points])
    layer.set_alpha(opacity)
    surface.blit(layer, box)


def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: Any) -> None:
    _lay(surface, color, [(x1, y1), (x2, y2)], lambda on, ink, at: draw.line(on, ink, at[0], at[1]))


def pixel(surface: Surface, x: int, y: int, color: Any) -> None:
    line(surface, x, y, x, y, color)


def hline(surface: Surface, x1: int, x2: int, y: int, color: Any) -> None:
    line(surface, x1, y, x2, y, color)


def vline(surface: Surface, x: int, y1: int, y2: int, color: Any) -> None:
    line(surface, x, y1, x, y2, color)


def _boxed(shape: Callable[..., Rect], surface: Surface, rect: Any, color: Any, width: int) -> None:
    area = Rect(rect)
    corners = [area.topleft, area.bottomright]
    _lay(surface, color, corners, lambda on, ink, at: shape(on, ink, (at[0], area.size), width))


def rectangle(surface: Surface, rect: Any, color: Any) -> None:
    _boxed(draw.rect, surface, rect, color, 1)


def box(surface: Surface, rect: Any, color: Any) -> None:
    _boxed(draw.rect, surface, rect, color, 0)


def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    _boxed(draw.ellipse, surface, (x - rx, y - ry, 2 * rx + 1, 2 * ry + 1), color, 1)


def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    _boxed(draw.ellipse, surface, (x - rx, y - ry, 2 * rx + 1, 2 * ry + 1), color, 0)


def circle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    ellipse(surface, x, y, r, r, color)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    filled_ellipse(surface, x, y, r, r, color)


@lru_cache(64)
def _unit_curve(start: float, stop: float) -> Points:
    sweep = (stop - start) % 360 or 360
    angles = (math.radians(start + sweep * n / SEGMENTS) for n in range(SEGMENTS + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def _curve(x: int, y: int, rx: int, ry: int, start: float = 0, stop: float = 360) -> Points:
    return [(x + rx * across, y + ry * down) for across, down in _unit_curve(start, stop)]


def aaellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    aapolygon(surface, _curve(x, y, rx, ry), color)


def aacircle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    aaellipse(surface, x, y, r, r, color)


def arc(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any) -> None:
    points = _curve(x, y, r, r, start, stop)
    _lay(surface, color, points, lambda on, ink, at: draw.lines(on, ink, False, at))


def pie(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any) -> None:
    polygon(surface, [(x, y), *_curve(x, y, r, r, start, stop)], color)


def polygon(surface: Surface, points: Any, color: Any) -> None:
    _lay(surface, color, points, lambda on, ink, at: draw.polygon(on, ink, at, 1))


def aapolygon(surface: Surface, points: Any, color: Any) -> None:
    _lay(surface, color, points, lambda on, ink, at: draw.aalines(on, ink, True, at))


def filled_polygon(surface: Surface, points: Any, color: Any) -> None:
    _lay(surface, color, points, draw.polygon)


def _with_three_corners(shape: Callable[[Surface, Any, Any], None]) -> Callable[..., None]:
    def trigon(surface: Surface, *numbers_and_color: Any) -> None:
        x1, y1, x2, y2, x3, y3, color = numbers_and_color
        shape(surface, [(x1, y1), (x2, y2), (x3, y3)], color)

    return trigon


trigon, aatrigon, filled_trigon = map(_with_three_corners, (polygon, aapolygon, filled_polygon))
__getattr__ = refuse_others(__name__)
