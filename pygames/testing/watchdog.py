"""Stops an endless loop in a program that a test is playing."""

import ctypes
import gc
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from time import process_time  # a script's run replaces the one in `time`
from types import FrameType
from typing import Any, TypeVar

from pygames.engine.diagnostics.freezes import (
    LIMIT,
    LONG_LIMIT,
    MUST_WAIT,
    ONE_STEP,
    EndlessLoop,
    TooLong,
    endless,
)
from pygames.engine.loading.program import Program
from pygames.engine.session import Session

T = TypeVar("T")

LOOK_EVERY = 0.05  # seconds
STEP, START_UP = Session.step.__code__, Session.__init__.__code__


@dataclass
class Call:
    """One step of a game, its start-up, a script's run or a whole test."""

    program: Program
    thread: int = field(default_factory=threading.get_ident)
    since: float | None = None  # the processor's time when the watchdog first saw it
    verdict: TooLong | None = None


@dataclass
class Allowance:
    """The processor's time that a test has left."""

    seconds: float
    verdict: TooLong | None = None


class Interruption(EndlessLoop):
    """A bare `except` swallows one exception, so this makes the next line raise another."""

    def __init__(self) -> None:
        def insist(*_: object) -> Any:
            raise EndlessLoop

        if call := watchdog.call:
            sys.settrace(lambda *_: None)
            for frame in _frames(sys._getframe()):
                if _is_interruptible(frame, call.program):
                    frame.f_trace = insist


def _frames(frame: FrameType | None) -> list[FrameType]:
    """Those of the current call, innermost first."""
    frames = []
    while frame and frame.f_code is not Watchdog.run.__code__:
        frames.append(frame)
        frame = frame.f_back
    return frames


def _frames_of(thread: int) -> list[FrameType]:
    """Python 3.11 may collect garbage as it makes a frame object, which lets that thread run on.

    The process then crashes or deadlocks (CPython's issue 106883), so nothing is collected here.
    """
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _frames(sys._current_frames().get(thread))
    finally:
        if was_collecting:
            gc.enable()


def _is_interruptible(frame: FrameType, program: Program) -> bool:
    """The program's code and a check's are. Ours and the standard library's must clean up."""
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    is_library = package == "pygames" or package in sys.stdlib_module_names
    return program.owns(frame.f_code.co_filename) or not is_library


class Watchdog:
    """It counts the processor's time, so a busy machine or a debugger's pause is no loop."""

    def __init__(self) -> None:
        self.call: Call | None = None
        self._tests: list[Allowance] = []
        self._lock = threading.Lock()
        self._sleep = time.sleep
        self._looked_at = process_time()
        threading.Thread(target=self._watch, name="pygames watchdog", daemon=True).start()

    def within(self, program: Program, work: Callable[[], T], seconds: float) -> T:
        """Raise TooLong if `work` takes longer. An outer call's time stands still meanwhile."""
        self._tests.append(test := Allowance(seconds))
        try:
            result = self.run(program, work)
        except BaseException:
            if not test.verdict:
                raise
        finally:
            with self._lock:
                self._tests.pop()
        if test.verdict:  # the work may have caught it
            raise test.verdict
        return result

    def run(self, program: Program, work: Callable[[], T]) -> T:
        """A kit game's step gets LIMIT. All else gets LONG_LIMIT, or what its test has left."""
        tracer, outer = sys.gettrace(), self.call
        call = Call(program)
        try:
            try:
                self.call = call
                result = work()
            finally:
                with self._lock:
                    self.call = outer
        except BaseException:
            if not call.verdict:
                raise
        if error := call.verdict:
            self.call = outer
            sys.settrace(tracer)
            raise error
        return result

    def _watch(self) -> None:
        while True:
            self._sleep(LOOK_EVERY)
            with self._lock:
                before, self._looked_at = self._looked_at, process_time()
                if self._tests:
                    self._tests[-1].seconds -= self._looked_at - before
                if call := self.call:
                    self._look(call)

    def _look(self, call: Call) -> None:
        since = call.since = call.since or self._looked_at
        test = self._tests[-1] if self._tests else None
        is_test_over = test is not None and test.seconds < 0
        frames = _frames_of(call.thread)
        codes = [frame.f_code for frame in frames]
        is_kit = STEP in codes or START_UP in codes
        limit = LIMIT if STEP in codes else LONG_LIMIT
        if not (is_test_over or ((is_kit or not test) and self._looked_at - since > limit)):
            return
        if not call.verdict:
            places = [(frame.f_code.co_filename, frame.f_lineno) for frame in frames]
            own = [place for place in places if call.program.owns(place[0])]
            call.verdict = endless([own], ONE_STEP if is_kit else MUST_WAIT)
            if place := call.verdict.clue.place:
                call.verdict.add_note(f'File "{place[0]}", line {place[1]}')
        if test and is_test_over:
            test.verdict = test.verdict or call.verdict
        raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
        raise_in_thread(ctypes.c_ulong(call.thread), ctypes.py_object(Interruption))


watchdog = Watchdog()  # one thread for all programs
