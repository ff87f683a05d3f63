"""All that is in play: sprites, timers, tweens, effects and the camera."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pygames.engine.camera import Camera
from pygames.engine.input.state import InputState
from pygames.engine.media.audio import Playing, Stop
from pygames.engine.media.effects import Burst, Shake
from pygames.engine.media.screen import Mark
from pygames.engine.sprite import Sprite
from pygames.engine.sprite_index import SpriteIndex
from pygames.engine.timing.pending import Pending
from pygames.engine.timing.tween import Owners

Effect: TypeAlias = Playing | Stop | Burst | Shake


class World:
    """A game has one to begin with, and each scene has its own."""

    def __init__(self, effects: list[Effect], input: InputState) -> None:
        self.scene: Any = None
        self.camera = Camera()
        self.timers: list[Pending] = []  # oldest first, which is the order that they run in
        self.sprites = SpriteIndex(self.camera, input, self.timers)
        self.tweening: Owners = {}
        self.effects = effects  # one list for all of a game's worlds, so a last sound is not lost
        self.marks: list[Mark] = []  # what `draw` drew last
        self.time = 0.0  # the game's, when this world last took a step

    def end(self) -> None:
        for timer in (*self.timers, *(self.scene._own_timers if self.scene else ())):
            timer.cancel()
        for sprite in self.sprites.of(Sprite):
            Sprite.remove(sprite)
        self.sprites.rest()

    def run_timers(self, is_playing: Callable[[], bool]) -> None:
        for timer in tuple(self.timers):
            if not timer.done and is_playing():
                timer._step(is_playing)
        self.timers[:] = [timer for timer in self.timers if not timer.done]

    def take_effects(self) -> list[Effect]:
        """The sounds, bursts and shakes that have not been shown yet."""
        effects = self.effects.copy()
        self.effects.clear()
        return effects
