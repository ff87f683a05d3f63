"""Turns a forgotten `await` into an error on its line.

When a coroutine is dropped before it has run, CPython calls `warnings._warn_unawaited_coroutine`.
The warning itself won't do: a page shows none, and Python gives each only once, so a replay would
differ from its game. The function is undocumented, so a test pins it in both Pythons.
"""

import sys
import warnings
from typing import Any

from pygames.engine.errors import GameError, Message
from pygames.engine.surroundings import current

NAME = "_warn_unawaited_coroutine"
_usual = getattr(warnings, NAME)


def forgotten_await(name: str) -> GameError:
    error = GameError("“{name}” needs await before it.", name=name)
    error.hint = Message(
        "await works only in an async def. From update or a plain def, start an async function"
        " with game.after(0, function)."
    )
    return error


def _note(coroutine: Any) -> None:
    """Nothing can be raised from here, so `Program.active` raises it as the step ends."""
    around, name = current.get(None), coroutine.__name__
    frame = sys._getframe().f_back if around else None
    # The collector may free an old game's coroutine on any line, so this one must name it.
    if around and frame and name in (*frame.f_code.co_names, *frame.f_locals):
        place = frame.f_code.co_filename, frame.f_lineno
        around.forgotten = around.forgotten or forgotten_await(name).at(place)
    else:
        _usual(coroutine)


def listen() -> None:
    setattr(warnings, NAME, _note)
