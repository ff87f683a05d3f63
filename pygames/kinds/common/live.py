"""A run in a player: it waits for real time, real frames and a real visitor."""

import math
import os
import re
from collections.abc import Callable
from pathlib import Path
from time import monotonic

import js
from pyodide.ffi import create_proxy

from pygames.browser.host.guard import Script, Stopwatch, guard
from pygames.browser.runtime import Services
from pygames.browser.seam import copied
from pygames.browser.seam.news import Tone
from pygames.engine.diagnostics.freezes import LIMIT, busy_line
from pygames.engine.errors import Message
from pygames.engine.loading.program import Program
from pygames.engine.timing.clock import RATE
from pygames.kinds.common import switching
from pygames.kinds.common.console import Console
from pygames.kinds.common.current import Stopped
from pygames.kinds.common.quitting import Quitting
from pygames.kinds.common.run import Reason, Run
from pygames.kinds.common.scripts import script
from pygames.kinds.common.seam import Button

BREATH = 0.012  # seconds of work that leave a frame time to draw
MOST_TURNS = 3  # in one frame, on a display that is slower than the loop
EARLY = 0.25  # of a turn: frames don't come at exactly even times
LONGEST_TIMER = 86_400  # seconds; a browser fires a much longer one at once
CANNOT_SUSPEND = Message(
    "This browser can't keep the page alive while a program calculates, so it stops any program"
    " after 10 seconds without a wait. Chrome or Edge 137, Firefox 153 and Safari 27 let it go on."
)


class LiveRun(Run):
    def __init__(self, services: Services, program: Program, console: Console) -> None:
        self.console = console
        self._services = services
        super().__init__(program)
        self.is_stopped = False
        self._fault: BaseException | None = None
        self.quitting: Quitting | None = None
        self._gate: switching.Gate | None = None
        self._last_gate: switching.Gate | None = None  # kept after `_release`, for `quit`
        self._reason: Reason = "time"
        self._until: float | None = None
        self._paused_at: float | None = None
        self._awake_since = self.now()
        self._turns_due = 0.0
        self._last_frame = 0.0
        self._timer = 0
        # Ctrl+D always ends the input. A phone needs a button, which would puzzle in most programs.
        self._expects_an_end = bool(re.search("stdin|EOFError|fileinput", self.source()))
        self._next_notice: float = LIMIT  # seconds of work after which the busy line is next named
        self._ring = create_proxy(self._look_at_clock)
        self._alarm = services.bridge.whileAlive(self._ring)

    def launch(self, work: Callable[[], object], done: Callable[[bool], None]) -> None:
        """`done` is told whether the script ended without `sys.exit`. An error is shown."""

        def perform() -> None:
            try:
                if not self.is_stopped:
                    guard.interrupts.rewind()
                    is_alive = self.perform(work)
                    self.console.show_busy(None)
                    self._services.call(lambda: done(is_alive))
            except BaseException as error:
                if self.is_quitting:
                    # Many a game fails after `pygame.quit()`. That is no reason to cover the stage.
                    self.write(f"{type(error).__name__}: {error}\n")
                    self._services.call(lambda: done(False))
                elif not self.is_stopped:
                    self._fail(self._fault or error)

        switching.launch(perform, Script(self._let_page_in, CANNOT_SUSPEND))

    def _fail(self, error: BaseException) -> None:
        def fail() -> None:
            raise error

        self._services.call(fail)

    def stop(self) -> None:
        if not self.is_stopped:
            self.is_stopped = True
            self._release()
            self._ring.destroy()
            if self.quitting:
                self.quitting.end()

    @property
    def is_quitting(self) -> bool:
        return self.quitting is not None and not self.quitting.is_over

    def quit(self) -> None:
        """Wake the script, which has been told that its window is closing."""
        self.quitting = Quitting(self)
        self._release()
        if self._last_gate:
            self._last_gate.open_now()

    # Time

    def now(self) -> float:
        return (self._paused_at or monotonic()) + self.skew

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    def pause(self) -> None:
        self._paused_at = self._paused_at or monotonic()
        self.console.show_busy(None)
        self.console.flush()

    def resume(self) -> None:
        if self._paused_at:
            self.skew -= monotonic() - self._paused_at
            self._paused_at = None
            self._look_at_clock()

    def frame(self, now: float) -> bool:
        """Returns whether the script needs another."""
        if not self._gate or self._reason not in ("turn", "frame") or self.is_paused:
            return False
        self._turns_due = min(self._turns_due + (now - self._last_frame) * RATE, MOST_TURNS)
        if now - self._last_frame > MOST_TURNS / RATE:
            self._turns_due = 1  # it was not looping, or is too slow to catch up
        self._last_frame = now
        if self._reason == "frame" or self._take_turn():
            self._release()
        return True

    def _take_turn(self) -> bool:
        if self._turns_due < 1 - EARLY:
            return False
        self._turns_due -= 1
        return True

    # Waiting

    def breathe(self) -> None:
        if self.now() - self._awake_since > BREATH and switching.can_wait():
            self._hold("frame", None)

    def poke(self) -> None:
        if self._gate and self._reason == "event":
            self._until = -math.inf
            self._look_at_clock()

    def _hold(self, reason: Reason, seconds: float | None) -> None:
        if self.is_stopped:
            raise Stopped
        if not switching.can_wait():
            self._fault = self._fault or self._too_old()
            raise switching.unwind(self.program)
        if self.quitting and self.quitting.skips(reason, seconds):
            return
        is_quick = self.now() - self._awake_since < BREATH / 2
        if reason == "turn" and is_quick and self._take_turn():
            return
        self.console.show_busy(None)
        guard.rest()
        self._suspend(reason, seconds)
        self._awake_since = self.now()

    def _let_page_in(self, work: Stopwatch) -> None:
        """The loop guard calls this, between two lines of a script that has not waited."""
        if self.is_stopped or not self.is_inside or not script("text").canSuspend():
            return
        if self.quitting and self.quitting.skips("time", 0):
            return
        if work.spent < LIMIT:
            self._next_notice = LIMIT
        elif work.spent > self._next_notice and (place := busy_line(work.samples)):
            self._next_notice = work.spent + 1
            self.console.show_busy((os.path.relpath(place[0], self.program.folder), place[1]))
        # Not until a frame, which a hidden tab never gets.
        self._suspend("time", 0, flushes=self.console.is_flush_due)
        while self.is_paused:  # after it was released, and before it woke
            self._suspend("time", 0)

    def _suspend(self, reason: Reason, seconds: float | None, flushes: bool = True) -> None:
        """Show what the script has done so far, and give the interpreter to the page."""
        self._reason = reason
        self._until = None if seconds is None else self.now() + seconds
        for work in self.before_waiting:
            work()
        self._gate = self._last_gate = gate = switching.Gate()
        self._leave()
        if flushes:
            self.console.flush()
        self._look_at_clock()
        self._services.wake()
        gate.wait()
        if self.is_stopped:
            raise switching.unwind(self.program)
        self._enter()
        guard.interrupts.rewind()  # however long the page has taken, the script gets a whole turn

    def _too_old(self) -> BaseException:
        frame = next(self.own_frames(), None)
        return switching.too_old().at(frame and (frame.f_code.co_filename, frame.f_lineno))

    def _look_at_clock(self) -> None:
        js.clearTimeout(self._timer)
        if self._gate and self._until is not None and not self.is_paused:
            left = self._until - self.now()
            if left <= 0:
                self._release()
            else:
                self._timer = js.setTimeout(self._alarm, math.ceil(min(left, LONGEST_TIMER) * 1000))

    def _release(self) -> None:
        js.clearTimeout(self._timer)
        gate, self._gate = self._gate, None
        if gate:
            gate.open()

    # The console and the speaker

    def write(self, text: str) -> None:
        if not self.is_stopped:
            self.console.write(text)

    def read_line(self, prompt: str, is_secret: bool = False) -> str:
        line = self._ask(prompt, is_secret, "end" if self._expects_an_end else "")
        if line is None:
            raise EOFError("EOF when reading a line")
        return line

    def dialog(self, prompt: str) -> str | None:
        return self._ask(prompt, False, "cancel")

    def _ask(self, prompt: str, is_secret: bool, button: Button) -> str | None:
        answers: list[str | None] = []

        def hear(answer: str | None) -> None:
            answers.append(answer)
            self.poke()

        self.write(prompt)
        self.console.ask(hear, is_secret, button)
        while not answers:
            self.wait()
        if answers[0] is not None or prompt:
            self.write(f"{'' if is_secret else answers[0] or ''}\n")
        return answers[0]

    def sound(self, source: Path | tuple[float, float] | None) -> None:
        speaker = self._services.bridge.speaker
        if source is None:
            speaker.hush()
        elif isinstance(source, Path):
            if not speaker.knows(source.name):
                speaker.learn(source.name, copied(source.read_bytes()))
            speaker.file(source.name)
        elif source[1] > 0:
            pitch, seconds = source
            tone = Tone(pitches=[pitch], seconds=seconds, wave="sine", volume=0.6, slide=False)
            speaker.tone(copied(tone))
