"""`pygame.key`"""

from collections.abc import Iterator
from operator import index
from typing import Any

from . import _input, _page
from ._errors import refuse_others
from ._keys import BY_VALUE, KEYS
from .rect import Rect

SCANCODES = 512


class ScancodeWrapper:
    """Whether each key is down, looked up by its K_ constant."""

    def __init__(self, down: set[int]) -> None:
        self._down = down

    def __getitem__(self, key: int) -> bool:
        return index(key) in self._down

    def __len__(self) -> int:
        return SCANCODES

    def __iter__(self) -> Iterator[bool]:
        down = {BY_VALUE[key].scancode for key in self._down if key in BY_VALUE}
        return (scancode in down for scancode in range(SCANCODES))


def get_pressed() -> ScancodeWrapper:
    return ScancodeWrapper(_input.keys.down)


def get_just_pressed() -> ScancodeWrapper:
    return ScancodeWrapper(_input.keys.pressed)


def get_just_released() -> ScancodeWrapper:
    return ScancodeWrapper(_input.keys.released)


def get_mods() -> int:
    return _input.modifiers()


def get_focused() -> bool:
    """A player pauses a game that loses the focus."""
    return True


def set_repeat(delay: int = 0, interval: int = 0) -> None:
    if delay < 0 or interval < 0:
        raise ValueError("delay and interval parameters must be positive")
    _input.repeat = delay, interval or delay


def get_repeat() -> tuple[int, int]:
    return _input.repeat


def name(key: int, use_compat: bool = True) -> str:
    found = BY_VALUE[key].name if key in BY_VALUE else ""
    return found if use_compat else found.title()


def key_code(name: str) -> int:
    for key in KEYS:
        if key.name.casefold() == name.casefold():
            return key.value
    raise ValueError("unknown key name")


def start_text_input() -> None:
    _input.is_typing = True
    _page.page.text_input_changed()


def stop_text_input() -> None:
    _input.is_typing = False
    _page.page.text_input_changed()


def set_text_input_rect(rect: Any) -> None:
    if rect is not None:
        _page.page.place_text_input(*Rect(rect).topleft)


__getattr__ = refuse_others(__name__)
