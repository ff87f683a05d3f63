"""Suspends Python in a browser, through JSPI. It is the only way in which anything waits there."""

import gc
import sys
from asyncio import Future, get_event_loop
from collections.abc import Callable
from contextvars import copy_context
from types import CodeType, FrameType
from typing import Any

import js
from pyodide.ffi import can_run_sync, run_sync

from pygames.browser.host.guard import EVERY_LINE, Script, guard, monitoring
from pygames.engine.errors import GameError, Message
from pygames.engine.loading.program import Program
from pygames.kinds.common.current import Stopped

TOOL = 3  # an id of sys.monitoring's that no standard tool claims, nor the loop guard
LOOP = get_event_loop()
HAS_JSPI = hasattr(js.WebAssembly, "Suspending")
NEWER_BROWSER = Message("Use Chrome or Edge 137, Firefox 153 or Safari 27, or a later one.")

_unwinding: list[CodeType] = []


def launch(work: Callable[[], None], script: Script | None = None) -> None:
    """Soon, call `work` on a stack of its own, where the browser can give it one."""
    context = copy_context()
    context.run(guard.script.set, script or Script())
    LOOP.call_soon(work, context=context)


def can_wait() -> bool:
    return bool(can_run_sync())


def too_old() -> GameError:
    error = GameError("This program needs to wait, and this browser is too old to let it.")
    error.hint = NEWER_BROWSER
    return error


class _Signal(Future[None]):
    """Calls its callbacks as it is set. An ordinary future leaves them to a later task."""

    def __init__(self) -> None:
        super().__init__(loop=LOOP)
        self._listeners: list[Any] = []

    def add_done_callback(self, callback: Any, /, *, context: Any = None) -> None:
        self._listeners.append(callback)
        if self.done():
            self.set()

    def set(self) -> None:
        if not self.done():
            self.set_result(None)
        while self._listeners:
            self._listeners.pop()(self)


class Gate:
    """One stack waits at it, until another opens it."""

    waiting = 0  # stacks, at all gates

    def __init__(self) -> None:
        self._opened = _Signal()

    def wait(self) -> None:
        # Python's automatic collection walks the frames of every stack. A suspended one has lent
        # its memory to another, so the page would crash. See Pyodide's issue 6464.
        Gate.waiting += 1
        gc.disable()
        try:
            run_sync(self._opened)
        finally:
            Gate.waiting -= 1
            if not Gate.waiting:
                gc.enable()

    def open(self) -> None:
        LOOP.call_soon(self._opened.set)

    def open_now(self) -> None:
        """The stack goes on in a microtask, which runs even in a page that is being left."""
        self._opened.set()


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
