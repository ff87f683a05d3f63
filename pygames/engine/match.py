"""The engine's side of one game: how it stands, and what it plays in."""

from enum import StrEnum
from typing import Any

from pygames.engine.dialogue import Dialogue, Speech
from pygames.engine.input.state import InputState
from pygames.engine.media.assets import Assets
from pygames.engine.media.audio import Music
from pygames.engine.sprite import Sprite
from pygames.engine.timing.clock import RATE
from pygames.engine.world import Effect, World


class State(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    LIFE_LOST = "life-lost"
    OVER = "over"
    WON = "won"


class Match:
    """The engine reads this and not the `Game`, whose names a student's class may hide."""

    def __init__(self, game: Any, assets: Assets, calm: bool) -> None:
        self.game = game
        self.assets = assets
        self.calm = calm  # whether the visitor prefers reduced motion
        self.state = State.PLAYING
        self.message = ""
        self.steps = 0
        self.input = InputState()
        self.dialogue = Dialogue()
        self.music: Music | None = None
        self.worlds: list[World] = []  # back to front; all but the last stand still
        self._effects: list[Effect] = []
        self.world = self.new_world()

    def new_world(self) -> World:
        self.worlds.append(World(self._effects, self.input))
        return self.worlds[-1]

    @property
    def speech(self) -> Speech | None:
        """What is being said or asked."""
        waiting = self.dialogue.waiting
        return waiting[0] if waiting and not self.has_ended else None

    @property
    def time(self) -> float:
        return self.steps / RATE

    @property
    def has_ended(self) -> bool:
        return self.state in (State.OVER, State.WON)

    def is_playing(self) -> bool:
        return self.state is State.PLAYING

    def is_running(self) -> bool:
        """Playing, and waiting for no answer."""
        return self.state is State.PLAYING and not self.dialogue.waiting

    def sprites(self) -> tuple[Sprite, ...]:
        """Every sprite, oldest first."""
        return self.world.sprites.of(Sprite)

    def stop(self, state: State, message: object) -> None:
        """The first ending stands."""
        if not self.has_ended:
            self.state, self.message = state, str(message)
