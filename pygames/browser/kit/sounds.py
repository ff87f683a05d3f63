"""Gives the speaker a game's sounds and music."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

from pygames.browser.seam import copied
from pygames.browser.seam.bridge import Speaker
from pygames.browser.seam.news import Score, Tone
from pygames.engine.media.audio import Music, Playing, Source, Stop
from pygames.engine.media.sound import Sound
from pygames.engine.media.tune import Tune, score_of


def _tone(sound: Sound, volume: float) -> Tone:
    return {
        "pitches": [float(pitch) for pitch in sound.pitches],
        "seconds": float(sound.seconds),
        "wave": sound.wave,
        "volume": float(sound.volume * volume),
        "slide": bool(sound.slide),
    }


def _score(tune: Tune) -> Score:
    notes, seconds = score_of(tune)
    return {"notes": [(*note,) for note in notes], "seconds": seconds, "wave": tune.wave}


class Sounds:
    def __init__(self, speaker: Speaker, folder: Path) -> None:
        self._speaker = speaker
        self._folder = folder
        self._music: Music | None = None
        self._ids: WeakKeyDictionary[Playing, int] = WeakKeyDictionary()
        self._count = count(1)

    def play(self, effects: Iterable[object]) -> None:
        # Once each: ten bricks in one step would be one sound, ten times as loud.
        fresh: dict[Source, list[Playing]] = {}
        for effect in effects:
            if isinstance(effect, Playing):
                fresh.setdefault(effect.source, []).append(effect)
            elif isinstance(effect, Stop):
                playing = effect.playing
                if playing in fresh.get(playing.source, ()):
                    fresh[playing.source].remove(playing)
                elif playing in self._ids:
                    self._speaker.stop(self._ids.pop(playing))
        for source, playings in fresh.items():
            if playings:
                self._start(source, playings)

    def _start(self, source: Source, playings: list[Playing]) -> None:
        id, volume = next(self._count), max(playing.volume for playing in playings)
        self._ids.update(dict.fromkeys(playings, id))
        if isinstance(source, Sound):
            self._speaker.tone(copied(_tone(source, volume)), id)
        else:
            self._speaker.file(self._taught(source), volume, id)

    def loop(self, music: Music | None) -> None:
        if music != self._music:
            self._music = music
            name, volume = (self._taught(music.source), music.volume) if music else ("", 0)
            self._speaker.music(name, volume)

    def _taught(self, source: Source) -> str:
        """The name by which the speaker knows it. No file's name begins with a slash."""
        speaker = self._speaker
        if isinstance(source, Path):
            name = str(source.relative_to(self._folder))
            if not speaker.knows(name):
                speaker.learn(name, copied(source.read_bytes()))
        elif not speaker.knows(name := f"/{source!r}"):
            piece: Score | Tone = _score(source) if isinstance(source, Tune) else _tone(source, 1)
            speaker.compose(name, copied(piece))
        return name
