"""The functions of a game's that the kit calls."""

from collections.abc import Callable
from functools import wraps
from inspect import CO_VARARGS
from types import FunctionType
from typing import Any

# Each hook, and its parameters.
SPRITE_HOOKS = {"setup": (), "update": ("dt",), "on_tap": (), "on_drop": ()}
GAME_HOOKS = {
    "setup": (),
    "update": ("dt",),
    "draw": ("screen",),
    "on_press": ("action",),
    "on_release": ("action",),
    "on_swipe": ("direction",),
    "on_tap": ("x", "y"),
    "on_type": ("character",),
}
EVERY_STEP = ("update", "draw")  # the hooks that can't be async


def _takes(function: object, count: int) -> bool:
    return (
        isinstance(function, FunctionType)
        and function.__code__.co_argcount == count
        and not function.__code__.co_flags & CO_VARARGS
    )


def with_dt(update: Callable[..., Any]) -> Callable[..., Any]:
    """A script's `update`, which may leave out `dt`."""
    return wraps(update)(lambda dt=0: update()) if _takes(update, 0) else update


def allow_no_dt(cls: Any) -> None:
    """Let a class write `def update(self):`. One that writes `def update(dt):` forgot self."""
    update = cls.update
    if _takes(update, 1) and update.__code__.co_varnames[0] != "dt":
        cls.update = wraps(update)(lambda self, dt=0: update(self))
