"""Suspends Python in a browser, through JSPI. It is the only way in which anything waits there."""

import gc
import sys
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from types import CodeType, FrameType
from typing import Any

import js
from pyodide.ffi import can_run_sync, create_proxy, run_sync

from pygames.browser.host.guard import EVERY_LINE, Script, guard, monitoring
from pygames.engine.errors import GameError, Message
from pygames.engine.loading.program import Program
from pygames.kinds.common.current import Stopped
from pygames.kinds.common.scripts import script as page_script

TOOL = 3  # an id of sys.monitoring's that no standard tool claims, nor the loop guard
SCHEDULER = page_script("switching").Scheduler.new()
HAS_JSPI = hasattr(js.WebAssembly, "Suspending")
NEWER_BROWSER = Message("Use Chrome or Edge 137, Firefox 153 or Safari 27, or a later one.")

_unwinding: list[CodeType] = []


def launch(work: Callable[[], None], script: Script | None = None) -> None:
    """Soon, call `work` on a stack of its own, where the browser can give it one."""
    context = copy_context()
    context.run(guard.script.set, script or Script())
    soon(partial(context.run, work))


def soon(work: Callable[[], object]) -> None:
    SCHEDULER.soon(create_proxy(work))


def after(work: Callable[[], object], *promises: object) -> None:
    """A promise's own `then` would bring in asyncio."""
    SCHEDULER.after(create_proxy(work), *promises)


def can_wait() -> bool:
    return bool(can_run_sync())


def too_old() -> GameError:
    error = GameError("This program needs to wait, and this browser is too old to let it.")
    error.hint = NEWER_BROWSER
    return error


class Gate:
    """One stack waits at it, until another opens it."""

    waiting = 0  # stacks, at all gates

    def __init__(self) -> None:
        self._gate = SCHEDULER.newGate()
        # `run_sync` waits for this, by way of `ensure_future` in tools/assets/sitecustomize.py.
        self.bare_promise = self._gate.promise

    def __await__(self) -> Any:
        return self.bare_promise.__await__()

    def wait(self) -> None:
        # Python's automatic collection walks the frames of every stack. A suspended one has lent
        # its memory to another, so the page would crash. See Pyodide's issue 6464.
        Gate.waiting += 1
        gc.disable()
        try:
            run_sync(self)
        finally:
            Gate.waiting -= 1
            if not Gate.waiting:
                gc.enable()

    def open(self) -> None:
        self._gate.open()

    def open_now(self) -> None:
        """The stack goes on in a microtask, which runs even in a page that is being left."""
        self._gate.openNow()


def _insist(*_: object) -> None:
    raise Stopped


def unwind(program: Program) -> Stopped:
    """Every further line of the program's open calls raises, so that no `except` can hold on."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if program.owns(frame.f_code.co_filename):
            monitoring.set_local_events(TOOL, frame.f_code, EVERY_LINE)
            _unwinding.append(frame.f_code)
        frame = frame.f_back
    return Stopped()


def forgive() -> None:
    """The stack has been unwound, and its functions may be called again."""
    while _unwinding:
        monitoring.set_local_events(TOOL, _unwinding.pop(), 0)


monitoring.use_tool_id(TOOL, "pygames runs")
monitoring.register_callback(TOOL, monitoring.events.LINE, _insist)
monitoring.register_callback(TOOL, monitoring.events.JUMP, _insist)
