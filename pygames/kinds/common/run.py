"""One run of a script that keeps its own loop, and the ways in which it may wait.

Whenever the script waits, the interpreter is put back as it was. So nothing is left to undo when
a run is stopped, and a test may hold several runs at once.
"""

import ast
import io
import linecache
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from importlib.util import decode_source
from pathlib import Path
from time import monotonic, time
from types import FrameType, ModuleType
from typing import Any, Literal, TypeAlias, TypeVar

from pygames.engine.loading.modules import OwnModules
from pygames.engine.loading.program import Program
from pygames.engine.storage.files import not_utf_8
from pygames.kinds.common import stand_ins
from pygames.kinds.common.current import entered

# What a wait is for: its time alone, also an event, the loop's next turn, or any new frame.
Reason: TypeAlias = Literal["time", "event", "turn", "frame"]
# Something that has happened outside, as JSON can hold it: a handler's name, and then its values.
Event: TypeAlias = list[Any]
T = TypeVar("T")


class Run(ABC):
    def __init__(self, program: Program) -> None:
        self.program = program
        self.skew = 0.0  # seconds that the script's clocks are ahead of the real ones
        self.epoch = time() - monotonic()  # `time.time()` is this much more than `clock()`
        self.frame_time = 0.0  # when the frame that ended its last wait began
        self.slept_at = float("-inf")  # when its last sleep ended
        self.waits = 0  # how many times it has waited, other than to let the page draw
        self.events: list[Event] = []  # for the script, when it next waits
        self.parked: Callable[[], None] | None = None  # see `idle`
        # A kind of program changes these to suit its window.
        self.work: Callable[[], None] = self.script
        self.handlers: dict[str, Callable[..., object]] = {
            "files": lambda all: program.disk.put(all)
        }
        self.is_game: Callable[[], bool] = lambda: False  # whether it listens, as it loops
        self.picture: Callable[[], int] = lambda: 0  # a checksum of what the window shows
        self.before_waiting: list[Callable[[], None]] = []
        self.at_exit: list[partial[object]] = []  # what the script has given `atexit`
        self._own = OwnModules(program.main, program.folder, program.owns)
        self.names: dict[str, Any] = vars(self._own.begin())  # the script's globals
        self.modules: dict[str, ModuleType] = stand_ins.modules()
        self.packages: tuple[str, ...] = ()
        self._swaps = stand_ins.swaps(self)
        self._contexts = ExitStack()
        self._folder = ""
        self._loops: dict[str, list[ast.While]] = {}

    # What a player and a test each do in their own way

    @abstractmethod
    def now(self) -> float:
        """In seconds. It stands still in a pause."""

    @abstractmethod
    def write(self, text: str) -> None: ...

    @abstractmethod
    def read_line(self, prompt: str, is_secret: bool = False) -> str:
        """Raises EOFError if the input is ended instead."""

    @abstractmethod
    def dialog(self, prompt: str) -> str | None:
        """A question that may be cancelled."""

    @abstractmethod
    def sound(self, source: Path | tuple[float, float] | None) -> None:
        """Play a file, or a pitch for some seconds. None ends every sound."""

    @abstractmethod
    def breathe(self) -> None:
        """Let the page draw, if the script has kept it waiting."""

    @abstractmethod
    def _hold(self, reason: Reason, seconds: float | None) -> None: ...

    @property
    def is_catching_up(self) -> bool:
        """Whether it repeats what the visitor has seen and heard already."""
        return False

    def clock(self) -> float:
        """What `time.monotonic` tells the script."""
        return monotonic() + self.skew

    def outside(self, name: str, read: Callable[[], T]) -> T:
        """Read a value that may differ on another run. It must be one that JSON can hold."""
        return read()

    def present(self, show: Callable[[], object]) -> None:
        """Show something that the script has drawn, when its time has come."""
        show()

    def decline_to_quit(self) -> None:  # noqa: B027
        """The script has been told that its window is closing, and goes on all the same."""

    # Events

    def post(self, *event: Any) -> None:
        """The script gets it at the end of a wait, and so at the same line on every run."""
        self.events.append([*event])

    def _take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def _deliver(self, events: list[Event]) -> None:
        for name, *values in events:
            if handle := self.handlers.get(name):
                handle(*values)

    # Waiting

    def _wait(self, reason: Reason, seconds: float | None = None) -> None:
        self._hold(reason, seconds)
        self.waits += 1
        self._deliver(self._take_events())

    def sleep(self, seconds: float) -> None:
        if seconds > 0:
            self._wait("time", seconds)
            self.slept_at = self.now()
        else:
            self.breathe()

    def wait(self, seconds: float | None = None) -> None:
        """Until there is an event, or until the time is up."""
        self._wait("event", seconds)

    def next_turn(self) -> None:
        """Until the next of sixty turns a second."""
        self._wait("turn")

    def next_frame(self) -> None:
        self._wait("frame")

    def idle(self, wait: Callable[[], None], then: Callable[[], None]) -> None:
        """Call `wait` in a loop of ours that calls the script's hooks. `then` is that loop.

        A browser that can't suspend Python unwinds the stack here, and later calls `parked`.
        """

        def carry_on() -> None:
            self.idle(wait, then)
            then()

        self.parked = carry_on
        wait()
        self.parked = None

    def has_lines_left(self) -> bool:
        """Whether any of the script's open calls has a line after the one that it is at."""
        return any(
            (line or 0) > frame.f_lineno
            for frame in self.own_frames()
            for _, _, line in frame.f_code.co_lines()
        ) or any(self.loops())

    def own_frames(self) -> Iterator[FrameType]:
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code is not Run.script.__code__:
            if self.program.owns(frame.f_code.co_filename):
                yield frame
            frame = frame.f_back

    def loops(self) -> Iterator[ast.While]:
        """The script's `while` loops that are under way."""
        for frame in self.own_frames():
            file = frame.f_code.co_filename
            if file not in self._loops:
                nodes = ast.walk(ast.parse("".join(linecache.getlines(file))))
                self._loops[file] = [node for node in nodes if isinstance(node, ast.While)]
            for loop in self._loops[file]:
                if loop.lineno <= frame.f_lineno <= (loop.end_lineno or 0):
                    yield loop

    # The script

    def lend(self, modules: dict[str, ModuleType]) -> None:
        """Add to `modules`, from inside."""
        self._leave()
        self.modules |= modules
        self._enter()

    def isolate(self, packages: tuple[str, ...]) -> None:
        """From inside: the script is to import a copy of these packages that no other run has."""
        self._leave()
        self.packages = packages
        self._enter()

    @cached_property
    def source(self) -> str:
        """All of the program's own code, to search."""
        files = sorted(self.program.folder.rglob("*.py"))
        return "\n".join(file.read_bytes().decode(errors="replace") for file in files)

    def script(self) -> None:
        main = self.program.main
        try:
            source = decode_source(main.read_bytes())
        except (UnicodeDecodeError, SyntaxError):
            raise not_utf_8(main.name).at((str(main), 1)) from None
        exec(compile(source, str(main), "exec", dont_inherit=True), self.names)

    def perform(self, work: Callable[[], object]) -> bool:
        """Run some of the script's code. Returns False if it has called `sys.exit`."""
        with self.inside():
            try:
                work()
            except SystemExit as leaving:
                if not isinstance(leaving.code, int | None):
                    self.write(f"{leaving.code}\n")
                return False
        return True

    def finish(self) -> None:
        """Call the script's `atexit` functions, as Python does when it ends."""
        while self.at_exit:
            self.perform(self.at_exit.pop())

    def flush_files(self) -> None:
        """A desktop does so when a script ends, and beginners forget to close a file."""
        for value in list(self.names.values()):
            if isinstance(value, io.IOBase):
                with suppress(ValueError, OSError):
                    value.flush()

    @property
    def is_inside(self) -> bool:
        return self in entered

    @contextmanager
    def inside(self) -> Iterator[None]:
        """In this block, imports, files, `print` and the clocks are the script's."""
        self._enter()
        try:
            yield
        except BaseException as error:
            self._contexts.__exit__(type(error), error, error.__traceback__)
            raise
        self._leave()

    def _enter(self) -> None:
        names = {*self.modules, *self._in_packages()}
        hidden = {name: sys.modules.pop(name) for name in names if name in sys.modules}
        sys.modules.update(self.modules)
        self._swap()
        entered.append(self)
        self._contexts.callback(self._restore, hidden)
        self._contexts.enter_context(self._own)
        self._contexts.enter_context(self.program.disk)
        if self._folder:
            with suppress(OSError):
                os.chdir(self._folder)

    def _leave(self) -> None:
        self._folder = os.getcwd()  # noqa: PTH109
        self._contexts.close()

    def _restore(self, hidden: dict[str, ModuleType]) -> None:
        entered.remove(self)
        self._swap()
        self.modules |= {name: sys.modules[name] for name in self._in_packages()}
        for name in self.modules:
            sys.modules.pop(name, None)
        sys.modules.update(hidden)

    def _in_packages(self) -> list[str]:
        names = sys.modules if self.packages else ()
        return [name for name in names if name.partition(".")[0] in self.packages]

    def _swap(self) -> None:
        """Either way, so that what the script puts in place of a stand-in is kept for it."""
        for (owner, name), value in self._swaps.items():
            self._swaps[owner, name] = getattr(owner, name, None)
            setattr(owner, name, value)
