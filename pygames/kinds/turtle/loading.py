"""Gives a run its own turtle module, over its own window."""

import random
from collections.abc import Callable
from functools import partial
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from pygames.engine.errors import GameError
from pygames.kinds.common.run import Run
from pygames.kinds.turtle import additions, colors, dialogs, shortcuts
from pygames.kinds.turtle.errors import Missing, TclError
from pygames.kinds.turtle.items import PhotoImage
from pygames.kinds.turtle.widgets import Canvas, Tk, Widget
from pygames.kinds.turtle.window import Display, Window

CONSTANTS = "round sunken horizontal vertical center n ne e se s sw w nw both all"


def _turtle_code() -> Any:
    """From beside the other standard modules, never from the program's folder."""
    spec: Any = PathFinder.find_spec("turtle", [str(Path(random.__file__).parent)])
    if spec is None:
        raise GameError("This Python has no turtle module.")
    return spec.loader.get_code("turtle")


TURTLE = _turtle_code()


def _module(name: str, members: dict[str, Any]) -> ModuleType:
    def missing(wanted: str) -> None:
        raise AttributeError(wanted) if wanted[0] == "_" else Missing(f"{name}.{wanted}")

    module = ModuleType(name)
    vars(module).update(members, __getattr__=missing)
    return module


def _tkinter(window: Window) -> dict[str, ModuleType]:
    simple = _module("tkinter.simpledialog", dialogs.SIMPLE)
    messages = _module("tkinter.messagebox", dialogs.MESSAGES)
    bases = {"Tk": Tk, "Canvas": Canvas, "Frame": Widget, "Scrollbar": Widget}
    members = {
        **{name: type(name, (base,), {"window": window}) for name, base in bases.items()},
        **{name.upper(): name for name in CONSTANTS.split()},
        "TclError": TclError,
        "PhotoImage": PhotoImage,
        "mainloop": window.mainloop,
        "simpledialog": simple,
        "messagebox": messages,
    }
    package = _module("tkinter", members | {"__path__": []})
    return {module.__name__: module for module in (package, simple, messages)}


def _note_default_size(turtle: Any, window: Window) -> None:
    """turtle.py calls `setup` itself, which must not count as the program's choice."""
    screen = turtle._Screen
    open_screen, set_world = screen.__init__, screen.setworldcoordinates

    def open_with_default_size(self: Any) -> None:
        is_new = screen._canvas is None
        open_screen(self)
        window.has_default_size |= is_new

    def set_world_coordinates(self: Any, *corners: float, **named: float) -> None:
        window.has_default_size = False  # the program has chosen what is in view
        set_world(self, *corners, **named)

    screen.__init__, screen.setworldcoordinates = open_with_default_size, set_world_coordinates


def load(window: Window) -> Any:
    """Make a turtle module that draws in this window, and let the window's run import it."""
    turtle: Any = ModuleType("turtle")
    turtle.__file__ = TURTLE.co_filename
    window.run.lend(_tkinter(window) | {"turtle": turtle})
    exec(TURTLE, vars(turtle))
    additions.add_to(turtle)
    shortcuts.add_to(turtle, window)
    _note_default_size(turtle, window)
    return turtle


def open_window(run: Run, display: Display) -> Window:
    """Make a run's script a turtle program."""
    window = Window(run, display)
    run.work = partial(_perform, window)
    run.is_game = lambda: bool(window.patterns())
    run.picture = window.checksum
    run.handlers |= {
        "turtle": window.post,
        "pointer": window.point,
        "close": window.close,
        "speed": partial(setattr, window.pace, "speed"),
    }
    return window


def _perform(window: Window) -> None:
    """The window stays open after the script's last line, as it does in IDLE."""
    turtle = load(window)
    window.carry_on = partial(_in_order, turtle, window, window.mainloop)
    _in_order(turtle, window, window.run.script, window.mainloop)


def _in_order(turtle: Any, window: Window, *works: Callable[[], None]) -> None:
    try:
        for work in works:
            work()
    except turtle.Terminator:
        pass  # the program has closed its window, and drawn on
    except turtle.TurtleGraphicsError as error:
        raise _explained(error, turtle).with_traceback(error.__traceback__) from None
    finally:
        window.display.show(window)


def _explained(error: Exception, turtle: Any) -> Exception:
    """The nearest name, for a colour or a shape that is misspelt."""
    text = str(error)
    if (color := text.removeprefix("bad color string: ")) != text:
        return GameError("{value} is not a colour.", value=repr(color)).suggest(color, colors.NAMES)
    if (shape := text.removeprefix("There is no shape named ")) != text and turtle.Turtle._screen:
        shapes = turtle.Turtle._screen.getshapes()
        return GameError("There is no shape “{name}”.", name=shape).suggest(shape, shapes)
    return error
