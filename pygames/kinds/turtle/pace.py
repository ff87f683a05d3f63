"""Sets the speed of a loop that calls `update()` and keeps no clock.

On a desktop such a loop runs as fast as the machine allows, and its author chose the steps to suit.
Here it gets sixty turns a second, times a speed that the visitor may choose.
"""

from pygames.kinds.common.run import Run

SPEEDS = (1, 2, 4, 8, 16, 32)
TURNS_TO_NOTICE = 30  # in a row with no other wait, after which a loop counts as having no clock


class Pace:
    def __init__(self, run: Run) -> None:
        self.speed = 1
        self.has_no_clock = False
        self._run = run
        self._calls: set[tuple[object, int]] = set()  # the places that have updated in this turn
        self._turns = 0
        self._waits = run.waits

    def updated(self) -> None:
        """A turn ends when a call comes round again, so a loop with two updates is no slower."""
        run = self._run
        if run.waits != self._waits:  # the program has waited by itself
            self._calls.clear()
            self._turns = 0
        frame = next(run.own_frames(), None)
        call = (frame.f_code, frame.f_lasti) if frame else (None, 0)
        if call in self._calls:
            self._calls.clear()
            self._turns += 1
            self.has_no_clock |= self._turns >= TURNS_TO_NOTICE
            if self._turns % self.speed == 0:
                run.next_turn()
            else:
                run.breathe()
        self._calls.add(call)
        self._waits = run.waits
