"""Lets the work that a game does in its sprite groups run on the browser's optimised code.

A browser first compiles Python's interpreter in haste, and a second or so later compiles it well.
A call of the interpreter that is under way keeps the hasty code, which is half as fast. That holds
for a game's loop and every Python function that it calls, unless the call goes through C.
"""

from collections.abc import Callable
from functools import wraps
from operator import call
from typing import Any


def _through_c(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def enter(*args: Any, **kwargs: Any) -> Any:
        return call(function, *args, **kwargs)

    return enter


def speed_up(group: Any) -> None:
    group.update, group.draw = _through_c(group.update), _through_c(group.draw)
