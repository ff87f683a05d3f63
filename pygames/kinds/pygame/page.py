"""The player, as our pygame sees it: the `Page` of library/_page.py."""

from importlib import import_module
from typing import Any

from pygames.engine.media.picture_size import check_picture
from pygames.kinds.common.runtime import ScriptRuntime
from pygames.kinds.common.scripts import script

UNTITLED = ("pygame window", "Pygame Zero Game")


class PlayerPage:
    def __init__(self, runtime: ScriptRuntime) -> None:
        self._runtime = runtime
        self._run = run = runtime.run
        self.outlets = script("pygame").openOutlets(runtime.bridge)
        self.composer: Any = None  # for a program that takes text from an input method
        self.devices = self.outlets.devices
        self.now, self.sleep, self.next_turn = run.now, run.sleep, run.next_turn

    @property
    def slept_at(self) -> float:
        return self._run.slept_at

    def check_picture(self, name: str, file: bytes) -> None:
        check_picture(name, file)

    def settle(self, promise: Any) -> None:
        kept: list[object] = []

        def hear(value: object) -> None:
            kept.append(value)
            self._run.poke()

        promise.then(hear)
        while not kept:
            self._run.wait()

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
