"""Where Step, Back and the others lead. The survey's list of events is all that they need."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress

from pygames.debugger.tracing.tracer import END, FRAME, KIND, LINE, RETURN, Resumes


class Moves:
    def __init__(self, events: Sequence[int], depths: Sequence[int], resumes: Resumes) -> None:
        self._events, self._depths, self._resumes = events, depths, resumes
        self._last = len(events) - 1

    def _is_stop(self, position: int) -> bool:
        """A frame is one only if none of the program's lines ran in it."""
        kind = self._events[position] & KIND
        is_empty_frame = kind == FRAME and self._events[max(position - 1, 0)] == FRAME
        return kind in (LINE, RETURN, END) or is_empty_frame

    def _after(self, position: int) -> range:
        return range(position + 1, self._last + 1)

    def _where(
        self, places: range, values: Sequence[int], test: Callable[[int], bool]
    ) -> Iterable[int]:
        return compress(places, map(test, map(values.__getitem__, places)))

    def _past_awaits(self, position: int, depth: int) -> tuple[int, int]:
        """If the call at `depth` awaits before its next line: where it goes on, and how deep."""
        while True:
            at = next(iter(self._where(self._after(position), self._depths, depth.__ge__)), None)
            if at is None or at not in self._resumes:
                return position, depth
            resumed, depth = self._resumes[at]
            position = resumed - 1

    def step(self, position: int) -> int:
        return next(filter(self._is_stop, self._after(position)), self._last)

    def back(self, position: int) -> int:
        return next(filter(self._is_stop, range(position - 1, -1, -1)), position)

    def over(self, position: int) -> int:
        """The next stop that is not inside a call which this line makes or awaits."""
        depth = max(self._depths[position], 1)
        if self._events[position] & KIND == LINE:
            position, depth = self._past_awaits(position, depth)
        near = self._where(self._after(position), self._depths, depth.__ge__)
        return next(filter(self._is_stop, near), self._last)

    def out(self, position: int) -> int:
        """The caller's next stop. From a hook, that is the end of the frame."""
        position, depth = self._past_awaits(position, max(self._depths[position], 1) - 1)
        outer = self._where(self._after(position), self._depths, depth.__ge__)
        return next((at for at in outer if self._is_stop(at) or not self._depths[at]), self._last)

    def hit(self, position: int, lines: set[int], is_back: bool) -> int | None:
        places = range(position - 1, -1, -1) if is_back else self._after(position)
        return next(iter(self._where(places, self._events, lines.__contains__)), None)
