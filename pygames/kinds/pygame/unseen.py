"""pygame with no player, for a test or the debugger. It draws in memory, and plays no sound."""

import math
import struct
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from pygames.kinds.common.run import Run
from pygames.kinds.common.scripts import script
from pygames.kinds.pygame.page import RunPage

PACKAGES = ("pygame", "pgzero", "pgzrun")
USUAL_LENGTH = 1  # seconds, of a sound that only a decoder could measure

_decoded: dict[tuple[str, bytes], Any] = {}  # pictures and fonts, for every run


@dataclass
class SilentSound:
    seconds: float
    hasFailed: bool = False
    isDone: bool = True


class SilentVoice:
    """Keeps time as a `Voice` of site/scripts/kinds/pygame/voice.ts does."""

    def __init__(self, now: Callable[[], float], length: float) -> None:
        self._now, self._length = now, length
        self._started = now()
        self._paused_at: float | None = None

    @property
    def elapsed(self) -> float:
        return (self._now() if self._paused_at is None else self._paused_at) - self._started

    @property
    def isOver(self) -> bool:
        return self.elapsed >= self._length

    def setPaused(self, is_paused: bool) -> None:
        self._started = self._now() - self.elapsed
        self._paused_at = self._now() if is_paused else None

    def end(self, seconds: float) -> None:
        self._length = min(self._length, self.elapsed + seconds)

    def setVolume(self, left: float, right: float) -> None: ...


@cache
def _painter() -> Any:
    return script("pygame").openUnseen()


class UnseenDevices:
    """The `Devices` of site/scripts/kinds/pygame/devices.ts, which still does the painting."""

    def __init__(self, now: Callable[[], float], on_show: Callable[[], None]) -> None:
        self._now, self._on_show = now, on_show

    def __getattr__(self, name: str) -> Any:
        if sys.platform != "emscripten":  # where pygame-ce paints
            return lambda *_: None
        if name in ("loadImage", "loadFont"):
            return partial(self._decode, name)
        return getattr(_painter(), name)

    def _decode(self, loader: str, data: bytes) -> Any:
        if (loader, data) not in _decoded:
            _decoded[loader, data] = getattr(_painter(), loader)(data)
        return _decoded[loader, data]

    def show(self, at: int) -> None:
        self._on_show()

    def loadSound(self, data: bytes) -> SilentSound:
        if (
            data[:4] == b"RIFF"
            and len(data) > 44
            and (rate := struct.unpack_from("<I", data, 28)[0])
        ):
            return SilentSound((len(data) - 44) / rate)
        is_sound = data.startswith(import_module("pygame._audio").SIGNATURES) or b"ftyp" in data[:8]
        return SilentSound(USUAL_LENGTH, hasFailed=not is_sound)

    def makeSound(self, samples: bytes, rate: int, channels: int) -> SilentSound:
        return SilentSound(len(samples) / 2 / channels / rate)

    def duration(self, sound: SilentSound) -> float:
        return sound.seconds

    def play(
        self, sound: SilentSound, plays: float, offset: float, limit: float, fade: float
    ) -> SilentVoice:
        length = math.inf if plays == math.inf else sound.seconds * plays - offset
        return SilentVoice(self._now, min(limit, length))

    def gamepads(self) -> str:
        return "[]"

    def hear(self) -> None: ...
    def setCursor(self, cursor: str) -> None: ...


def _import_ours() -> Any:
    pygame = import_module("pygame")
    sys.meta_path.remove(pygame._errors.MissingModules)  # or each run would leave one behind
    return pygame


def _settle(promise: Any) -> None:
    from pygames.kinds.common import switching

    if not switching.can_wait():
        raise switching.too_old()
    gate = switching.Gate()
    switching.after(gate.open, promise)
    gate.wait()


def load(run: Run, on_show: Callable[[], None], importer: Callable[[], Any] = _import_ours) -> Any:
    """From inside a run, give it a pygame of its own. `on_show` hears of each new picture."""
    run.isolate(PACKAGES)
    pygame = importer()
    RunPage(run, UnseenDevices(lambda: run.skew, on_show), _settle).connect(pygame)
    return pygame


def prepare(folder: Path) -> list[Any]:
    """Start to decode a program's pictures and fonts. Once these promises resolve, no run waits."""
    pygame = _import_ours()
    pygame._page.devices = UnseenDevices(float, lambda: None)
    loadings = pygame._media.prepare(path for path in folder.rglob("*") if path.is_file())
    for name in [name for name in sys.modules if name.partition(".")[0] in PACKAGES]:
        del sys.modules[name]
    return [loading.done for loading in loadings if not loading.isDone]
