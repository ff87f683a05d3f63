"""A run that is first given what its recording holds, and from then on adds to it."""

import random
import re
import sys
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any, NoReturn
from zlib import crc32

from pygames.engine.loading.program import Program
from pygames.kinds.common.record.format import Recording
from pygames.kinds.common.record.moves import NOT_MOVES, Moves
from pygames.kinds.common.record.tape import Kind, Mismatch, Sign, Tape
from pygames.kinds.common.run import Event, Reason, Run, T
from pygames.kinds.common.seam import Button

CHECK_EVERY = 30  # waits
ADDRESS = re.compile(r"0x[0-9a-f]+")  # in the text of an object, and different on every run
IMPORT_LOCKS = vars(sys.modules["_frozen_importlib"])["_module_locks"]


class RecordedRun(Run):
    def __init__(self, program: Program, recording: Recording, moves: Moves | None = None) -> None:
        super().__init__(program)
        self.recording = recording
        self.tape = Tape(recording.entries)
        self.moves = moves or Moves([])
        self.epoch = recording.epoch
        self._printed = 0  # a checksum of all that it has printed
        self._breaths = 0
        self.on_recorded: Callable[[], None] = lambda: None

    # The real world, which is asked only once the recording has run out

    @abstractmethod
    def _real_now(self) -> float: ...

    @abstractmethod
    def _breathe(self) -> None: ...

    @abstractmethod
    def _hear(self, is_secret: bool, button: Button) -> str | None:
        """Wait for the answer to the question that has just been written."""

    @abstractmethod
    def _go_astray(self) -> NoReturn:
        """The script has gone another way than the recording, which can't serve it any more."""

    def _compared(self, is_same: bool) -> None:
        """The script has come to one of the recording's checksums."""
        if not is_same:
            self._go_astray()

    # The script

    def start(self) -> None:
        self.program.disk.put(self.recording.files)
        random.seed(self.recording.seed)
        self.play(self.work)

    def play(self, work: Callable[[], object]) -> None:
        """Run the script to its end."""
        try:
            self.perform(work)
            self.finish()
        except RecursionError:
            raise  # its depth depends on what is under the script, so no checksum would hold
        except Exception:
            self._exchange("end", 0, lambda: None, is_checked=True)
            raise
        self._exchange("end", 0, lambda: None, is_checked=True)

    def _checksum(self) -> int:
        values = self.names.values()
        numbers = [each for each in values if type(each) in (int, float, bool) and each == each]
        return hash((self._printed, random.getstate(), self.picture(), *numbers)) % 0xFFFF + 1

    def _exchange(self, kind: Kind, sign: Sign, fetch: Callable[[], T], is_checked: bool) -> T:
        if not self.tape.is_ahead:
            fetched = fetch()
            checksum = self._checksum() if is_checked else 0
            self.tape.write(kind, sign, self.moves.time(self._real_now()), fetched, checksum)
            self.on_recorded()
            return fetched
        try:
            value: T
            value, checksum = self.tape.read(kind, sign)
        except Mismatch:
            self._go_astray()
        if checksum:
            self._compared(checksum == self._checksum())
        return value

    # Clocks and other values

    def now(self) -> float:
        if not self.tape.is_ahead:
            return self.tape.write_clock(self.moves.read_clock(self._real_now()))
        try:
            return self.tape.read_clock()
        except Mismatch:
            self._go_astray()

    def _is_loading_a_library(self) -> bool:
        """A library loads only once in a page, so what it reads then must not be recorded."""
        frame: FrameType | None = sys._getframe(2) if IMPORT_LOCKS else None
        while frame and not self.program.owns(file := frame.f_code.co_filename):
            if file.startswith("<frozen importlib"):
                return True
            frame = frame.f_back
        return False

    def clock(self) -> float:
        return self.tape.seconds if self._is_loading_a_library() else self.now()

    def outside(self, name: str, read: Callable[[], T]) -> T:
        def fetch() -> Any:
            return (self.moves.follow("value", name, self._real_now()) or [read()])[0]

        if self._is_loading_a_library():
            return read()
        value: T = self._exchange("value", name, fetch, is_checked=False)
        return value

    # Events

    def post(self, *event: Any) -> None:
        """The visitor takes over when the moves have run out."""
        if event[0] in NOT_MOVES or not self.moves.has_events:
            super().post(*event)

    def _take_events(self) -> list[Event]:
        return super()._take_events() + self.moves.due(self._real_now())

    def _wait(self, reason: Reason, seconds: float | None = None) -> None:
        def fetch() -> list[Event]:
            is_for_event = reason == "event"
            self._hold(
                reason, self.moves.shortened(seconds, self._real_now()) if is_for_event else seconds
            )
            self.moves.follow("wait", sign, self._real_now())
            return self._take_events()

        sign = crc32(f"{reason} {seconds}".encode()) % 256
        events = self._exchange("wait", sign, fetch, is_checked=self.waits % CHECK_EVERY == 0)
        self.waits += 1
        self._deliver(events)

    def breathe(self) -> None:
        """It is called very often, so it is recorded only if events have come."""
        number, events = self._breaths, []
        if self.tape.is_ahead:
            is_recorded = self.tape.is_next("breath", number)
        else:
            self._breathe()
            self.moves.follow_breath(number, self._real_now())
            is_recorded = bool(events := self._take_events())
        self._breaths += 1
        if is_recorded:
            self._deliver(self._exchange("breath", number, partial(list, events), is_checked=False))

    # The console

    def write(self, text: str) -> None:
        steady = ADDRESS.sub("", text) if "0x" in text else text
        self._printed = crc32(steady.encode(errors="replace"), self._printed)

    def read_line(self, prompt: str, is_secret: bool = False) -> str:
        # Ctrl+D always ends the input. A phone needs a button, which would puzzle in most programs.
        expects_an_end = re.search("stdin|EOFError|fileinput", self.source)
        line = self._ask(prompt, is_secret, "end" if expects_an_end else "")
        if line is None:
            raise EOFError("EOF when reading a line")
        return line

    def dialog(self, prompt: str) -> str | None:
        return self._ask(prompt, False, "cancel")

    def _ask(self, prompt: str, is_secret: bool, button: Button) -> str | None:
        def fetch() -> tuple[str | None, list[Event]]:
            moves = self.moves
            answer = (
                moves.answer(self._real_now())
                if moves.has_answer
                else self._hear(is_secret, button)
            )
            moves.follow("answer", 0, self._real_now())
            return answer, self._take_events()

        self.write(prompt)
        answer, events = self._exchange("answer", 0, fetch, is_checked=True)
        self.waits += 1
        self._deliver(events)
        if answer is not None or prompt:
            self.write(f"{'' if is_secret else answer or ''}\n")
        return answer
