"""`pygame.mixer`: sounds, and the channels that play them."""

from dataclasses import dataclass
from typing import Any

from . import _audio, _pace, _page, _queue
from . import mixer_music as music
from ._errors import absent, error, refuse_others

__all__ = ["Channel", "Sound", "fadeout", "find_channel", "get_busy", "get_init", "init", "music"]
__all__ += ["get_num_channels", "pause", "set_num_channels", "set_reserved", "stop", "unpause"]


@dataclass
class _Track:
    """What a channel is doing. Several `Channel` objects may stand for it."""

    voice: Any = None
    sound: "Sound | None" = None
    queued: "Sound | None" = None
    volume: float = 1.0
    sides: tuple[float, float] = (1.0, 1.0)
    end_event: int = 0

    def start(self, sound: "Sound", loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        if not isinstance(sound, Sound):
            raise TypeError(f"argument 1 must be pygame.mixer.Sound, not {type(sound).__name__}")
        self.end(0)
        self.sound = sound
        self.voice = _audio.play(sound._loading, loops, 0, 0, maxtime, fade_ms)
        self.adjust()

    def adjust(self) -> None:
        if self.sound:
            self.voice.setVolume(*(side * self.volume * self.sound._volume for side in self.sides))

    def end(self, milliseconds: float) -> None:
        self.queued = None
        if self.sound:
            self.voice.end(milliseconds / 1000)
            self.playing()

    def playing(self) -> "Sound | None":
        if self.sound and self.voice.isOver:
            self.sound = self.voice = None
            if self.end_event:
                _queue.add(self.end_event, code=next(n for n, t in enumerate(_tracks) if t is self))
            if self.queued:
                self.start(self.queued)
        return self.sound


_tracks = [_Track() for _ in range(8)]
_reserved = 0
_wished = (44100, -16, 2)
_format: tuple[int, int, int] | None = None


def _follow() -> None:
    for track in _tracks:
        if track.end_event or track.queued:
            track.playing()
    music._follow()
    _audio.report_failures()
    _page.devices.hear()


_queue.sources.append(_follow)


def pre_init(frequency: int = 0, size: int = 0, channels: int = 0, *_: Any, **__: Any) -> None:
    """The other settings tune a desktop's sound card."""
    global _wished
    _wished = frequency or _wished[0], size or _wished[1], channels or _wished[2]


def init(*args: Any, **kwargs: Any) -> None:
    global _format
    if _format is None:
        pre_init(*args, **kwargs)
        _format = _wished


def quit() -> None:
    global _format
    _format = None
    stop()
    music.unload()


def get_init() -> tuple[int, int, int] | None:
    return _format


def stop() -> None:
    fadeout(0)


def fadeout(time: float) -> None:
    for track in _tracks:
        track.end(time)


def pause() -> None:
    for number in range(len(_tracks)):
        Channel(number).pause()


def unpause() -> None:
    for number in range(len(_tracks)):
        Channel(number).unpause()


def get_busy() -> bool:
    _pace.while_polling()
    return any(track.playing() for track in _tracks)


def get_num_channels() -> int:
    return len(_tracks)


def set_num_channels(count: int) -> None:
    for track in _tracks[count:]:
        track.end(0)
    _tracks[:] = _tracks[:count] + [_Track() for _ in range(count - len(_tracks))]


def set_reserved(count: int) -> int:
    global _reserved
    _reserved = min(count, len(_tracks))
    return _reserved


def find_channel(force: bool = False) -> "Channel | None":
    numbers = range(_reserved, len(_tracks))
    free = next((number for number in numbers if not _tracks[number].playing()), None)
    if free is None and force:
        free = max(numbers, key=lambda number: _tracks[number].voice.elapsed, default=None)
    return None if free is None else Channel(free)


class Sound:
    def __init__(self, file: Any = None, *, buffer: Any = None) -> None:
        self._volume = 1.0
        if isinstance(file, Sound):
            self._loading: Any = file._loading
        elif buffer is None and not isinstance(file, bytes | bytearray) and not _is_array(file):
            self._loading = _audio.load(file, must_wait=True)
        else:
            rate, size, channels = _format or _wished
            if abs(size) != 16:
                raise error(absent(f"sounds made from samples of {abs(size)} bits"))
            samples = bytes(file if buffer is None else buffer)
            self._loading = _page.devices.makeSound(samples, rate, channels)

    @classmethod
    def _from_samples(cls, samples: bytes, rate: int, channels: int) -> "Sound":
        """At a rate of the caller's choice, whatever the mixer's is."""
        sound = cls(buffer=b"")
        sound._loading = _page.devices.makeSound(samples, rate, channels)
        return sound

    def _tracks(self) -> list[_Track]:
        return [track for track in _tracks if track.sound is self and track.playing() is self]

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> "Channel | None":
        channel = find_channel()
        if channel:
            channel.set_volume(1)
            channel.play(self, loops, maxtime, fade_ms)
        return channel

    def stop(self) -> None:
        self.fadeout(0)

    def fadeout(self, time: float) -> None:
        for track in self._tracks():
            track.end(time)

    def set_volume(self, value: float) -> None:
        if value >= 0:
            self._volume = _audio.level(value)
        for track in self._tracks():
            track.adjust()

    def get_volume(self) -> float:
        return self._volume

    def get_num_channels(self) -> int:
        return len(self._tracks())

    def copy(self) -> "Sound":
        twin = Sound(self)
        twin._volume = self._volume
        return twin

    __copy__ = copy

    def get_length(self) -> float:
        return float(_page.devices.duration(self._loading))


def _is_array(value: Any) -> bool:
    return hasattr(value, "tobytes")


class Channel:
    def __init__(self, id: int) -> None:
        if not 0 <= id < len(_tracks):
            raise IndexError("invalid channel index")
        self.id, self._track = id, _tracks[id]

    def play(self, sound: Sound, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        self._track.start(sound, loops, maxtime, fade_ms)

    def queue(self, sound: Sound) -> None:
        if self._track.playing():
            self._track.queued = sound
        else:
            self.play(sound)

    def stop(self) -> None:
        self._track.end(0)

    def fadeout(self, time: float) -> None:
        self._track.end(time)

    def pause(self) -> None:
        if self._track.playing():
            self._track.voice.setPaused(True)

    def unpause(self) -> None:
        if self._track.playing():
            self._track.voice.setPaused(False)
            _page.devices.hear()

    def set_volume(self, left: float, right: float | None = None) -> None:
        track, level = self._track, _audio.level(left)
        track.volume = level if right is None else 1.0
        track.sides = (1.0, 1.0) if right is None else (level, _audio.level(right))
        track.adjust()

    def get_volume(self) -> float:
        return self._track.volume

    def get_busy(self) -> bool:
        _pace.while_polling()
        return self._track.playing() is not None

    def get_sound(self) -> Sound | None:
        return self._track.playing()

    def get_queue(self) -> Sound | None:
        self._track.playing()
        return self._track.queued

    def set_endevent(self, type: int = 0) -> None:
        self._track.end_event = type

    def get_endevent(self) -> int:
        return self._track.end_event


SoundType, ChannelType = Sound, Channel
__getattr__ = refuse_others(__name__)
