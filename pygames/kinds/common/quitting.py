"""Lets a script answer the closing of its window, for example by saving, before it is stopped.

A page that is being left runs no more timers or frames. So the script is woken at once, and its
waits are skipped until it ends.
"""

from time import monotonic
from typing import Any

import js

from pygames.engine.timing.clock import RATE
from pygames.kinds.common.run import Reason, Run

TIME_TO_QUIT = 1  # seconds


class Quitting:
    def __init__(self, run: Run) -> None:
        self.is_over = False
        self._run = run
        self._deadline = monotonic() + TIME_TO_QUIT
        self.done = js.Promise.new(self._keep)
        js.setTimeout(self._resolve, 2000 * TIME_TO_QUIT)  # in case it never waits again

    def _keep(self, resolve: Any, reject: Any) -> None:
        self._resolve = resolve

    def skips(self, reason: Reason, seconds: float | None) -> bool:
        """Returns whether to skip this wait. If so, the script's clocks move on by its length."""
        if monotonic() > self._deadline or (reason in ("event", "time") and seconds is None):
            self.end()
        if not self.is_over:
            self._run.skew += 1 / RATE if reason == "turn" else seconds or 0
            self._run.frame_time += 1 / RATE
        return not self.is_over

    def end(self) -> None:
        """The script has ended, or is not going to."""
        self.is_over = True
        self._resolve()
