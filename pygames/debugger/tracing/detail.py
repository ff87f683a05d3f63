"""A pass over one part of the run, which looks at the values at every event."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import Any, NamedTuple

from pygames.debugger.seam import OpenCall
from pygames.debugger.tracing.passes import Bench, Pass
from pygames.debugger.tracing.subject import Astray, Job, Picture
from pygames.debugger.tracing.survey import Survey
from pygames.debugger.tracing.tracer import FRAME, Call
from pygames.debugger.values.heap import Heap

# A part is as long as is worth the time that it takes to get there.
LEAST_SECONDS, MOST_SECONDS = 0.02, 2
MOST_EVENTS = 20_000
MOST_FRAMES = 20  # each of which has a picture
EVENT_COST, FRAME_COST = 0.00004, 0.004  # seconds, besides looking at the values
PULSE_EVERY = 2000  # events
RETURNED = "@returned"  # the root that holds a function's result


class Stop(NamedTuple):
    calls: list[tuple[Call, int]]  # each with its line, the outermost first
    picture: Picture | None
    printed: Callable[[], str]
    is_yielding: bool


def part_around(survey: Survey, first: int, last: int, resumes_at: Callable[[int], int]) -> range:
    """The positions to look at in detail, from one of the survey's marks to another."""
    marks = survey.marks
    low, high = (
        max(bisect_right(marks, first) - 1, 0),
        min(bisect_left(marks, last), len(marks) - 1),
    )
    origin = bisect_left(marks, resumes_at(marks[low]))
    budget = min(max(survey.reached[low] - survey.reached[origin], LEAST_SECONDS), MOST_SECONDS)
    each = min(survey.costs[max(low - 2, 0) : high + 3]) + EVENT_COST

    def fits(low: int, high: int) -> bool:
        if low < 0 or high >= len(marks):
            return False
        events = marks[high] - marks[low]
        frames = bisect_left(survey.frames, marks[high]) - bisect_left(survey.frames, marks[low])
        is_small = events <= MOST_EVENTS and frames <= MOST_FRAMES
        return is_small and events * each + frames * FRAME_COST <= budget

    while fits(low - 1, high) or fits(low, high + 1):
        low -= fits(low - 1, high)
        high += fits(low, high + 1)
    return range(marks[low], marks[high] + 1)


class Detail(Pass):
    heap: Heap

    def __init__(self, bench: Bench, survey: Survey, part: range) -> None:
        super().__init__(bench)
        self.part = part
        self.stops: list[Stop] = []
        self._survey = survey
        self._picture: Picture | None = None
        # The stage shows the last frame's picture until the next.
        before = bisect_right(survey.frames, part.start) - 1
        self._shown_from = survey.frames[before] if before >= 0 else part.start

    def run(self, start: int) -> Job[None]:
        """Raises Astray unless it meets the same events as the survey did."""
        observer, tracer = self._bench.observer, self._tracer
        try:
            yield from self._run(start)
        finally:
            observer.on_move = None
            if self.stops:
                self.heap.close()
        if tracer.events != self._survey.events[tracer.first : self.part.stop]:
            raise Astray

    def _progress(self) -> float:
        tracer = self._tracer
        return (tracer.position - tracer.first) / max(self.part.stop - tracer.first, 1)

    def _roots(self) -> dict[str, Any]:
        return self._bench.roots() | {RETURNED: self._tracer.returned}

    def _hear(self, event: int) -> None:
        tracer, observer, position = self._tracer, self._bench.observer, self._tracer.position
        if position >= self._shown_from:
            self._picture = observer.picture(event == FRAME, is_preview=False) or self._picture
        if position < self.part.start:
            tracer.quiet = min(position + PULSE_EVERY, self.part.start) - tracer.first
        else:
            if not self.stops:
                self.heap = self._bench.new_heap(self._roots)
                observer.on_move = self._moved
                tracer.quiet = 0
            self.heap.scan(position)
            calls = [(call, call.frame.f_lineno) for call in tracer.calls if call.frame]
            self.stops.append(Stop(calls, self._picture, observer.printed(), tracer.is_yielding))
        if position >= self.part.stop - 1:
            raise tracer.halt()
        self._pulse()

    def _moved(self, sprite: object, cause: str) -> None:
        self.heap.scan_one(sprite, self._tracer.position + 1, cause)

    def stop(self, position: int) -> Stop:
        return self.stops[position - self.part.start]

    def open_calls(self, position: int) -> list[OpenCall]:
        """The innermost first."""
        return [
            OpenCall(
                function="" if call.is_top_level else call.title.replace("<locals>.", ""),
                file=self._tracer.files[call.file],
                line=line,
            )
            for call, line in reversed(self.stop(position).calls)
        ]
