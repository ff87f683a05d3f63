"""The player's stage, speaker and text input, as our pygame sees them."""

from importlib import import_module
from typing import Any

from pygames.kinds.common.runtime import ScriptRuntime
from pygames.kinds.common.scripts import script
from pygames.kinds.pygame.page import RunPage

UNTITLED = ("pygame window", "Pygame Zero Game")


class PlayerPage(RunPage):
    def __init__(self, runtime: ScriptRuntime) -> None:
        self._runtime = runtime
        self._run = run = runtime.run
        self.outlets = script("pygame").openOutlets(runtime.bridge)
        self.composer: Any = None  # for a program that takes text from an input method
        super().__init__(run, self.outlets.devices, run.settle)

    def open_window(self, width: int, height: int) -> None:
        self._runtime.resize(width, height)
        self.outlets.showCanvas(width)

    def text_input_changed(self) -> None:
        if self.composer:
            is_running = not (self._run.is_paused or self._run.is_stopped)
            self.composer.setEnabled(is_running and import_module("pygame._input").is_typing)

    def place_text_input(self, x: int, y: int) -> None:
        if self.composer:
            width, height = self._runtime.size
            self.composer.moveTo(x / width, y / height)

    def set_title(self, title: str) -> None:
        self._runtime.title = "" if title in UNTITLED else title
