"""A run in a browser that can't suspend Python.

The script runs ahead of time, and what it shows goes into a queue with its sleeps. Where it has to
wait, its stack is unwound and the queue is played. To go on, a new run takes the script through
its recording, unseen. A script that only answers events needs no stack, and goes on where it is.
"""

import math
from collections import deque
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import NamedTuple, NoReturn

from pygames.browser.host.guard import guard
from pygames.browser.runtime import Services
from pygames.engine.loading.program import Program
from pygames.engine.timing.clock import RATE
from pygames.kinds.common import switching
from pygames.kinds.common.console import Console
from pygames.kinds.common.current import Stopped
from pygames.kinds.common.live import BREATH, LiveRun
from pygames.kinds.common.quitting import Quitting
from pygames.kinds.common.record.format import Recording
from pygames.kinds.common.record.moves import Moves
from pygames.kinds.common.run import Event, Reason
from pygames.kinds.common.seam import Button

# How far a script runs ahead, in seconds. It is kept short, since its files are written at once.
LEAST_LEAD = 1
LEAD_PER_WORK = 50  # times as long as it has taken to catch up
GAME_LEAD = 30  # past which a loop that listens to keys is taken to be endless
MOST_WORK = 3  # seconds of the page's time in one go, or twice the time of catching up


class Later(NamedTuple):
    """Takes the place of a gate."""

    action: Callable[[], None]

    def open(self) -> None:
        switching.soon(self.action)


class QueuedRun(LiveRun):
    def __init__(
        self,
        services: Services,
        program: Program,
        console: Console,
        recording: Recording,
        moves: Moves,
    ) -> None:
        super().__init__(services, program, console, recording, moves)
        self.replace: Callable[[QueuedRun], None] = lambda run: None  # puts a new run on the stage
        self._queue: deque[float | Callable[[], object]] = deque()  # seconds to pass, and effects
        self._due = 0.0  # when the head of the queue is to be shown
        self._lead, self._most_lead = 0.0, float(LEAST_LEAD)
        self._began = self._stops_at = 0.0
        self._then: Callable[[], None] | None = None  # how to wait, once the stack is unwound
        self._has_waited = False  # whether its next wait is the one at which it was unwound
        self._has_lines_left = False
        self._answer: str | None = None
        self._effects = self._shown = 0  # lines and sounds: this run's, and the earlier ones'

    @property
    def is_catching_up(self) -> bool:
        return super().is_catching_up or self._has_waited

    def _real_now(self) -> float:
        return super()._real_now() + self._lead

    # While the script runs

    def start(self) -> None:
        if self.tape.is_ahead:
            self.program.disk.close_databases()
            self._services.bridge.disk.rewind()
        self._begin_work()
        super().start()

    def _begin_work(self) -> None:
        self._began = monotonic()
        self._stops_at = self._began + MOST_WORK

    def present(self, show: Callable[[], object]) -> None:
        if self.is_catching_up:
            show()
        else:
            self._queue.append(show)

    def _emit(self, effect: Callable[[], None]) -> None:
        if self._then or self.is_stopped:  # a `with` block is ending as the stack unwinds
            return
        self._effects += 1
        if self._effects <= self._shown:
            return
        if self._queue:
            self._queue.append(effect)
        else:
            effect()

    def _take_events(self) -> list[Event]:
        return [] if self._has_waited else super()._take_events()

    def _has_caught_up(self) -> bool:
        """Whether this is the wait at which the script was unwound, which is now over."""
        has_waited, self._has_waited = self._has_waited, False
        if has_waited:
            work = monotonic() - self._began
            self._most_lead = max(LEAST_LEAD, work * LEAD_PER_WORK)
            self._stops_at = monotonic() + max(MOST_WORK, 2 * work)
            self._awake_since = self._real_now()
            guard.rest()
        return has_waited

    def _breathe(self) -> None:
        if self.parked and (self._has_waited or self._real_now() - self._awake_since > BREATH):
            self._hold("frame", None)

    def _hold(self, reason: Reason, seconds: float | None) -> None:
        if self.is_stopped:
            raise Stopped
        if self._has_caught_up() or (reason == "event" and self.events):
            return
        if self._skips(reason, seconds):
            return
        length = 1 / RATE if reason == "turn" else math.inf if seconds is None else seconds
        if not self.parked and reason != "event":
            is_game = self.is_game()
            has_room = self._lead + length <= (GAME_LEAD if is_game else self._most_lead)
            is_late = not has_room or monotonic() > self._stops_at
            if is_game and (is_late or reason == "turn") and any(self.loops()):
                self._fail(switching.too_old())
            if not is_late:
                self._lead += length
                self._queue.append(length)
                return
        self._unwind(partial(self._await, reason, seconds))

    def _hear(self, is_secret: bool, button: Button) -> str | None:
        def hear(answer: str | None) -> None:
            self._answer = answer
            self._poke()

        def ask() -> None:
            self._await("time", None)
            self.console.ask(hear, is_secret, button)

        if not self._has_caught_up():
            self._unwind(ask)
        return self._answer

    def _unwind(self, then: Callable[[], None]) -> NoReturn:
        if self.tape.is_full and not self.parked:
            self._fail(switching.too_old())
        for work in self.before_waiting:
            work()
        self._then = self._then or then
        self._has_lines_left |= bool(self.parked) and self.has_lines_left()
        raise switching.unwind(self.program)

    # Once it has been unwound, or has ended

    def _end(self, error: BaseException | None) -> None:
        switching.forgive()
        then, self._then, self._lead = self._then, None, 0
        if self._fault:
            then = None
            self._queue.clear()
        self._queue.append(then or partial(super()._end, error))
        self._due = self._real_now()
        self._play()

    def _play(self) -> None:
        while self._queue and not self.is_stopped:
            entry = self._queue.popleft()
            if callable(entry):
                self._services.call(entry)
                continue
            self._due += entry
            if self._due > self._real_now() and not self.is_quitting:
                self._arm(Later(self._play), "time", self._due)
                break
        if not self.is_stopped:
            self.console.flush()

    def _await(self, reason: Reason, seconds: float | None) -> None:
        seconds = 0 if reason == "event" and self.events else seconds
        self._arm(Later(self._go_on), reason, None if seconds is None else self._due + seconds)

    def _go_on(self) -> None:
        if self.is_stopped or self._has_waited:
            return
        self._has_waited = True
        if self.parked:
            self._launch(self._carry_on)
        else:
            self._services.call(self._run_again)

    def _carry_on(self) -> None:
        def work() -> None:
            assert self.parked
            self.parked()
            if self._has_lines_left:  # after `done()`, and only a new run can get to them
                self._unwind(self._run_again)

        self._begin_work()
        self.play(work)

    def _run_again(self) -> None:
        run = QueuedRun(self._services, self.program, self.console, self.recording, self.moves)
        run.skew, run._paused_at, run.quitting = self.skew, self._paused_at, self.quitting
        run.events, run._answer, run._has_waited = self.events, self._answer, self._has_waited
        run._shown, run.replace = max(self._effects, self._shown), self.replace
        self.quitting = None
        self.stop()
        self.replace(run)

    def quit(self) -> None:
        """Only a script that waits for events can be told at once."""
        self.quitting = Quitting(self)
        if self.parked and not self._has_waited:
            self._queue.clear()
            self._gate, self._has_waited = None, True
            self._attempt(self._carry_on)
        elif not self.parked:
            self.quitting.end()
