"""Gives a Pygame Zero program sixty steps a second, from the player's frames.

The program is never inside a loop of its own, so it runs in a browser that can't suspend Python.
Where one can, each frame has a stack of its own, and a hook may still sleep or ask a question.
"""

import sys
from contextlib import suppress
from typing import Any

from pygames.kinds.common.current import Stopped
from pygames.kinds.common.live import LiveRun
from pygames.kinds.pgzero.pace import Pace
from pygames.kinds.pgzero.runner import Stepper
from pygames.kinds.pygame.runtime import PygameRuntime


class ZeroRuntime(PygameRuntime):
    def _opens_a_window(self) -> bool:
        return True

    def begin(self, run: LiveRun) -> None:
        super().begin(run)
        self._decoding: list[Any] = []
        self._stepper: Stepper | None = None
        self._pace = Pace()
        self._is_between_frames = False

    def perform(self, run: LiveRun) -> None:
        """The script itself runs once its pictures, sounds and fonts need no waiting for."""
        files = (path for path in self.program.folder.rglob("*") if path.is_file())
        self._decoding = self._pygame._media.prepare(files)

    def _script_ended(self, is_alive: bool) -> None:
        if is_alive:
            self.run.console.flush()
            self._is_between_frames = True
            self.services.wake()
        else:
            super()._script_ended(False)

    def frame(self, now: float) -> bool:
        wants_more = super().frame(now)
        if self._state != "playing" or not self._is_between_frames:
            return wants_more
        while self._decoding and self._decoding[-1].isDone:
            self._decoding.pop()
        if not self._decoding and (steps := self._pace.steps(now)):
            self._is_between_frames = False
            self.run.launch(lambda: self._advance(steps), self._script_ended)
        return True

    def on_quit(self) -> bool:
        """Between frames the program has no loop to wake, so it is ended here and now."""
        if self._stepper:
            with suppress(Stopped):  # it has tried to wait
                self.run.perform(self._stepper.quit)
            self._script_ended(False)
        return False

    def _advance(self, steps: int) -> None:
        self._stepper = self._stepper or Stepper(sys.modules["__main__"], self.run.script)
        for _ in range(steps):
            self._stepper.step()
        self._stepper.draw()


RUNTIME = ZeroRuntime
