"""Particles and screen shake. They have their own random numbers, and can't change a game."""

import random
from typing import NamedTuple

SHAKE_FADE = 40  # units a second


class Burst(NamedTuple):
    x: float
    y: float
    color: str
    particles: int
    speed: float
    seconds: float
    size: float


class Shake(NamedTuple):
    strength: float


class Effects:
    """The shake, and how long particles last. site/scripts/player/particles.ts moves those."""

    def __init__(self) -> None:
        self.offset = (0.0, 0.0)
        self.active = False
        self._shake = 0.0
        self._seconds = 0.0  # until the last particle has gone
        self._random = random.Random(0)

    def shake(self, shake: Shake, calm: bool) -> None:
        self._shake = 0 if calm else max(self._shake, shake.strength)
        self.active = self.active or self._shake > 0

    def throw(self, burst: Burst, calm: bool) -> Burst:
        """The burst to show. When `calm`, it is one spot that fades where it is."""
        x, y, color, count, speed, seconds, size = burst
        if calm:
            count, speed, size = 1, 0, size * 2
        self._seconds, self.active = max(self._seconds, seconds), True
        return Burst(x, y, color, count, speed, seconds, size)

    def advance(self, dt: float) -> None:
        self._seconds -= dt
        reach = self._shake = max(0, self._shake - SHAKE_FADE * dt)
        if reach:
            self.offset = self._random.uniform(-reach, reach), self._random.uniform(-reach, reach)
        else:
            self.offset = 0.0, 0.0
        self.active = self._seconds > 0 or reach > 0
