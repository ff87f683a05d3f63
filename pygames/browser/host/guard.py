"""Keeps a program's code from freezing the page.

The player makes Pyodide raise SIGINT twenty times a second while Python runs, and the handler
samples the stack. A script that can be suspended then lets the page in, and goes on. Any other code
is stopped once it has run past its limit.

The handler may run anywhere, even in the middle of our own bookkeeping or of a write to a file. So
it only sets a breakpoint, and the guard acts at the program's next line. If no line has come by the
next sample, the program is in a long call, such as a regular expression, and the guard acts there.
"""

import builtins
import gc
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextvars import ContextVar
from types import CodeType, FrameType
from typing import Any, TypeVar

import pyodide_js
from pyodide.ffi import can_run_sync

from pygames.engine.diagnostics.freezes import (
    LIMIT,
    LONG_LIMIT,
    MUST_WAIT,
    ONE_STEP,
    EndlessLoop,
    endless,
    no_input,
    no_sleep,
)
from pygames.engine.errors import GameError, Message, Place
from pygames.engine.loading.program import Program
from pygames.engine.session import Session

T = TypeVar("T")

monitoring: Any = vars(sys)["monitoring"]  # unknown to mypy, which checks for Python 3.11

TOOL = 4  # an id of sys.monitoring's that no standard tool claims
# Set for single functions only. To set it for all, Python would walk the frames of every stack, and
# that crashes the page if one of them is suspended.
EVERY_LINE = monitoring.events.LINE | monitoring.events.JUMP
STEP, START_UP = Session.step.__code__, Session.__init__.__code__
LIBRARY = sys.stdlib_module_names | {"pyodide", "_pyodide"}
KEPT_SAMPLES = 40  # two seconds of them
LASTING = 1  # seconds: a call that has run for less is not blamed
SCRIPT_DEPTH = 200  # frames to look at, or a deep recursion would spend its time being sampled
YOUNG_OBJECTS = 20_000
HEADROOM = 100  # frames for the guard's own work, above a program's deepest recursion


class Stopwatch:
    """How long some code has run, and where it was seen."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.spent = 0.0
        self.samples: deque[list[Place]] = deque(maxlen=KEPT_SAMPLES)
        self._sampled_at: float | None = None

    def add(self, now: float, places: list[Place]) -> None:
        if self._sampled_at is not None:
            # No one gap uses up the limit, since the laptop may have slept.
            self.spent += min(now - self._sampled_at, self.limit / 2)
        self._sampled_at = now
        self.samples.append(places)

    def pause(self) -> None:
        self._sampled_at = None

    def restart(self) -> None:
        self.spent, self._sampled_at = 0.0, None
        self.samples.clear()


class Script(Stopwatch):
    """A program with a loop of its own, timed from its last wait.

    `let_page_in` suspends it for a moment. Where that is possible, the script has no limit.
    """

    def __init__(
        self, let_page_in: Callable[[Stopwatch], None] | None = None, hint: Message = MUST_WAIT
    ) -> None:
        super().__init__(LONG_LIMIT)
        self.let_page_in = let_page_in
        self.hint = hint  # for when it is stopped


class FirstSeen(float):
    """A frame's `f_trace` holds this time. To hold the frame would keep its files from closing."""

    def __call__(self, *_: object) -> None: ...


class Stack:
    """What one sample has seen."""

    def __init__(
        self, frame: FrameType | None, depth: int, programs: list[Program], now: float
    ) -> None:
        self.own: list[FrameType] = []  # the program's frames, innermost first
        self.foreign: list[FrameType] = []  # a check's, a package's, or those of `exec`
        self.session: FrameType | None = None  # a kit game's step or start-up
        self.is_in_ours = self.is_importing = self.is_in_guard = False
        for _ in range(depth):
            if not frame or frame.f_code is Guard.within.__code__:
                break
            code, file = frame.f_code, frame.f_code.co_filename
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            if any(program.owns(file) for program in programs):
                self.own.append(frame)
                frame.f_trace = frame.f_trace or FirstSeen(now)
            elif package == "pygames":
                self.is_in_ours |= not self.own
                self.is_in_guard |= code is Guard._act.__code__
                if code is STEP or code is START_UP:
                    self.session = frame
            elif file.startswith("<frozen importlib"):
                self.is_importing |= all(".whl/" in each.f_code.co_filename for each in self.own)
            elif package not in LIBRARY:
                self.foreign.append(frame)
            frame = frame.f_back
        lasting = [
            each
            for each in self.own
            if isinstance(each.f_trace, FirstSeen) and now - each.f_trace > LASTING
        ]
        places = ((each.f_code.co_filename, each.f_lineno) for each in lasting or self.own)
        self.places = list(dict.fromkeys(places))


class Guard:
    def __init__(self) -> None:
        self.programs: list[Program] = []
        self.clock: Callable[[], float] = time.monotonic
        self.script: ContextVar[Script | None] = ContextVar("script", default=None)
        self.verdict: GameError | None = None  # set from when a loop is caught until `reset`
        self.interrupts: Any = None  # site/scripts/player/sampler.ts
        self._call: FrameType | None = None  # the call into a kit game that is being timed
        self._call_time = Stopwatch(LIMIT)
        self._tests: list[Stopwatch] = []  # one for each open `within`
        self._watched: list[CodeType] = []
        self._is_looking = False
        self._is_due = False  # whether it has to act, and no line has come yet

    def install(self, interrupts: object) -> None:
        if self.interrupts is not None:
            return
        self.interrupts = interrupts
        signal.signal(signal.SIGINT, self._sample)
        pyodide_js.setInterruptBuffer(interrupts)
        monitoring.use_tool_id(TOOL, "pygames")
        for event in (monitoring.events.LINE, monitoring.events.JUMP):
            monitoring.register_callback(TOOL, event, self._act)
        sys.breakpointhook = lambda *_, **__: None  # only the debugger stops there
        time.sleep = self._refusing(time.sleep, no_sleep)
        builtins.input = self._refusing(builtins.input, no_input)

    def _refusing(self, original: Callable[..., Any], error: Callable[[], GameError]) -> Any:
        def refuse(*arguments: Any) -> Any:
            if self.programs:
                raise error()
            return original(*arguments)

        return refuse

    def within(self, program: Program, work: Callable[[], T], seconds: float) -> T:
        """Raise TooLong if `work` takes longer. An outer call's time stands still meanwhile."""
        for outer in self._tests:
            outer.pause()
        self._tests.append(test := Stopwatch(seconds))
        self.programs.append(program)
        try:
            result = work()
        except BaseException:
            if not self.verdict and test.spent <= seconds:
                raise
        finally:
            self._tests.remove(test)
            self.programs.remove(program)
            verdict = self.verdict
            self.reset()
        if verdict or test.spent > seconds:  # the work may have caught the verdict
            raise verdict or endless(test.samples, MUST_WAIT)
        return result

    def rest(self) -> None:
        """The program waits, so what it has been doing was no endless loop."""
        self._call = None
        if script := self.script.get():
            script.restart()
        if not self.verdict:
            self._unwatch()

    def reset(self) -> None:
        self.verdict = None
        self.rest()

    def _sample(self, number: int, frame: FrameType | None) -> None:
        if not self.programs or self._is_looking:
            return
        self._is_looking = True
        sys.setrecursionlimit(sys.getrecursionlimit() + HEADROOM)
        try:
            is_overdue = self._look(frame)
            self.interrupts.rewind()  # a deep stack takes longer to walk than the time to a sample
        finally:
            self._is_looking = False
            sys.setrecursionlimit(sys.getrecursionlimit() - HEADROOM)
        if is_overdue:
            self._act()

    def _look(self, frame: FrameType | None) -> bool:
        """Returns whether the guard must act at once."""
        # The collector is off while another stack is suspended. Young objects are safe to walk.
        if not gc.isenabled() and gc.get_count()[0] > YOUNG_OBJECTS:
            gc.collect(0)
        now = self.clock()
        script = self.script.get()
        stack = Stack(frame, SCRIPT_DEPTH if script else sys.maxsize, self.programs, now)
        if stack.is_in_guard:
            return False
        timed = self._timed(stack, script)
        for stopwatch in timed:
            if stack.is_importing:  # a library is slow to load, which is not the program's fault
                stopwatch.pause()
            else:
                stopwatch.add(now, stack.places)
        if stack.is_importing or not timed:
            return False
        can_go_on = bool(script and script.let_page_in and can_run_sync())
        late = [each for each in timed if each.spent > each.limit]
        if late and not can_go_on and not self.verdict:
            hint = ONE_STEP if self._call_time in timed else script.hint if script else MUST_WAIT
            self.verdict = endless(late[0].samples, hint)
            self._is_due = False
        was_due = self._is_due
        if self.verdict and (stack.own or stack.foreign or stack.session):
            self._watch(stack.own + stack.foreign)
            return was_due
        if can_go_on and stack.own:
            self._watch(stack.own)
            return was_due and not stack.is_in_ours
        return False

    def _timed(self, stack: Stack, script: Script | None) -> list[Stopwatch]:
        """The stopwatches that this sample counts for."""
        timed = self._tests[-1:]
        if script and not timed:
            return [script]
        if call := stack.session or (stack.own[-1] if stack.own and not timed else None):
            if call is not self._call:
                self._call = call
                self._call_time = Stopwatch(LONG_LIMIT if call.f_code is START_UP else LIMIT)
            timed.insert(0, self._call_time)
        return timed

    def _watch(self, frames: list[FrameType]) -> None:
        self._is_due = True
        for code in {id(frame.f_code): frame.f_code for frame in frames}.values():
            self._watched.append(code)
            monitoring.set_local_events(TOOL, code, EVERY_LINE)

    def _unwatch(self) -> None:
        self._is_due = False
        while self._watched:
            monitoring.set_local_events(TOOL, self._watched.pop(), 0)

    def _act(self, *_: object) -> None:
        if self.verdict:
            # A bare `except` swallows one exception, so every further line of those calls raises.
            self._is_due = False
            raise EndlessLoop
        sys.setrecursionlimit(sys.getrecursionlimit() + HEADROOM)
        try:
            self._unwatch()
            script = self.script.get()
            if script and script.let_page_in and can_run_sync():
                script.let_page_in(script)
        finally:
            sys.setrecursionlimit(sys.getrecursionlimit() - HEADROOM)


guard = Guard()  # one for the interpreter, as its signal handler is
