"""`pygame.mouse`. A finger is the mouse too."""

import binascii
import io
from importlib import import_module
from typing import Any

from . import _input, _page, image
from ._arguments import whole_pair
from ._errors import error, refuse_others
from .constants import SRCALPHA
from .surface import Surface

# In the order of the SYSTEM_CURSOR_ constants.
CURSORS = (
    "default",
    "text",
    "wait",
    "crosshair",
    "progress",
    "nwse-resize",
    "nesw-resize",
    "ew-resize",
    "ns-resize",
    "move",
    "not-allowed",
    "pointer",
)

_last_asked = (0, 0)
_is_visible = True
_cursor: tuple[Any, ...] = (0,)
_style = "default"


def get_pos() -> tuple[int, int]:
    return _input.position


def set_pos(*pos: Any) -> None:
    """A page can't move the real pointer, so this lasts until that moves again."""
    _input.move(*whole_pair(pos, "invalid position argument for set_pos"))


def get_rel() -> tuple[int, int]:
    global _last_asked
    (left, top), _last_asked = _last_asked, _input.position
    return _last_asked[0] - left, _last_asked[1] - top


def _flags(down: set[int]) -> tuple[bool, ...]:
    return tuple(button in down for button in _input.BUTTONS)


def get_pressed(num_buttons: int = 3) -> tuple[bool, ...]:
    if num_buttons not in (3, 5):
        raise ValueError("Number of buttons needs to be 3 or 5.")
    return _flags(_input.buttons.down)[:num_buttons]


def get_just_pressed() -> tuple[bool, ...]:
    return _flags(_input.buttons.pressed)


def get_just_released() -> tuple[bool, ...]:
    return _flags(_input.buttons.released)


def get_focused() -> bool:
    return _input.is_over_window


def _show() -> None:
    _page.devices.setCursor(_style if _is_visible else "none")


def set_visible(value: Any) -> bool:
    global _is_visible
    was, _is_visible = _is_visible, bool(value)
    _show()
    return was


def get_visible() -> bool:
    return _is_visible


def _from_bits(size: Any, hotspot: Any, black: Any, shown: Any) -> tuple[Any, Surface]:
    picture = Surface(size, SRCALPHA)
    for at in range(size[0] * size[1]):
        is_black, is_shown = (bits[at // 8] >> (7 - at % 8) & 1 for bits in (black, shown))
        if is_black or is_shown:
            picture.set_at((at % size[0], at // size[0]), "black" if is_black else "white")
    return hotspot, picture


def _css(cursor: tuple[Any, ...]) -> str:
    if len(cursor) == 1 and cursor[0] in range(len(CURSORS)):
        return str(CURSORS[cursor[0]])
    if len(cursor) not in (2, 4):
        raise error("A cursor is a SYSTEM_CURSOR_ constant, a hotspot and a surface, or a bitmap.")
    hotspot, picture = _from_bits(*cursor) if len(cursor) == 4 else cursor
    image.save(picture, file := io.BytesIO())
    data = binascii.b2a_base64(file.getvalue(), newline=False).decode()
    x, y = whole_pair(hotspot)
    return f"url(data:image/png;base64,{data}) {x} {y}, default"


def _set_cursor(**by_type: tuple[Any, ...]) -> None:
    """Importing `pygame.cursors` replaces the two public functions with calls of these two."""
    global _cursor, _style
    (cursor,) = by_type.values()
    if cursor != _cursor:
        _cursor, _style = cursor, _css(cursor)
        _show()


def _get_cursor() -> tuple[Any, ...]:
    return _cursor


def set_cursor(*cursor: Any) -> None:
    is_object = len(cursor) == 1 and not isinstance(cursor[0], int)  # a Cursor
    _set_cursor(parts=tuple(cursor[0]) if is_object else cursor)


def get_cursor() -> Any:
    return import_module(".cursors", __package__).Cursor(*_cursor)


set_system_cursor = set_cursor
__getattr__ = refuse_others(__name__)
