"""`pygame.draw`: shapes with hard edges, which replace the pixels under them."""

from array import array
from collections.abc import Callable
from typing import Any

from . import _page
from ._arguments import is_number, length_of, pair, pair_or_none
from ._errors import refuse_others
from .rect import Rect
from .surface import Surface, checked, fill_part

__all__ = ["aacircle", "aaline", "aalines", "arc", "circle", "ellipse", "line", "lines"]
__all__ += ["polygon", "rect"]

_arc, _circle = _page.shortcut("arc", 9), _page.shortcut("circle", 7)
_ellipse, _line = _page.shortcut("ellipse", 7), _page.shortcut("line", 7)
_rect, _soft_circle = _page.shortcut("rect", 11), _page.shortcut("softCircle", 6)
_lines, _soft_lines = _page.shortcut("lines", 5), _page.shortcut("softLines", 5)
_polygon = _page.shortcut("polygon", 5)
NO_RECT = "rect argument is invalid"


def _join(
    shape: Callable[..., None], surface: Surface, color: Any, flat: list[float], width: int
) -> Rect:
    points = array("d", flat)
    at = checked(surface)._at
    shape(at, surface._pixel(color), _page.place_of(points), len(flat), int(width))
    return surface._touched()


def _flat(points: Any, least: int) -> list[float]:
    if length_of(points) < 0:
        raise TypeError("points argument must be a sequence of number pairs")
    if len(points) < least:
        raise ValueError(f"points argument must contain {least} or more points")
    # Plain pairs need no call each. Adding 0.0 fails for whatever is not a number.
    try:
        return [n + 0.0 for x, y in points for n in (x, y)]
    except (TypeError, ValueError):
        return [n for point in points for n in pair(point, "points must be number pairs")]


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = 0,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    x, y, w, h = Rect._read(rect, NO_RECT)
    at, pixel = checked(surface)._at, surface._pixel(color)
    top = border_top_left_radius, border_top_right_radius
    corners = top + (border_bottom_left_radius, border_bottom_right_radius)  # noqa: RUF005
    if corners != (-1, -1, -1, -1) or border_radius > 0:
        radii = [int(max(border_radius, 0) if radius < 0 else radius) for radius in corners]
        _rect(at, pixel, x, y, w, h, int(width), *radii)
    elif width or w < 0 or h < 0:
        _rect(at, pixel, x, y, w, h, int(width), 0, 0, 0, 0)
    else:
        fill_part(at, pixel, x, y, w, h, 0)
    return surface._touched()


def _middle(center: Any, radius: Any) -> tuple[float, float]:
    if type(radius) is not int and not is_number(radius):
        raise TypeError("radius argument must be a number")
    return pair_or_none(center) or pair(center, "center argument must be a pair of numbers")


def circle(
    surface: Surface,
    color: Any,
    center: Any,
    radius: float,
    width: int = 0,
    draw_top_right: bool = False,
    draw_top_left: bool = False,
    draw_bottom_left: bool = False,
    draw_bottom_right: bool = False,
) -> Rect:
    x, y = _middle(center, radius)
    quarters = 15
    if draw_top_left or draw_top_right or draw_bottom_left or draw_bottom_right:
        chosen = draw_top_left, draw_top_right, draw_bottom_left, draw_bottom_right
        quarters = sum(1 << at for at, wanted in enumerate(chosen) if wanted)
    _circle(checked(surface)._at, surface._pixel(color), x, y, radius, int(width), quarters)
    return surface._touched()


def aacircle(surface: Surface, color: Any, center: Any, radius: float, width: int = 0) -> Rect:
    x, y = _middle(center, radius)
    _soft_circle(checked(surface)._at, surface._pixel(color), x, y, radius, int(width))
    return surface._touched()


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    x, y, w, h = Rect._read(rect, NO_RECT)
    _ellipse(checked(surface)._at, surface._pixel(color), x, y, w, h, int(width))
    return surface._touched()


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    box, angles = Rect._read(rect, NO_RECT), (float(start_angle), float(stop_angle))
    _arc(checked(surface)._at, surface._pixel(color), *box, int(width), *angles)
    return surface._touched()


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    x1, y1 = pair(start_pos, "invalid start_pos argument")
    x2, y2 = pair(end_pos, "invalid end_pos argument")
    _line(checked(surface)._at, surface._pixel(color), int(width), x1, y1, x2, y2)
    return surface._touched()


def _path(points: Any, closed: bool) -> list[float]:
    flat = _flat(points, 2)
    return flat + flat[:2] if closed and len(flat) > 4 else flat


def lines(surface: Surface, color: Any, closed: bool, points: Any, width: int = 1) -> Rect:
    return _join(_lines, surface, color, _path(points, closed), width)


def aaline(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    return _join(_soft_lines, surface, color, _flat((start_pos, end_pos), 2), width)


def aalines(surface: Surface, color: Any, closed: bool, points: Any, blend: bool = True) -> Rect:
    """Older programs pass `blend`, which pygame now takes to be always true."""
    return _join(_soft_lines, surface, color, _path(points, closed), 1)


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    if width:
        return lines(surface, color, True, points, width)
    return _join(_polygon, surface, color, _flat(points, 3), 0)


__getattr__ = refuse_others(__name__)
