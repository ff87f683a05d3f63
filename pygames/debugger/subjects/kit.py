"""A kit game, taken through its replay. It can go on from a checkpoint."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Any
from weakref import WeakValueDictionary

from pygames.debugger.stage.checkpoint import Checkpoint
from pygames.debugger.tracing.subject import Job, Picture
from pygames.debugger.tracing.tracer import FRAME, Tracer
from pygames.engine.loading.program import Program
from pygames.engine.replay.playback import Playback
from pygames.engine.replay.recording import CHECK_EVERY, ReplayError, decode
from pygames.engine.session import Session

SLICE = 0.05  # seconds of steps, after which the page gets a turn


def _stamps(folder: Path) -> object:
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


class KitSubject:
    def __init__(
        self,
        new_program: Callable[[], Program],
        text: str,
        on_resume: Callable[[Session, int, list[Any]], None],
    ) -> None:
        self._replay = replay = decode(text)
        self.frames = replay.ticks
        self.is_unfinished = replay.crashed or not replay.ticks
        self.true_until: int | None = None
        self._new_program, self._on_resume = new_program, on_resume
        self._playback: Playback | None = None
        self._surveyed: Playback | None = None  # the one that the checkpoints are of
        self._checkpoints = WeakValueDictionary[int, Checkpoint]()  # the previews hold them
        self._files: object = None  # as they were at the start

    @property
    def progress(self) -> float:
        return (self._playback.tick + 1) / self.frames if self._playback else float(not self.frames)

    def resumes_at(self, position: int) -> int:
        positions = sorted(self._checkpoints)
        at = bisect_right(positions, position)
        return positions[at - 1] if at else 0

    def remember(self, position: int, picture: Picture) -> None:
        """A checkpoint has no files, so it serves only until the game has written one."""
        assert isinstance(picture, Checkpoint)
        stamps = _stamps(picture.session.program.folder)
        if picture.is_whole and stamps == self._files:
            self._checkpoints[position] = picture

    def run(self, tracer: Tracer, start: int) -> Job[None]:
        self._playback, program, checked = None, self._new_program(), -1
        try:
            playback = self._resume(tracer, start) if start else self._begin(tracer, program)
            self._playback, ends = playback, monotonic() + SLICE
            while not playback.done:
                playback.session.world.take_effects()
                playback.step()
                if playback.tick % CHECK_EVERY == 0:
                    checked = tracer.position
                if monotonic() > ends:
                    yield None
                    ends = monotonic() + SLICE
        except ReplayError:
            self.true_until = checked if self.true_until is None else self.true_until
            raise tracer.end_here() from None

    def _begin(self, tracer: Tracer, program: Program) -> Playback:
        tracer.program = program
        program.unload()
        program.disk.put(self._replay.start.files)
        self._files = _stamps(program.folder)
        replay = self._replay
        start = replace(replay.start, files={})
        playback = Playback(program, replace(replay, start=start))
        self._surveyed = self._surveyed or playback
        return playback

    def _resume(self, tracer: Tracer, start: int) -> Playback:
        playback = self._surveyed
        assert playback
        checkpoint = self._checkpoints[start]
        checkpoint.restore()
        copies = checkpoint.thaw()
        session = playback.session
        tracer.program = program = session.program
        program.disk.put(self._replay.start.files)
        playback.tick, tracer.first = session.record.ticks, start
        for module in program._modules.loaded.values():
            if file := vars(module).get("__file__"):
                tracer.add_module(file, vars(module))
        for copy in copies.values():
            if tracer.owns(copy.cr_code.co_filename):
                tracer.watch(copy.cr_code)
        for frame in checkpoint.paused:
            tracer.pause(copies[frame].cr_frame if frame in copies else frame)
        self._on_resume(session, start, [*copies.values()])
        tracer.note(FRAME)
        return playback
