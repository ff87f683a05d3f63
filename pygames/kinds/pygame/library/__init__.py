"""pygame for a browser: the part of it that school programs use.

This folder is shipped as the top-level package `pygame`, so its modules import each other by
relative names. The build adds pygame-ce's plain Python modules and default font to it.
`_page` is its one seam to the page.
"""

# Each import is a public name.
# ruff: noqa: F401
import sys as _sys
from collections.abc import Callable as _Callable
from importlib import import_module as _import

from . import (
    _errors,
    _queue,
    color,
    constants,
    display,
    draw,
    event,
    font,
    image,
    joystick,
    key,
    locals,
    mask,
    math,
    mixer,
    mixer_music,
    mouse,
    rect,
    surface,
    time,
    transform,
    version,
)
from ._errors import error
from .color import Color
from .constants import *  # noqa: F403
from .event import Event
from .font import Font
from .joystick import Joystick
from .mask import Mask
from .math import Vector2, Vector3
from .mixer import Channel, Sound
from .rect import FRect, Rect
from .surface import Surface, SurfaceType
from .time import Clock
from .version import SDL, ver, vernum

__version__ = ver
sysfont = font
_PARTS = (display, font, joystick, mixer)
_at_quit: list[_Callable[[], object]] = []


def init() -> tuple[int, int]:
    """How many parts started, and how many failed."""
    for part in _PARTS:
        part.init()
    return len(_PARTS) + 1, 0


def quit() -> None:
    while _at_quit:
        _at_quit.pop()()
    for part in _PARTS:
        part.quit()
    _queue.timers.clear()
    _queue.waiting.clear()


def register_quit(callable: _Callable[[], object]) -> None:
    _at_quit.append(callable)


def get_init() -> bool:
    return display.get_init()


def get_sdl_version(linked: bool = True) -> tuple[int, int, int]:
    return SDL.major, SDL.minor, SDL.patch


def get_error() -> str:
    """SDL's last error message. It is always empty, because every failure raises."""
    return ""


sprite = _import(".sprite", __name__)
_sys.meta_path.append(_errors.MissingModules)
_refuse = _errors.refuse_others(__name__)


def __getattr__(name: str) -> object:
    """Few programs use these, so they are loaded only when asked for."""
    if name in ("cursors", "freetype", "gfxdraw", "pixelarray", "sndarray", "surfarray", "typing"):
        return _import(f".{name}", __name__)
    if name in ("Cursor", "PixelArray"):
        return vars(_import(".cursors" if name == "Cursor" else ".pixelarray", __name__))[name]
    return _refuse(name)
