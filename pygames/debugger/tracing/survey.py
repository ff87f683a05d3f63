"""The first pass, over the whole run. It lists each event, and looks at values now and then."""

from array import array
from bisect import bisect_right
from time import monotonic
from typing import NamedTuple

from pygames.debugger.tracing.passes import Bench, Pass
from pygames.debugger.tracing.subject import Job, Picture
from pygames.debugger.tracing.tracer import END, FRAME, Resumes
from pygames.debugger.values.heap import Heap

MARK_EVERY = 250  # events. A frame has a mark too, and most frames end before they need another.
MOST_EVENTS = 5_000_000
# Since the recording last gave the program anything, if it was stopped before its end.
MOST_LOOSE_EVENTS = 100_000
MOST_SPINS = 250  # of the tracer's calls, with no frame between them
MOST_CHANGES = 600_000  # in one heap, of which the last two are kept
MOST_PREVIEWS = 200


class Preview(NamedTuple):
    position: int
    picture: Picture | None
    printed: str


class Survey(Pass):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.events, self.depths = array("I"), array("H")
        self.resumes: Resumes = {}
        self.frames = array("I")  # the position of each
        self.marks = array("I")  # the positions at which the values were looked at
        self.reached = array("f")  # the seconds that it took to get to each, without looking
        self.costs = array("f")  # and how long each look took
        self.heaps: list[Heap] = []
        self.previews: list[Preview] = []
        self.starts: list[int] = []
        self._stride = bench.subject.frames // MOST_PREVIEWS + 1
        self._candidates = self._spins = self._fed_at = 0
        self._began = 0.0

    @property
    def last(self) -> int:
        return len(self.events) - 1

    def run(self) -> Job[None]:
        self._began = monotonic()
        try:
            yield from self._run(0)
        finally:
            for heap in self.heaps:
                heap.close()
        self.events, self.depths = self._tracer.events, self._tracer.depths
        self.resumes = self._tracer.resumes
        self.starts = [*self._bench.observer.starts]

    def _progress(self) -> float:
        return self._bench.subject.progress

    def _spin(self) -> None:
        super()._spin()
        self._spins += 1
        if self._spins > MOST_SPINS or (self._spins > MOST_SPINS // 10 and self._is_loose):
            self._mark(self._tracer.position)
            self._cut()

    @property
    def _is_loose(self) -> bool:
        subject = self._bench.subject
        return subject.is_unfinished and subject.progress >= 1

    def _cut(self) -> None:
        self.ending = "cut"
        raise self._tracer.halt()

    def _hear(self, event: int) -> None:
        tracer, position = self._tracer, self._tracer.position
        tracer.quiet = position + MARK_EVERY * (2 if event == FRAME else 1)
        if event == FRAME:
            self.frames.append(position)
        if event == FRAME or not self._is_loose:
            self._fed_at = position
        self._spins = 0
        self._mark(position)
        if event in (FRAME, END) or not self.frames:
            self._preview(position, event)
        if position > MOST_EVENTS or position - self._fed_at > MOST_LOOSE_EVENTS:
            self._cut()
        self._pulse()

    def _mark(self, position: int) -> None:
        if self.marks and self.marks[-1] == position:
            return
        began = monotonic()
        if not self.heaps or self.heaps[-1].changes > MOST_CHANGES:
            if self.heaps:
                self.heaps[-1].scan(position)
                self.heaps[-1].close()
            self.heaps = [*self.heaps[-1:], self._bench.new_heap()]
        self.heaps[-1].scan(position)
        cost = monotonic() - began
        self.marks.append(position)
        self.reached.append(began - self._began)
        self.costs.append(cost)
        self._began += cost

    def _preview(self, position: int, event: int) -> None:
        """They are evenly spread, however long the run turns out to be."""
        self._candidates += 1
        if (self._candidates - 1) % self._stride and event != END:
            return
        began, bench = monotonic(), self._bench
        picture = bench.observer.picture(event == FRAME, is_preview=True)
        if picture:
            bench.subject.remember(position, picture)
        picture = picture or (self.previews[-1].picture if self.previews else None)
        self.previews.append(Preview(position, picture, bench.observer.printed()()))
        if len(self.previews) > MOST_PREVIEWS + 2:
            del self.previews[1::2]
            self._stride *= 2
        self._began += monotonic() - began

    def preview_at(self, position: int) -> Preview:
        at = bisect_right(self.previews, position, key=lambda preview: preview.position)
        return self.previews[max(at - 1, 0)]

    def heap_at(self, position: int) -> Heap | None:
        return next((heap for heap in reversed(self.heaps) if heap.began < position), None)
