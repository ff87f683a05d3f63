"""A text, turtle, pygame or Pygame Zero program, taken through its recording with no waiting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NoReturn

from pygames.debugger.tracing.subject import Job, Picture
from pygames.debugger.tracing.tracer import Tracer
from pygames.engine.loading.program import Program
from pygames.kinds.common import clocks
from pygames.kinds.common.record.format import Recording, decode
from pygames.kinds.common.record.run import RecordedRun
from pygames.kinds.common.run import Reason
from pygames.kinds.common.seam import Button


class ReplayedRun(RecordedRun):
    def __init__(self, program: Program, recording: Recording, subject: "ScriptSubject") -> None:
        super().__init__(program, recording)
        self._subject = subject

    def _real_now(self) -> float:
        return self.tape.seconds

    def now(self) -> float:
        return super().now() if self.tape.is_ahead else self._run_out()

    def _run_out(self) -> NoReturn:
        raise self._subject.tracer.end_here()

    def _hold(self, reason: Reason, seconds: float | None) -> None:
        self._run_out()

    def _hear(self, is_secret: bool, button: Button) -> str | None:
        self._run_out()

    def _breathe(self) -> None: ...

    def _go_astray(self) -> NoReturn:
        self._subject.compared(False)
        self._run_out()

    def _compared(self, is_same: bool) -> None:
        self._subject.compared(is_same)

    def sound(self, source: Path | tuple[float, float] | None) -> None: ...


class ScriptSubject:
    frames = 0
    tracer: Tracer

    def __init__(self, new_program: Callable[[], Program], kind: str, text: str) -> None:
        self._recording = decode(text)
        self.is_unfinished = not self._recording.has_ended
        self.true_until: int | None = None
        self._new_program, self._kind = new_program, kind
        self._run: ReplayedRun | None = None
        self._agreed = -1
        clocks.redirect_c_code()

    @property
    def progress(self) -> float:
        entries = len(self._recording.entries)
        return self._run.tape.at / entries if self._run and entries else 1

    def resumes_at(self, position: int) -> int:
        return 0

    def remember(self, position: int, picture: Picture) -> None: ...

    def compared(self, is_same: bool) -> None:
        if self.true_until is None and is_same:
            self._agreed = self.tracer.position
        elif self.true_until is None:
            self.true_until = self._agreed

    def run(self, tracer: Tracer, start: int) -> Job[None]:
        self.tracer = tracer
        tracer.program = program = self._new_program()
        if self._kind in ("pygame", "pgzero"):
            from pygames.kinds.pygame import unseen

            yield from unseen.prepare(program.folder)
        # It would add to the entries, if it ran past their end.
        copy = replace(self._recording, entries=[*self._recording.entries])
        self._run = run = ReplayedRun(program, copy, self)
        _suit(run, self._kind)
        try:
            run.start()
        finally:
            program.disk.close_databases()


def _suit(run: ReplayedRun, kind: str) -> None:
    """Give the run what its kind of program needs."""
    has_turtle = kind == "turtle"
    if kind == "pygame":
        from pygames.kinds.pygame.mixture import draws_with_turtle

        has_turtle = draws_with_turtle(run.program.main)
    if has_turtle:
        from pygames.kinds.turtle import loading
        from pygames.kinds.turtle.window import Display

        loading.open_window(run, Display())
    if kind == "pgzero":
        from pygames.kinds.pgzero import loop

        run.work = partial(loop.perform, run)
    if kind in ("pygame", "pgzero"):
        from pygames.kinds.pygame import unseen

        work = run.work

        def perform() -> None:
            unseen.load(run, lambda: None)
            work()

        run.work = perform
