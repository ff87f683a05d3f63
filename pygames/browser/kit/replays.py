"""Replays: the run so far, and watching one."""

import json
from collections.abc import Callable
from dataclasses import replace

from pygames.browser.kit.run import Run
from pygames.browser.runtime import Replays
from pygames.browser.seam.disk import Disk
from pygames.engine.replay.recording import Replay, Start, decode

SPEEDS = (1, 2, 4, 8)


def _replay_of(run: Run) -> Replay:
    return run.playback.replay if run.playback else run.session.replay()


class KitReplays(Replays):
    def __init__(
        self,
        disk: Disk,
        current: Callable[[], Run | None],
        play: Callable[[Replay, bool, bool], None],
    ) -> None:
        """`play` takes a replay, whether it is exact, and whether it is of the last run."""
        self.start: Start | None = None  # of the last game, which may have failed to begin
        self._disk = disk
        self._current = current
        self._play = play

    def recording(self) -> str:
        if run := self._current():
            is_exact = run.playback and run.playback.exact
            replay = _replay_of(run) if is_exact else run.session.replay()
        elif self.start:
            replay = Replay(0, self.start)
        else:
            return ""
        files = json.loads(self._disk.startingFiles()) | replay.start.files
        return replace(replay, start=replace(replay.start, files=files)).encode()

    def watch(self, replay: str, exact: bool) -> None:
        self._play(decode(replay), exact, False)

    def rewatch(self) -> None:
        """Not by way of text, so a run of any length can be watched."""
        if run := self._current():
            self._play(_replay_of(run), run.playback.exact if run.playback else True, True)

    def faster(self) -> None:
        if (run := self._current()) and run.playback:
            run.speed = SPEEDS[(SPEEDS.index(run.speed) + 1) % len(SPEEDS)]
