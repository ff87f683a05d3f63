"""`pygame.draw`: shapes with hard edges, which replace the pixels under them."""

from typing import Any

from . import _page
from ._arguments import is_number, length_of, pair, whole_pair
from ._errors import refuse_others
from .rect import Rect
from .surface import Surface, checked

__all__ = ["aacircle", "aaline", "aalines", "arc", "circle", "ellipse", "line", "lines"]
__all__ += ["polygon", "rect"]


def _paint(shape: str, surface: Surface, color: Any, *numbers: float) -> Rect:
    _page.draw(shape, checked(surface)._at, surface._pixel(color), *numbers)
    return surface._touched()


def _flat(points: Any, least: int) -> list[float]:
    if length_of(points) < 0:
        raise TypeError("points argument must be a sequence of number pairs")
    if len(points) < least:
        raise ValueError(f"points argument must contain {least} or more points")
    return [float(n) for point in points for n in pair(point, "points must be number pairs")]


def _box(rect: Any) -> tuple[int, int, int, int]:
    return Rect._read(rect, "rect argument is invalid")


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
    top = border_top_left_radius, border_top_right_radius
    corners = *top, border_bottom_left_radius, border_bottom_right_radius
    if not width and border_radius <= 0 and max(corners) <= 0:
        x, y, w, h = _box(rect)
        at = checked(surface)._at
        _page.fill(at, surface._pixel(color), min(x, x + w), min(y, y + h), abs(w), abs(h), 0)
        return surface._touched()
    radii = (int(max(border_radius, 0) if radius < 0 else radius) for radius in corners)
    return _paint("rect", surface, color, *_box(rect), int(width), *radii)


def _round(center: Any, radius: Any) -> tuple[float, float, float]:
    if not is_number(radius):
        raise TypeError("radius argument must be a number")
    x, y = pair(center, "center argument must be a pair of numbers")
    return float(x), float(y), float(radius)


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
    chosen = draw_top_left, draw_top_right, draw_bottom_left, draw_bottom_right
    quarters = sum(1 << at for at, wanted in enumerate(chosen) if wanted) or 15
    return _paint("circle", surface, color, *map(int, _round(center, radius)), int(width), quarters)


def aacircle(surface: Surface, color: Any, center: Any, radius: float, width: int = 0) -> Rect:
    return _paint("softCircle", surface, color, *_round(center, radius), int(width))


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    return _paint("ellipse", surface, color, *_box(rect), int(width))


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    angles = float(start_angle), float(stop_angle)
    return _paint("arc", surface, color, *_box(rect), int(width), *angles)


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    start = whole_pair(start_pos, "invalid start_pos argument")
    end = whole_pair(end_pos, "invalid end_pos argument")
    return _paint("lines", surface, color, int(width), *start, *end)


def _path(points: Any, closed: bool) -> list[float]:
    flat = _flat(points, 2)
    return flat + flat[:2] if closed and len(flat) > 4 else flat


def lines(surface: Surface, color: Any, closed: bool, points: Any, width: int = 1) -> Rect:
    return _paint("lines", surface, color, int(width), *map(int, _path(points, closed)))


def aaline(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    return _paint("softLines", surface, color, int(width), *_flat((start_pos, end_pos), 2))


def aalines(surface: Surface, color: Any, closed: bool, points: Any, blend: bool = True) -> Rect:
    """Older programs pass `blend`, which pygame now takes to be always true."""
    return _paint("softLines", surface, color, 1, *_path(points, closed))


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    if width:
        return lines(surface, color, True, points, width)
    return _paint("polygon", surface, color, *map(int, _flat(points, 3)))


__getattr__ = refuse_others(__name__)
