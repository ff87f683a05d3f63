"""One screen or room of a game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pygames.engine.director import Director
from pygames.engine.errors import GameError, Message
from pygames.engine.fields import taken
from pygames.engine.timing.pending import Pending
from pygames.engine.world import World

if TYPE_CHECKING:
    from pygames.engine.game import Game  # so that an editor knows what `self.game` is


class Scene(Director):
    """`game.go` or `game.push` makes it. Their keywords become its fields."""

    background: str = ""  # in place of the game's; a pushed scene's lies over what is under it
    world: tuple[float, float] | None = None  # in place of the game's

    game: "Game"
    _own_world: World
    _own_timers: Sequence[Pending] = ()  # its async methods, which end with it

    def __init__(self, **fields: Any) -> None:
        for name, value in fields.items():
            if name in ("game", "camera") or callable(getattr(Scene, name, None)):
                raise taken(name)
            setattr(self, name, value)

    @property
    def _world(self) -> World:
        return self._own_world

    def _is_removed(self) -> bool:
        return self._own_world not in self._match.worlds


def check_scene(kind: object) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Scene)):
        error = GameError("A scene's class is needed here, not {value}.", value=repr(kind))
        if isinstance(kind, Scene):
            error = GameError("Give the scene's class without brackets, and its fields after it.")
            error.hint = Message("Did you mean “{name}”?", name=f"game.go({type(kind).__name__})")
        raise error
