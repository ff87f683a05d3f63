"""Works out how many steps to run in each frame, for sixty a second on any display."""

RATE = 60
MOST_STEPS = 4  # in one frame; past that a game slows down
STALL = 0.25  # seconds: such a gap was a pause or a sleep, and is not made up for
EARLY = 0.25  # of a step: frames don't come at exactly even times


class Pace:
    def __init__(self) -> None:
        self._last = float("-inf")
        self._due = 0.0

    def steps(self, now: float) -> int:
        gap, self._last = now - self._last, now
        self._due = 1 if gap > STALL else min(self._due + gap * RATE, MOST_STEPS)
        steps = int(self._due + EARLY)
        self._due -= steps
        return steps
