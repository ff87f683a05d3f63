"""The player, as our pygame sees it: the `Page` of library/_page.py."""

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

    def set_title(self, title: str) -> None:
        self._runtime.title = "" if title in UNTITLED else title
