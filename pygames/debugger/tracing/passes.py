"""What every traced run does: it keeps the page alive, and ends with an event of its own."""

from collections.abc import Callable
from time import monotonic
from traceback import walk_tb
from typing import Any

from pygames.debugger.seam import Moment
from pygames.debugger.tracing.subject import Job, Observer, Subject, Verdict
from pygames.debugger.tracing.tracer import END, Halt, Tracer
from pygames.debugger.values.heap import Heap
from pygames.debugger.values.shapes import Shapes
from pygames.engine.errors import GameError, Message

PULSE_EVERY = 0.05  # seconds


class Cancelled(Exception):
    pass


class Bench:
    """What all the passes over one subject share."""

    def __init__(
        self, tracer: Tracer, subject: Subject, observer: Observer, pulse: Callable[[float], None]
    ) -> None:
        """`pulse` shows the progress, and lets the page in if it can."""
        self.tracer, self.subject, self.observer, self.pulse = tracer, subject, observer, pulse
        self.is_cancelled = False
        self.say: Callable[[Message], str] = str

    def roots(self) -> dict[str, Any]:
        calls = self.tracer.calls
        scopes = {
            f"{n}:{call.title}": call for n, call in enumerate(calls) if not call.is_top_level
        }
        # These come last, since a scan sees that a call has gone on only by its new place.
        paused = {f"@paused {n}": call for n, call in enumerate(self.tracer.paused.values())}
        return scopes | self.tracer.modules | self.observer.roots() | paused

    def new_heap(self, roots: Callable[[], dict[str, Any]] | None = None) -> Heap:
        return Heap(roots or self.roots, Shapes(self._is_own), self.tracer.position)

    def _is_own(self, module: str) -> bool:
        names = (each.read().get("__name__") for each in self.tracer.modules.values())
        return module == "__main__" or module in names


class Pass:
    def __init__(self, bench: Bench) -> None:
        self.ending: Moment = "ended"
        self.error = ""
        self._bench, self._tracer = bench, bench.tracer
        self._pulse_at = monotonic() + PULSE_EVERY

    def _hear(self, event: int) -> None:
        raise NotImplementedError

    def _progress(self) -> float:
        raise NotImplementedError

    def _spin(self) -> None:
        self._pulse()

    def _pulse(self) -> None:
        if monotonic() > self._pulse_at:
            with self._tracer.muted():
                self._bench.pulse(self._progress())
            self._pulse_at = monotonic() + PULSE_EVERY
        if self._bench.is_cancelled:
            raise self._tracer.halt()

    def _run(self, start: int) -> Job[None]:
        bench, tracer = self._bench, self._tracer
        bench.observer.reset()
        with tracer.listening(self._hear, self._spin):
            try:
                try:
                    for promise in bench.subject.run(tracer, start):
                        with tracer.muted():
                            yield promise
                    tracer.set_calls([])
                except Halt:
                    raise
                except BaseException as error:
                    self._note_failure(error)
                tracer.note(END)
            except Halt:
                self.ending = "unfinished" if tracer.is_unfinished else self.ending
        if bench.is_cancelled:
            raise Cancelled

    def _note_failure(self, error: BaseException) -> None:
        self._tracer.set_calls(frame for frame, _ in walk_tb(error.__traceback__))
        self.ending = "failed"
        if isinstance(error, GameError):
            self.error = self._bench.say(error.message)
        elif isinstance(error, Verdict):
            self.error = str(error)
        else:  # `str` might run the program's own code
            texts = [each for each in error.args if type(each) is str]
            self.error = ": ".join([type(error).__name__, *texts[:1]])
