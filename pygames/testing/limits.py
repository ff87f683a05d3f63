"""The limits on code that a test runs: a game fails wherever it would in a browser."""

import builtins
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, TypeVar

from pygames.engine.diagnostics.freezes import LONG_LIMIT, no_input, no_sleep, no_threads
from pygames.engine.diagnostics.hints import DESKTOP_ONLY
from pygames.engine.loading.program import Program

if sys.platform == "emscripten":
    from pygames.browser.host.guard import guard as watchdog
else:
    from pygames.testing.watchdog import watchdog

T = TypeVar("T")

REFUSED: list[tuple[object, str, Callable[[], Exception]]] = [
    (time, "sleep", no_sleep),
    (builtins, "input", no_input),
]
# A browser has no use for this list, and there these two modules are slow to import.
if sys.platform != "emscripten":
    import asyncio
    import threading

    NO_LOOP = "A kit game can't start an event loop in a browser."
    REFUSED.append((threading.Thread, "start", no_threads))
    REFUSED.append((asyncio, "run", lambda: RuntimeError(NO_LOOP)))


def _refusing(real: Any, error: Callable[[], Exception], program: Program) -> Any:
    def refuse(*values: Any, **options: Any) -> Any:
        # Only the game is refused: a debugger may wait.
        if program.owns(sys._getframe(1).f_code.co_filename):
            raise error()
        return real(*values, **options)

    return refuse


def _is_in_a_browser(name: str, program: Program) -> bool:
    spec = None if name in sys.modules else find_spec(name)
    module = sys.modules.get(name)
    places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
    places += [spec.origin, *(spec.submodule_search_locations or ())] if spec else []
    if any(place and program.owns(place) for place in places):
        return True
    is_given = name in ("pygames", "__main__", "js", "pyodide")
    if is_given or name in sys.stdlib_module_names:
        return name not in DESKTOP_ONLY
    from pygames.testing.packages import is_required  # which is slow to import

    return is_required(name, program.folder)


def _importing(real: Any, program: Program) -> Any:
    def import_module(name: str, *values: Any, **options: Any) -> Any:
        is_absolute = not (values[3:] and values[3]) and not options.get("level")
        if is_absolute and program.owns(sys._getframe(1).f_code.co_filename):
            top = name.partition(".")[0]
            if not _is_in_a_browser(top, program):
                error = ModuleNotFoundError(f"No module named {top!r}", name=top)
                error.add_note(
                    "A browser has only Python's own modules, the game's folder,"
                    " and the packages that its requirements.txt names."
                )
                raise error
        return real(name, *values, **options)

    return import_module


def within_time(program: Program, work: Callable[[], T]) -> T:
    """Raises TooLong after 10 s, which leave out the time of any such call inside this one."""
    result: T = watchdog.within(program, work, LONG_LIMIT)
    return result


def as_in_a_browser(program: Program, work: Callable[[], T]) -> T:
    """Run a kit game's code."""
    if sys.platform == "emscripten":
        return work()
    stand_ins = [
        (owner, name, _refusing(getattr(owner, name), error, program))
        for owner, name, error in REFUSED
    ]
    if not program.is_imported:
        stand_ins.append((builtins, "__import__", _importing(builtins.__import__, program)))
    real = [(owner, name, getattr(owner, name)) for owner, name, _ in stand_ins]
    for owner, name, function in stand_ins:
        setattr(owner, name, function)
    try:
        result: T = watchdog.run(program, work)
        return result
    finally:
        for owner, name, function in real:
            setattr(owner, name, function)
