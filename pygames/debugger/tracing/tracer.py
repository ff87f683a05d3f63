"""Hears each line and return of the program's own code, through `sys.monitoring`.

Events are only ever set for single functions, so no other code is slowed, and Python never has to
walk a stack that is suspended.
"""

import builtins
import os
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dis import opname
from inspect import CO_COROUTINE, CO_GENERATOR, CO_OPTIMIZED
from types import CodeType, FrameType
from typing import Any

from pygames.debugger.values.heap import Names
from pygames.engine.loading.program import Program

monitoring: Any = vars(sys).get("monitoring")

TOOL, HOOKS = 0, 1  # ids of sys.monitoring's
# An event is one number: its kind, its file and its line. A QUIET one is no place to stop.
LINE, RETURN, QUIET, FRAME, END = (kind << 29 for kind in range(5))
KIND, FILE_AT = 7 << 29, 18
HEADROOM = 200  # frames for the debugger's own work, above a program's deepest recursion
SPINS_PER_CALL = 20_000
MOST_PAUSED = 100

# From the position of an `await`, to the position and the depth at which its function goes on.
Resumes = dict[int, tuple[int, int]]
Hook = Callable[[dict[str, Any]], None]  # is given the function's variables


class Halt(BaseException):
    """Unwinds the program. Every further line raises it again, so no `except` can hold on."""


class Call(Names):
    def __init__(self, frame: FrameType, file: int) -> None:
        code = frame.f_code
        self.frame: FrameType | None = frame
        self.file, self.code = file, code
        self.awaits_at: int | None = None  # the position of the `await` at which it is paused
        self.is_top_level = code.co_name == "<module>"
        super().__init__(code.co_qualname, lambda: frame.f_locals)

    def close(self) -> None:
        self.frame = None
        super().close()


class Tracer:
    def __init__(self) -> None:
        self.program: Program | None = None  # whose code is traced
        self.files: list[str] = []  # as the project names them
        self.modules: dict[str, Names] = {}  # the globals of each file that has run
        self.mentioned: dict[str, set[str]] = {}  # the names in each file's code
        self.calls: list[Call] = []  # the outermost first
        self.paused: dict[FrameType, Call] = {}  # at a `yield` or an `await`, the oldest first
        self.resumes: Resumes = {}
        self.events, self.depths = array("I"), array("H")
        self.first = 0  # the position of the first of those
        self.quiet = 0  # how many events to take before the listener is told of another
        self.returned: object = None  # during a RETURN
        self.is_listening = self.is_halted = self.is_unfinished = self.is_yielding = False
        self._listener: Callable[[int], None] = lambda event: None
        self._on_spin: Callable[[], None] = lambda: None
        self._spins = 0
        self._frame: FrameType | None = None  # of the last event
        self._file = 0
        self._globals: dict[str, int] = {}
        self._callbacks: dict[tuple[int, int], Callable[..., object]] = {}
        self._hooked: list[CodeType] = []
        self._hooks: dict[tuple[int, int], Hook] = {}
        for tool in (TOOL, HOOKS):
            monitoring.use_tool_id(tool, "pygames debugger")

    def close(self) -> None:
        for code in self._hooked:
            monitoring.set_local_events(HOOKS, code, 0)
        for tool in (TOOL, HOOKS):
            monitoring.free_tool_id(tool)

    @property
    def position(self) -> int:
        return self.first + len(self.events) - 1

    def hook(self, function: Any, before: Hook | None = None, after: Hook | None = None) -> None:
        """Hear of the calls of one of our own functions, which has no code for that."""
        events, code = monitoring.events, function.__code__
        for event, hook in ((events.PY_START, before), (events.PY_RETURN, after)):
            if hook:
                self._hooks[id(code), event] = hook
        self._hooked.append(code)
        monitoring.set_local_events(HOOKS, code, events.PY_START | events.PY_RETURN)

    @contextmanager
    def listening(
        self, listener: Callable[[int], None], on_spin: Callable[[], None]
    ) -> Iterator[None]:
        """`on_spin` is called now and then during a loop that is all on one line."""
        self._listener, self._on_spin = listener, on_spin
        self.is_halted = self.is_unfinished = self.is_yielding = False
        self.events, self.depths, self.first, self.quiet = array("I"), array("H"), 0, 0
        self.modules, self._globals, self.resumes = {}, {}, {}
        events, real_exec, limit = monitoring.events, builtins.exec, sys.getrecursionlimit()
        self._callbacks = {
            (TOOL, events.LINE): self._line,
            (TOOL, events.JUMP): self._jump,
            (TOOL, events.PY_RETURN): self._return,
            (TOOL, events.PY_YIELD): self._yield,
            (HOOKS, events.PY_START): lambda code, _: self._call_hook(code, events.PY_START),
            (HOOKS, events.PY_RETURN): lambda code, *_: self._call_hook(code, events.PY_RETURN),
        }

        def run_code(code: Any, *values: Any, **options: Any) -> None:
            """Scripts and modules both start here."""
            if isinstance(code, CodeType) and self.owns(code.co_filename):
                self.watch(code)
            if not values and "globals" not in options:
                values = sys._getframe(1).f_globals, sys._getframe(1).f_locals
            real_exec(code, *values, **options)

        self._register(True)
        vars(builtins)["exec"] = run_code
        sys.setrecursionlimit(limit + HEADROOM)
        self.is_listening = True
        try:
            yield
        finally:
            self.is_listening = False
            self._register(False)
            vars(builtins)["exec"] = real_exec
            sys.setrecursionlimit(limit)
            self.set_calls([])
            while self.paused:
                self.paused.popitem()[1].close()

    @contextmanager
    def muted(self) -> Iterator[None]:
        """For the page's turns, in which it may call the program's `js` callbacks."""
        self._register(False)
        try:
            yield
        finally:
            self._register(self.is_listening)

    def _register(self, is_on: bool) -> None:
        for key, callback in self._callbacks.items():
            monitoring.register_callback(*key, callback if is_on else None)

    def owns(self, file: str) -> bool:
        return bool(self.program and self.program.owns(file) and ".whl/" not in file)

    def name_of(self, file: str) -> str:
        assert self.program
        return file.removeprefix(f"{self.program.folder}{os.sep}")

    def watch(self, code: CodeType) -> None:
        """A generator expression would stop at each item, where a list comprehension does not."""
        events = monitoring.events
        self.mentioned.setdefault(self.name_of(code.co_filename), set()).update(code.co_names)
        if code.co_name not in ("<genexpr>", "__annotate__"):
            wanted = events.LINE | events.JUMP | events.PY_RETURN | events.PY_YIELD
            monitoring.set_local_events(TOOL, code, wanted)
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                self.watch(constant)

    # Events

    def note(self, event: int) -> None:
        if self.is_halted:
            raise Halt
        self.events.append(event)
        self.depths.append(len(self.calls))
        if len(self.events) > self.quiet or event >= FRAME:
            self._listener(event)

    def halt(self) -> Halt:
        self.is_halted = True
        return Halt()

    def end_here(self) -> Halt:
        """The subject can take the program no further, so its last event has the open calls."""
        if not self.is_halted:
            self.is_unfinished = True
            self.find_calls(sys._getframe())
            self.note(END)
        return self.halt()

    def _line(self, code: CodeType, line: int) -> None:
        if (frame := sys._getframe(1)) is not self._frame:
            # Whether closing a coroutine repeats its `await` line depends on how hot the code is.
            if opname[code.co_code[frame.f_lasti]] == "CLEANUP_THROW":
                return
            self._enter(frame)
        self.note(self._file | line)

    def _jump(self, code: CodeType, source: int, target: int) -> object:
        if self.is_halted:
            raise Halt
        if target > source:
            return monitoring.DISABLE
        self._spins += 1
        if self._spins % SPINS_PER_CALL == 0:
            self._on_spin()
        return None

    def _return(self, code: CodeType, _: int, value: object) -> None:
        self._leave(sys._getframe(1), CO_OPTIMIZED, value).close()

    def _yield(self, code: CodeType, _: int, value: object) -> None:
        """The call is kept, so that its variables have one history when it goes on."""
        frame, self.is_yielding = sys._getframe(1), True
        call = self.paused[frame] = self._leave(frame, CO_GENERATOR, value)
        self.is_yielding = False
        if code.co_flags & CO_COROUTINE:
            call.awaits_at = self.position
        if len(self.paused) > MOST_PAUSED:
            # One that was closed while it waited goes first.
            closed = (each for each in self.paused if not getattr(each, "f_generator", None))
            self.paused.pop(next(closed, next(iter(self.paused)))).close()

    def pause(self, frame: FrameType) -> None:
        """For a pass that starts at a checkpoint: this call was paused there."""
        self.paused[frame] = self._call_of(frame)

    def _leave(self, frame: FrameType, flag: int, value: object) -> Call:
        """It is a place to stop only in code that has that flag."""
        if frame is not self._frame:
            self._enter(frame)
        self.returned = value
        self.note((RETURN if frame.f_code.co_flags & flag else QUIET) | self._file | frame.f_lineno)
        self.returned = self._frame = None
        return self.calls.pop()

    def _call_hook(self, code: CodeType, event: int) -> None:
        if (hook := self._hooks.get((id(code), event))) and not self.is_halted:
            hook(sys._getframe(2).f_locals)

    # The stack

    def _enter(self, frame: FrameType) -> None:
        """Most often it is a new call from the last frame, or that frame's caller."""
        calls = self.calls
        if not (calls and calls[-1].frame is frame):
            if calls and calls[-1].frame is frame.f_back:
                calls.append(self._call_of(frame))
            else:
                self.find_calls(frame)
            if len(calls) > sys.getrecursionlimit() - HEADROOM:
                raise RecursionError("maximum recursion depth exceeded")
        self._frame, self._file = frame, calls[-1].file << FILE_AT

    def find_calls(self, frame: FrameType | None) -> None:
        """No event tells of a call that an exception has ended."""
        frames = []
        while frame:
            frames.append(frame)
            frame = frame.f_back
        self.set_calls(reversed(frames))

    def set_calls(self, frames: Iterable[FrameType]) -> None:
        """Takes any frames, the outermost first, and keeps the program's own."""
        folder = str(self.program and self.program.folder)
        own = [
            frame
            for frame in frames
            if (code := frame.f_code).co_filename.startswith(folder)
            and code.co_name != "<genexpr>"
            and self.owns(code.co_filename)
        ]
        calls, kept = self.calls, 0
        while kept < min(len(own), len(calls)) and calls[kept].frame is own[kept]:
            kept += 1
        while len(calls) > kept:
            calls.pop().close()
        for frame in own[kept:]:
            calls.append(self._call_of(frame))
        self._frame = None

    def _call_of(self, frame: FrameType) -> Call:
        if call := self.paused.pop(frame, None):
            if call.awaits_at is not None:
                self.resumes[call.awaits_at] = self.position + 1, len(self.calls) + 1
            return call
        return Call(frame, self.add_module(frame.f_code.co_filename, frame.f_globals))

    def add_module(self, file: str, names: dict[str, Any]) -> int:
        """Returns the file's number."""
        name = self.name_of(file)
        if self._globals.get(name) != id(names):
            self._globals[name] = id(names)
            self.modules[name] = Names(name, lambda: names)
            if name not in self.files:
                self.files.append(name)
        return self.files.index(name)
