"""Gives each run a pygame of its own, whose sounds follow the player's state."""

from importlib import import_module
from typing import Any

from pygames.browser.seam.news import State
from pygames.kinds.common import switching
from pygames.kinds.common.live import LiveRun
from pygames.kinds.common.runtime import ScriptRuntime
from pygames.kinds.pygame.player_page import PlayerPage

RINGING_OUT = 1  # seconds, for the sounds of a program that has ended


class MixingRuntime(ScriptRuntime):
    def begin(self, run: LiveRun) -> None:
        self._page = PlayerPage(self)
        self._pygame: Any = import_module("pygame")
        self._page.connect(self._pygame)
        super().begin(run)

    def launch(self, run: LiveRun) -> None:
        """A script that can't wait for its pictures and sounds starts once they are ready."""
        launch = super().launch
        if switching.HAS_JSPI:
            launch(run)
            return
        files = (path for path in self.program.folder.rglob("*") if path.is_file())
        decoding = [loading.done for loading in self._pygame._media.prepare(files)]
        switching.after(lambda: launch(run), *decoding)

    def end(self) -> None:
        self._pygame._page.disconnect()
        self._page.outlets.close()
        super().end()

    def pause(self) -> None:
        super().pause()
        if self._state == "paused":
            self._page.outlets.hold(True)
            self._page.text_input_changed()

    def resume(self) -> None:
        super().resume()
        if self._state == "playing":
            self._page.outlets.hold(False)
            self._page.text_input_changed()

    def _finish(self, state: State) -> None:
        super()._finish(state)
        self._page.text_input_changed()
        self._page.devices.fadeOut(RINGING_OUT if state == "over" else 0)
