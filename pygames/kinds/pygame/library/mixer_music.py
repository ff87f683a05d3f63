"""`pygame.mixer.music`: one long piece at a time. Nothing waits while it is decoded."""

from dataclasses import dataclass
from typing import Any

from . import _audio, _pace, _page, _queue
from ._errors import error, refuse_others


@dataclass
class _Music:
    piece: Any = None
    voice: Any = None
    queued: tuple[Any, int] | None = None
    loops: int = 0
    volume: float = 1.0
    is_paused: bool = False
    played_before: float = 0  # seconds, before the last jump
    end_event: int = 0


_music = _Music()


def _follow() -> None:
    if _music.voice and _music.voice.isOver:
        _music.voice = None
        if _music.end_event:
            _queue.add(_music.end_event)
        if _music.queued:
            (_music.piece, loops), _music.queued = _music.queued, None
            play(loops)


def _cut() -> None:
    """Stop the music without posting its end event."""
    if _music.voice:
        _music.voice.end(0)
    _music.voice = None


def load(filename: Any, namehint: str = "") -> None:
    piece = _audio.load(filename, must_wait=False)
    unload()
    _music.piece = piece


def unload() -> None:
    _cut()
    _music.piece = _music.queued = None


def queue(filename: Any, namehint: str = "", loops: int = 0) -> None:
    _music.queued = _audio.load(filename, must_wait=False), loops


def play(loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
    if _music.piece is None:
        raise error("music not loaded")
    _cut()
    _music.loops, _music.is_paused, _music.played_before = int(loops), False, 0
    # For music, pygame-ce counts plays and not repeats, so both 0 and 1 play it once.
    repeats = int(loops) - 1 if int(loops) > 0 else int(loops)
    _music.voice = _audio.play(_music.piece, repeats, _music.volume, start, fade_ms=fade_ms)


def stop() -> None:
    fadeout(0)


def fadeout(time: float) -> None:
    _music.queued = None
    if _music.voice:
        _music.voice.end(time / 1000)
        _follow()


def pause() -> None:
    if _music.voice:
        _music.is_paused = True
        _music.voice.setPaused(True)


def unpause() -> None:
    if _music.voice:
        _music.is_paused = False
        _music.voice.setPaused(False)
        _page.devices.hear()


def set_pos(pos: float) -> None:
    if not _music.voice:
        raise error("Music isn't playing")
    played, was_paused = get_pos() / 1000, _music.is_paused
    play(_music.loops, pos)
    _music.played_before = played
    if was_paused:
        pause()


def rewind() -> None:
    if _music.voice:
        set_pos(0)


def get_pos() -> int:
    _follow()
    return int((_music.played_before + _music.voice.elapsed) * 1000) if _music.voice else -1


def get_busy() -> bool:
    _pace.while_polling()
    _follow()
    return _music.voice is not None and not _music.is_paused


def set_volume(volume: float) -> None:
    if volume >= 0:
        _music.volume = _audio.level(volume)
    if _music.voice:
        _music.voice.setVolume(_music.volume, _music.volume)


def get_volume() -> float:
    return _music.volume


def set_endevent(type: int = 0) -> None:
    _music.end_event = type


def get_endevent() -> int:
    return _music.end_event


__getattr__ = refuse_others(__name__)
