"""`pygame.display`: the one window, which is the player's stage."""

from types import SimpleNamespace
from typing import Any

from . import _pace, _page
from ._arguments import whole_pair
from ._errors import absent, error, refuse_others
from .constants import FULLSCREEN, OPENGL
from .surface import Surface, checked

DESKTOP = (1280, 720)  # for a program that asks for the whole screen; the player scales it to fit

_surface: Surface | None = None
_caption = "pygame window"
_is_ready = _is_full = False


def init() -> None:
    global _is_ready
    _is_ready = True


def quit() -> None:
    global _is_ready, _surface
    _is_ready, _surface = False, None


def get_init() -> bool:
    return _is_ready


def set_mode(
    size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
) -> Surface:
    global _surface, _is_full
    width, height = whole_pair(size, "size must be two numbers")
    if flags & OPENGL:
        raise error(absent("OpenGL"))
    if width < 0 or height < 0:
        raise error("Cannot set negative sized display mode")
    init()
    _is_full = bool(flags & FULLSCREEN)
    # As in pygame, a name that holds the old display now holds the new one.
    _surface = _surface or Surface((0, 0))
    _surface._allocate(width or DESKTOP[0], height or DESKTOP[1], has_alpha=False)
    _page.page.open_window(*_surface.get_size())
    _page.devices.show(_surface._at)
    return _surface


def get_surface() -> Surface | None:
    return _surface


def _window() -> Surface:
    if _surface is None:
        raise error("Display mode not set" if _is_ready else "video system not initialized")
    return _surface


def flip() -> None:
    _page.devices.show(_window()._at)
    _pace.after_drawing()


def update(*rectangles: Any) -> None:
    """Shows the whole display, which costs no more than a part."""
    flip()


def set_caption(title: str, icontitle: str | None = None) -> None:
    global _caption
    if not isinstance(title, str):
        raise TypeError(f"argument 1 must be str, not {type(title).__name__}")
    if title != _caption:
        _caption = title
        _page.page.set_title(title)


def get_caption() -> tuple[str, str]:
    return _caption, _caption


def set_icon(surface: Surface) -> None:
    """A stage has no title bar to show it in."""
    checked(surface)


def get_window_size() -> tuple[int, int]:
    return _window().get_size()


def get_active() -> bool:
    return _surface is not None


def is_fullscreen() -> bool:
    return _is_full


def toggle_fullscreen() -> int:
    """Returns 0, for failure. The player has its own button for full screen."""
    return 0


def iconify() -> bool:
    return False


def Info() -> SimpleNamespace:
    width, height = _surface.get_size() if _surface else DESKTOP
    return SimpleNamespace(current_w=width, current_h=height, bitsize=32, bytesize=4, hw=0, wm=1)


def get_desktop_sizes() -> list[tuple[int, int]]:
    return [DESKTOP]


def list_modes(depth: int = 0, flags: int = FULLSCREEN, display: int = 0) -> list[tuple[int, int]]:
    return [DESKTOP]


def mode_ok(size: Any, flags: int = 0, depth: int = 0, display: int = 0) -> int:
    return 32


def get_current_refresh_rate() -> int:
    return _pace.RATE


def get_desktop_refresh_rates() -> list[int]:
    return [_pace.RATE]


def get_num_displays() -> int:
    return 1


def get_driver() -> str:
    return "canvas"


__getattr__ = refuse_others(__name__)
