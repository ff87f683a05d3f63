"""One test of a check. It is run again, so the student's code gets just what it got before."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygames
from pygames.debugger.tracing.subject import Job, Picture, Verdict
from pygames.debugger.tracing.tracer import Halt, Tracer
from pygames.engine.loading.program import Program
from pygames.testing.marking import runner
from pygames.testing.marking.check_file import Test

CHECK = Path("/tools/check.py")
WORDS = Path(pygames.__file__).parent / "testing/words.json"


class TracedMarker(runner.Marker):
    tracer: Tracer
    runs: list[Any]  # the test's scripts, some of which are left waiting

    def _attempt(self, test: Test, program: Program) -> BaseException | None:
        self.tracer.program, self.runs = program, []
        error = super()._attempt(test, program)
        was_halted, self.tracer.is_halted = self.tracer.is_halted, True
        for run in self.runs:
            with suppress(Halt):
                run.abandon()
        self.tracer.is_halted = was_halted
        if error and (was_halted or runner.is_the_students(error, program)):
            raise error
        return error


class CheckSubject:
    frames = 0
    is_unfinished = True  # a test that took too long would go on for ever
    true_until: int | None = None

    def __init__(self, folder: Path, kind: str, check: str, test: str) -> None:
        CHECK.parent.mkdir(exist_ok=True)
        CHECK.write_text(check, encoding="utf-8")
        spoken = json.loads(WORDS.read_bytes())
        self._folder, self._kind, self._test = folder, kind, test
        self._files, self._words = runner.read_files(folder), (spoken["code"], spoken["words"])
        self._marker: TracedMarker | None = None
        self.progress = 1.0

    def resumes_at(self, position: int) -> int:
        return 0

    def remember(self, position: int, picture: Picture) -> None: ...

    def note_run(self, run: object) -> None:
        if self._marker and hasattr(run, "abandon"):
            self._marker.runs.append(run)

    def run(self, tracer: Tracer, start: int) -> Job[None]:
        if self._kind in ("pygame", "pgzero"):
            from pygames.kinds.pygame import unseen

            yield from unseen.prepare(self._folder)
        self._marker = marker = TracedMarker(CHECK, self._files, *self._words)
        marker.tracer, marker.output = tracer, sys.stdout
        mark, _ = marker.mark(self._test)
        if not mark["passed"]:
            raise Verdict(mark["message"])
