"""Spreads the making of a scene's pictures over a few frames, on a device that is slow at it."""

from math import inf
from time import monotonic

SECONDS = 0.016  # into a frame, after which the rest is left for the next
# The game waits meanwhile, so one that makes pictures all the time must soon stop being put off.
MOST_DELAYS = 12  # frames
RECOVERY = 1 / 30  # of a delay, which each quick frame earns back


class Allowance:
    has_run_out = False  # in the latest frame
    _delays_left: float = MOST_DELAYS
    _deadline = inf  # there is none outside a frame
    _taken = 0

    def begin_frame(self, is_limited: bool) -> None:
        self.has_run_out, self._taken = False, 0
        self._deadline = monotonic() + SECONDS if is_limited else inf

    def end_frame(self) -> None:
        if self.has_run_out:
            self._delays_left -= 1
        elif monotonic() < self._deadline:
            self._delays_left = min(self._delays_left + RECOVERY, MOST_DELAYS)
        self._deadline = inf

    def take(self, count: int = 1) -> bool:
        """Whether so many more pictures may be made. A frame always has time for one."""
        self._taken += count
        if self._taken > 1 and self._delays_left >= 1 and monotonic() > self._deadline:
            self.has_run_out = True
        return not self.has_run_out
