"""A run, as our pygame sees it: the `Page` of library/_page.py."""

import zlib
from collections.abc import Callable
from typing import Any

from pygames.engine.media.picture_size import check_picture
from pygames.kinds.common.run import Run

INPUTS = ("key_down", "key_up", "move", "button", "wheel", "compose")  # of library/_input.py
SAMPLE_EVERY = 97  # pixels, for a checksum


class RecordedVoice:
    def __init__(self, voice: Any, run: Run) -> None:
        self._voice, self._run = voice, run

    def __getattr__(self, name: str) -> Any:
        if name in ("isOver", "elapsed"):
            return self._run.outside(name, lambda: getattr(self._voice, name))
        return getattr(self._voice, name)


class RecordedDevices:
    """Whatever `devices` may answer differently on another run goes through the recording."""

    def __init__(self, devices: Any, run: Run) -> None:
        self._devices, self._run = devices, run

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(self._devices, name)
        return found

    def play(self, sound: Any, plays: float, offset: float, limit: float, fade: float) -> Any:
        is_over = self._run.is_catching_up and plays != float("inf")
        voice = self._devices.play(sound, plays, offset, 0 if is_over else limit, fade)
        return RecordedVoice(voice, self._run)

    def duration(self, sound: Any) -> Any:
        return self._run.outside("duration", lambda: self._devices.duration(sound))

    def gamepads(self) -> Any:
        return self._run.outside("gamepads", self._devices.gamepads)


class RunPage:
    """This one has no window to show."""

    def __init__(self, run: Run, devices: Any, settle: Callable[[Any], None]) -> None:
        self.run = run
        self.devices = RecordedDevices(devices, run)
        self.now, self.sleep, self.next_turn = run.now, run.sleep, run.next_turn
        self.check_picture, self.settle = check_picture, settle

    def connect(self, pygame: Any) -> None:
        """Give this page to a newly imported pygame, and its events to the run."""

        def hear(name: str, *values: Any) -> None:
            if name in INPUTS:
                getattr(pygame._input, name)(*values)

        def checksum() -> int:
            surface = pygame.display.get_surface()
            return zlib.crc32(surface._pixels[::SAMPLE_EVERY]) if surface else 0

        run = self.run
        pygame._page.connect(self)
        run.handlers["pygame"] = hear
        if "turtle" not in run.handlers:  # whose window it is, if pygame is only for the sound
            run.handlers["close"] = lambda: pygame._input.close_window(run.decline_to_quit)
            run.is_game, run.picture = pygame.display.get_active, checksum

    @property
    def slept_at(self) -> float:
        return self.run.slept_at

    def open_window(self, width: int, height: int) -> None: ...
    def text_input_changed(self) -> None: ...
    def place_text_input(self, x: int, y: int) -> None: ...
    def set_title(self, title: str) -> None: ...
