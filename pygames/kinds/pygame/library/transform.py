"""`pygame.transform`: new surfaces from old ones."""

import math
from array import array
from collections.abc import Callable
from typing import Any

from . import _page
from ._arguments import is_number, pair, whole_pair
from ._errors import refuse_others
from .color import channels_of
from .constants import BLEND_RGB_ADD, BLEND_RGB_MULT
from .rect import Rect
from .surface import KEY, Surface, checked, copy_part

__all__ = ["average_color", "flip", "grayscale", "invert", "rotate", "rotozoom", "scale"]
__all__ += ["scale2x", "scale_by", "smoothscale", "smoothscale_by"]
__all__ += ["box_blur", "chop", "gaussian_blur", "solid_overlay"]

DEGREE = 0.01745329251994329  # pygame's, which is a little under pi / 180

_scale, _smoothscale = _page.shortcut("scale", 2), _page.shortcut("smoothscale", 3)
_scale2x, _flip = _page.shortcut("scale2x", 2), _page.shortcut("flip", 4)
_rotate, _rotozoom = _page.shortcut("rotate", 4), _page.shortcut("rotozoom", 4)
_grayscale, _invert = _page.shortcut("grayscale", 1), _page.shortcut("invert", 1)
_solidify, _average = _page.shortcut("solidify", 1), _page.shortcut("average", 1)
_blur = _page.shortcut("blur", 6)


def _target(surface: Surface, size: Any, given: Surface | None) -> Surface:
    width, height = whole_pair(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise ValueError("Cannot scale to negative size")
    checked(surface)
    if given is None:
        return surface._like(width, height)
    if checked(given).get_size() != (width, height):
        raise ValueError("Destination surface not the given width or height.")
    return given


def _spare(target: Surface, source: Surface) -> Surface:
    """Room for a filter's first pass, and for a weight for each old pixel of a row or a column."""
    return source._like(target._w * source._h + source._w + source._h, 1)


def _times(surface: Surface, factor: Any) -> tuple[float, float]:
    across, down = (factor, factor) if is_number(factor) else pair(factor)
    return checked(surface).get_width() * across, surface.get_height() * down


def scale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    target = _target(surface, size, dest_surface)
    _scale(target._at, surface._at)
    return target


def smoothscale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    target = _target(surface, size, dest_surface)
    spare = _spare(target, surface)
    _smoothscale(target._at, surface._at, spare._at)
    return target


def scale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return scale(surface, _times(surface, factor), dest_surface)


def smoothscale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return smoothscale(surface, _times(surface, factor), dest_surface)


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    target = _target(surface, _times(surface, 2), dest_surface)
    _scale2x(target._at, surface._at)
    return target


def flip(surface: Surface, flip_x: Any, flip_y: Any) -> Surface:
    target = checked(surface)._like(surface._w, surface._h)
    _flip(target._at, surface._at, 1 if flip_x else 0, 1 if flip_y else 0)
    return target


def _cos_sin(degrees: float) -> tuple[float, float]:
    """At angles such as 30°, the last bit decides a pixel, so this rounds as pygame does."""
    [degrees] = array("f", [degrees])
    cos, sin = math.cos(degrees * DEGREE), math.sin(degrees * DEGREE)
    return (cos, sin) if degrees % 90 else (round(cos), round(sin))


def _span(width: int, height: int, cos: float, sin: float) -> tuple[float, float]:
    return abs(width * cos) + abs(height * sin), abs(width * sin) + abs(height * cos)


def rotate(surface: Surface, angle: float) -> Surface:
    cos, sin = _cos_sin(angle)
    width, height = _span(*checked(surface).get_size(), cos, sin)
    target = surface._like(int(width), int(height))
    _rotate(target._at, surface._at, cos, sin)
    return target


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    scale = max(scale, 0.001)
    is_ready = checked(surface)._has_alpha and not surface._header[KEY]
    source = surface if is_ready else surface.convert_alpha()
    if abs(angle) <= 0.001:
        target = smoothscale(source, [max(int(n), 1) for n in _times(source, scale)])
    else:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        half = source._w // 2, source._h // 2
        width, height = [2 * max(math.ceil(n * scale), 1) for n in _span(*half, cos, sin)]
        target = source._like(width, height)
        _rotozoom(target._at, source._at, cos / scale, sin / scale)
    target.set_alpha(255)
    return target


def _tinted(how: Callable[..., None], surface: Surface, given: Surface | None) -> Surface:
    target = scale(surface, checked(surface).get_size(), given)
    how(target._at)
    return target


def grayscale(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _tinted(_grayscale, surface, dest_surface)


def invert(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _tinted(_invert, surface, dest_surface)


def _blurred(surface: Surface, weights: list[float], repeats: bool, given: Any) -> Surface:
    target = _target(surface, checked(surface).get_size(), given)
    total = sum(weights)
    shares = array("d", [each / total for each in weights])
    spare = _spare(target, surface)
    _blur(target._at, surface._at, spare._at, _page.place_of(shares), len(shares), bool(repeats))
    return target


def _reach(radius: int) -> range:
    if radius < 0:
        raise ValueError("The radius should not be less than zero.")
    return range(-radius, radius + 1)


def box_blur(
    surface: Surface, radius: int, repeat_edge_pixels: bool = True, dest_surface: Any = None
) -> Surface:
    return _blurred(surface, [1.0] * len(_reach(radius)), repeat_edge_pixels, dest_surface)


def gaussian_blur(
    surface: Surface, radius: int, repeat_edge_pixels: bool = True, dest_surface: Any = None
) -> Surface:
    weights = [math.exp(-((at / (radius or 1)) ** 2) / 2) for at in _reach(2 * radius)]
    return _blurred(surface, weights, repeat_edge_pixels, dest_surface)


def chop(surface: Surface, rect: Any) -> Surface:
    """Without the rectangle's rows and columns, and so the four remaining corners meet."""
    width, height = checked(surface).get_size()
    x, y, across, down = Rect(rect)
    left, right = (min(max(edge, 0), width) for edge in (x, x + across))
    top, bottom = (min(max(edge, 0), height) for edge in (y, y + down))
    target = surface._like(width - right + left, height - bottom + top)
    for to_x, from_x, w in (0, 0, left), (left, right, width - right):
        for to_y, from_y, h in (0, 0, top), (top, bottom, height - bottom):
            copy_part(target._at, surface._at, to_x, to_y, from_x, from_y, w, h)
    return target


def solid_overlay(
    surface: Surface, color: Any, dest_surface: Any = None, keep_alpha: bool = False
) -> Surface:
    target = scale(surface, checked(surface).get_size(), dest_surface)
    target.fill((0, 0, 0), special_flags=BLEND_RGB_MULT)
    target.fill(channels_of(color), special_flags=BLEND_RGB_ADD)
    if not keep_alpha:
        _solidify(target._at)
    return target


def average_color(surface: Surface, rect: Any = None) -> tuple[int, ...]:
    whole = checked(surface).get_rect()
    part = surface.subsurface(whole.clip(Rect(rect))) if rect else surface
    r, g, b, a = _average(part._at).to_bytes(4, "little", signed=True)
    return r, g, b, a if surface._has_alpha else 0


__getattr__ = refuse_others(__name__)
