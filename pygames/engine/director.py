"""What a game and a scene have in common: hooks, and a world to put things in."""

import sys
from collections.abc import Callable
from typing import Any, ClassVar, Self, overload

from pygames.engine.camera import Camera
from pygames.engine.diagnostics.values import check_sprite
from pygames.engine.errors import GameError, Message, number, positive
from pygames.engine.fields import fresh, unshared_fields
from pygames.engine.hooks import allow_no_dt
from pygames.engine.match import Match
from pygames.engine.media.colors import check_color
from pygames.engine.media.effects import Burst, Shake
from pygames.engine.media.looks import Circle, Rect, Sheet, Text
from pygames.engine.media.screen import Screen
from pygames.engine.sprite import S, Sprite, check_kind, note_looks
from pygames.engine.timing.timers import Timer, owner_of, start
from pygames.engine.timing.tween import Tween
from pygames.engine.world import World

POPUP_LAYER = 100


class Director:
    camera: Camera
    _match: Match
    _unshared: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._unshared = unshared_fields(cls)
        allow_no_dt(cls)

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        # Here and not in __init__, so that a subclass needn't call super().__init__().
        director = super().__new__(cls)
        for name in cls._unshared:
            setattr(director, name, fresh(getattr(cls, name)))
        return director

    @property
    def _world(self) -> World:
        """A game's is whichever is in play, so that a sprite's `self.game.add` lands beside it."""
        return self._match.world

    # A hook that returns Any may be an async def.
    def setup(self) -> Any:
        """Runs once, at the start."""

    def update(self, dt: float) -> None:
        """Runs each step, before the sprites' own."""

    def draw(self, screen: Screen) -> None:
        """Runs after each step, to draw over the sprites."""

    def on_press(self, action: str) -> Any: ...

    def on_release(self, action: str) -> Any: ...

    def on_swipe(self, direction: str) -> Any: ...

    def on_tap(self, x: float, y: float) -> Any: ...

    def on_type(self, character: str) -> Any: ...

    def add(self, sprite: S) -> S:
        if not isinstance(sprite, Sprite):
            error = GameError("Only a sprite can be added, not {value}.", value=repr(sprite))
            if isinstance(sprite, type):
                error.hint = Message("Make one with brackets: {name}().", name=sprite.__name__)
            elif isinstance(sprite, str | Text | Rect | Circle | Sheet):
                error.hint = Message("Make a sprite of it: Sprite({look}).", look=repr(sprite))
            raise error
        world = self._world
        if sprite._sprite_index is not world.sprites:
            Sprite.remove(sprite)
            caller = sys._getframe(1)
            sprite._added_at = (caller.f_code.co_filename, caller.f_lineno)
            sprite.game = self._match.game
            check_sprite(sprite, self._match)
            note_looks(sprite, self._match.time)
            world.sprites.add(sprite)
            sprite._home_scene = world.scene
            start(sprite.setup())
        return sprite

    @overload
    def all(self) -> list[Sprite]: ...

    @overload
    def all(self, kind: type[S]) -> list[S]: ...

    def all(self, kind: type[Any] = Sprite) -> list[Any]:
        """The sprites of a class, oldest first."""
        check_kind(kind)
        return list(self._world.sprites.of(kind))

    def remove_all(self, *kinds: type[Sprite]) -> None:
        """Remove the sprites of some classes, or every sprite."""
        for kind in kinds or (Sprite,):
            for sprite in self.all(kind):
                sprite.remove()

    def after(self, seconds: float, function: Callable[[], object]) -> Timer:
        self._world.timers.append(timer := Timer(seconds, function, repeats=False))
        return timer

    async def wait(self, seconds: float) -> None:
        """Let the game go on for a while, in an async def: `await game.wait(1)`."""
        await self.after(seconds, lambda: None)

    def every(self, seconds: float, function: Callable[[], object]) -> Timer:
        """Call a function again and again. A sprite's own stops when the sprite is removed."""
        self._world.timers.append(timer := Timer(seconds, function, repeats=True))
        if isinstance(owner := owner_of(function), Sprite):
            owner._own_timers = [*(each for each in owner._own_timers if not each.done), timer]
        return timer

    def tween(
        self,
        target: object,
        seconds: float,
        *,
        ease: str = "smooth",
        then: Callable[[], object] | None = None,
        **ends: float,
    ) -> Tween:
        """Glide fields of `target` to new values: `game.tween(coin, 0.5, y=0, opacity=0)`."""
        tween = Tween(target, seconds, ease, then, ends, self._match.calm, self._world.tweening)
        self._world.timers.append(tween)
        return tween

    def popup(
        self,
        text: object,
        x: float,
        y: float,
        color: str = "",
        size: float = 20,
        seconds: float = 0.8,
    ) -> Sprite:
        """Show words that float up and fade, like "+10". A `Text` is shown as it is."""
        look = text if isinstance(text, Text) else Text(text, color)
        words = self.add(Sprite(look, x=x, y=y, size=size, layer=POPUP_LAYER))
        if not self._match.calm:
            self.tween(words, seconds, ease="out", y=y - size)
        self.tween(words, seconds, ease="in", opacity=0, then=words.remove)
        return words

    def burst(
        self,
        x: float,
        y: float,
        color: str = "gold",
        count: int = 16,
        speed: float = 160,
        seconds: float = 0.6,
        size: float = 6,
    ) -> None:
        """Throw particles from a point."""
        check_color(color)
        positive("seconds", seconds)
        for name, value in {"x": x, "y": y, "count": count, "speed": speed, "size": size}.items():
            number(name, value)
        self._world.effects.append(Burst(x, y, color, int(count), speed, seconds, size))

    def shake(self, strength: float = 8) -> None:
        number("strength", strength)
        self._world.effects.append(Shake(strength))


def has_hook(director: Director, name: str) -> bool:
    return name in vars(director) or getattr(type(director), name) is not getattr(Director, name)
