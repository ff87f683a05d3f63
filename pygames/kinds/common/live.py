"""A run in a player: it waits for real time, real frames and a real visitor."""

import math
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, NoReturn, Protocol

import js
from pyodide.ffi import create_proxy

from pygames.browser.host.guard import Script, Stopwatch, guard
from pygames.browser.resuming import cannot_go_on
from pygames.browser.runtime import Services
from pygames.browser.seam import copied
from pygames.browser.seam.news import Tone
from pygames.browser.words import say
from pygames.engine.diagnostics.freezes import LIMIT, busy_line, endless
from pygames.engine.diagnostics.report import plain_words
from pygames.engine.errors import GameError, Message
from pygames.engine.loading.program import Program
from pygames.engine.timing.clock import RATE
from pygames.kinds.common import switching
from pygames.kinds.common.console import Console
from pygames.kinds.common.current import Stopped
from pygames.kinds.common.quitting import Quitting
from pygames.kinds.common.record.format import Recording
from pygames.kinds.common.record.moves import Moves
from pygames.kinds.common.record.run import RecordedRun
from pygames.kinds.common.run import Reason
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


class Waker(Protocol):
    def open(self) -> None:
        """Let the script go on."""


class LiveRun(RecordedRun):
    def __init__(
        self,
        services: Services,
        program: Program,
        console: Console,
        recording: Recording,
        moves: Moves,
    ) -> None:
        super().__init__(program, recording, moves)
        self.console = console
        self.is_stopped = False
        self.is_resuming = False  # after a miss, until it has caught up
        self.quitting: Quitting | None = None
        self.skew = -monotonic()
        self._services = services
        self._done: Callable[[], None] = lambda: None
        self._fault: BaseException | None = None
        self._gate: Waker | None = None
        self._last_gate: switching.Gate | None = None  # kept after `_release`, for `quit`
        self._reason: Reason = "time"
        self._until: float | None = None
        self._paused_at: float | None = None
        self._awake_since = 0.0
        self._turns_due = 0.0
        self._last_frame = 0.0
        self._timer = 0
        self._next_notice: float = LIMIT  # seconds of work after which the busy line is next named
        self._ring = create_proxy(self._look_at_clock)
        self._alarm = services.bridge.whileAlive(self._ring)

    def launch(self, done: Callable[[], None]) -> None:
        """`done` is called when the script has ended. An error is shown instead."""
        self._done = done
        self._launch(self.start)

    def _launch(self, work: Callable[[], None]) -> None:
        switching.launch(partial(self._attempt, work), Script(self._let_page_in, CANNOT_SUSPEND))

    def _attempt(self, work: Callable[[], None]) -> None:
        try:
            if not self.is_stopped:
                guard.interrupts.rewind()
                work()
        except BaseException as error:
            self._end(error)
        else:
            self._end(None)

    def _end(self, error: BaseException | None) -> None:
        def fail(error: BaseException) -> None:
            raise error

        switching.forgive()
        if self.is_stopped:
            return
        if error and not self.is_quitting:
            self._services.call(partial(fail, self._fault or error))
            return
        if error:  # many a game fails after `pygame.quit()`, which is no reason to cover the stage
            self.console.write(f"{type(error).__name__}: {error}\n")
        self._services.call(self._done)

    def _fail(self, error: GameError) -> NoReturn:
        """End the run with an error that the script can't catch."""
        frame = next(self.own_frames(), None)
        self._fault = self._fault or error.at(frame and (frame.f_code.co_filename, frame.f_lineno))
        raise switching.unwind(self.program)

    def _go_astray(self) -> NoReturn:
        if self.is_resuming:
            self._fail(cannot_go_on())
        error = GameError(
            "This browser runs the program again at each answer, and this time it went another way."
        )
        error.hint = switching.NEWER_BROWSER
        self._fail(error)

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

    def decline_to_quit(self) -> None:
        if self.quitting:
            self.quitting.end()

    # Time

    @property
    def is_catching_up(self) -> bool:
        return self.tape.is_ahead

    @property
    def age(self) -> float:
        """The real seconds for which it has run."""
        return self._real_now()

    def _real_now(self) -> float:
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
        self._last_frame = self.frame_time = now
        if self._reason == "frame" or self._take_turn():
            self._release()
        return True

    def _take_turn(self) -> bool:
        if self._turns_due < 1 - EARLY:
            return False
        self._turns_due -= 1
        return True

    # Waiting

    def _wait(self, reason: Reason, seconds: float | None = None) -> None:
        if self.is_catching_up or not switching.HAS_JSPI:  # the wait may take no time
            guard.rest()
        super()._wait(reason, seconds)

    def _breathe(self) -> None:
        if self._real_now() - self._awake_since > BREATH and switching.can_wait():
            self._hold("frame", None)

    def post(self, *event: Any) -> None:
        if not self.is_stopped:
            super().post(*event)
        if self._reason == "event" and self.events:
            self._poke()

    def settle(self, promise: Any) -> None:
        """Wait for the browser to decode a file. No recording has it, as the script can't tell."""
        kept: list[bool] = []

        def hear() -> None:
            kept.append(True)
            self._poke()

        switching.after(hear, promise)
        while not kept:
            LiveRun._hold(self, "time", None)

    def _poke(self) -> None:
        if self._gate:
            self._until = -math.inf
            self._look_at_clock()

    def _hold(self, reason: Reason, seconds: float | None) -> None:
        if self.is_stopped:
            raise Stopped
        if not switching.can_wait():
            self._fail(switching.too_old())
        if (reason == "event" and self.events) or self._skips(reason, seconds):
            return
        is_quick = self._real_now() - self._awake_since < BREATH / 2
        if reason == "turn" and is_quick and self._take_turn():
            return
        self.console.show_busy(None)
        guard.rest()
        self._suspend(reason, seconds)
        self._awake_since = self._real_now()

    def _skips(self, reason: Reason, seconds: float | None) -> bool:
        return bool(self.quitting and self.quitting.skips(reason, seconds))

    def _let_page_in(self, work: Stopwatch) -> None:
        """The loop guard calls this, between two lines of a script that has not waited."""
        if self.is_stopped or not self.is_inside or not script("text").canSuspend():
            return
        if self._skips("time", 0):
            return
        if work.spent < LIMIT:
            self._next_notice = LIMIT
        elif work.spent > self._next_notice and (place := busy_line(work.samples)):
            self._next_notice = work.spent + 1
            language = self._services.bridge.language
            suspicion = endless(work.samples, hint=None)  # it may yet finish, so no general advice
            hint = plain_words(suspicion, self.program, partial(say, language=language))
            file = os.path.relpath(place[0], self.program.folder)
            self.console.show_busy((file, place[1]), hint)
        # Not until a frame, which a hidden tab never gets.
        self._suspend("time", 0, flushes=self.console.is_flush_due)
        while self.is_paused:  # after it was released, and before it woke
            self._suspend("time", 0)

    def _suspend(self, reason: Reason, seconds: float | None, flushes: bool = True) -> None:
        """Show what the script has done so far, and give the interpreter to the page."""
        until = None if seconds is None else self._real_now() + seconds
        for work in self.before_waiting:
            work()
        self._last_gate = gate = switching.Gate()
        self._leave()
        if flushes:
            self.console.flush()
        self._arm(gate, reason, until)
        gate.wait()
        if self.is_stopped:
            raise switching.unwind(self.program)
        self._enter()
        guard.interrupts.rewind()  # however long the page has taken, the script gets a whole turn

    def _arm(self, gate: Waker, reason: Reason, until: float | None) -> None:
        """Open the gate when the wait is over."""
        self._gate, self._reason, self._until = gate, reason, until
        self._look_at_clock()
        self._services.wake()

    def _look_at_clock(self) -> None:
        js.clearTimeout(self._timer)
        if self._gate and self._until is not None and not self.is_paused:
            left = self._until - self._real_now()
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
        super().write(text)
        self._emit(partial(self.console.write, text))

    def _emit(self, effect: Callable[[], None]) -> None:
        if not self.is_stopped:
            effect()

    def _hear(self, is_secret: bool, button: Button) -> str | None:
        answers: list[str | None] = []

        def hear(answer: str | None) -> None:
            answers.append(answer)
            self._poke()

        self.console.ask(hear, is_secret, button)
        while not answers:
            self._hold("time", None)
        return answers[0]

    def sound(self, source: Path | tuple[float, float] | None) -> None:
        self._emit((lambda: None) if self.tape.is_ahead else partial(self._play_sound, source))

    def _play_sound(self, source: Path | tuple[float, float] | None) -> None:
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
