"""A thing on the stage."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from pygames.engine.errors import GameError, Place
from pygames.engine.fields import (
    PAIRS,
    NeedsGame,
    fresh,
    not_in_a_game,
    set_fields,
    unshared_fields,
)
from pygames.engine.hooks import allow_no_dt
from pygames.engine.media.looks import Look, Text
from pygames.engine.physics import collision, trig
from pygames.engine.physics.body import Body, meet, take_sides, without_axes
from pygames.engine.timing.pending import Pending
from pygames.engine.timing.timers import check_function

if TYPE_CHECKING:
    from pygames.engine.game import Game  # so that an editor knows what `self.game` is
    from pygames.engine.timing.walk import Walk

S = TypeVar("S", bound="Sprite")


class Hovered:
    """Whether the pointer is over a sprite, or the keys have chosen it. A game may set its own."""

    def __get__(self, sprite: Sprite | None, cls: type) -> Hovered | bool:
        if sprite is None:
            return self
        if not sprite._sprite_index:
            return False
        state = sprite._sprite_index.input
        state.reads_pointer = True
        is_under = state.is_hovering and sprite.contains(state.pointer.x, state.pointer.y)
        return bool(sprite.visible) and (is_under or sprite._sprite_index.chosen is sprite)


class Reading:
    """Shows a private field under a public name. A game may set a field of its own there."""

    def __init__(self, field: str) -> None:
        self._field = field

    def __get__(self, sprite: Sprite | None, cls: type) -> object:
        return self if sprite is None else getattr(sprite, self._field)


class Sprite(Body):
    """Has a place, a size and a look. Every class-level value is also a keyword."""

    layer: float = 0
    edges: str = ""  # at the world's edge: "stop", "wrap", "bounce" or "remove"
    gravity: float = 0  # units a second, added to vy each second
    solid: bool = False  # whether walls stop it
    wall: bool = False  # whether it stops solid sprites
    draggable: bool = False
    blocked: frozenset[str] = frozenset()  # the directions in which it was stopped last step
    parts: Sequence[Sprite] = ()
    background: str = ""
    visible: bool = True
    opacity: float = 1
    scale: float = 1  # of the look alone
    stage: str = ""  # "dom" or "canvas", to differ from the game's

    if TYPE_CHECKING:
        game: Game
        scene: Any
        hovered: bool
        flashing: bool
    else:
        game = NeedsGame()
        scene = Reading("_home_scene")
        hovered = Hovered()
        flashing = Reading("_has_flash")

    _tag: ClassVar[str] = ""
    _unshared: ClassVar[tuple[str, ...]] = ()
    _own_timers: Sequence[Pending] = ()  # all that runs for it, and ends with it
    _home_scene: object = None
    _has_flash = False
    _flash_tint = ""  # empty between blinks
    _last_place: tuple[float, float] | None = None  # after its last step, for walls and edges
    _carrier: tuple[Sprite, float, float] | None = None  # the wall that it stands on, and where
    _added_at: Place | None = None
    _good_look: object = ""
    _noted_look: object = ""
    _look_since = 0.0  # the game's time when it got its look, at which a Sheet starts
    _element: int | None = None  # which element of the stage's HTML it came from

    def __init_subclass__(cls, tag: str = "") -> None:
        super().__init_subclass__()
        if tag:
            cls._tag = _checked_tag(tag)
        cls._unshared = unshared_fields(cls)
        cls._sides = take_sides(cls)
        allow_no_dt(cls)

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        # Here and not in __init__, so that a subclass needn't call super().__init__().
        sprite = super().__new__(cls)
        for name in cls._unshared:
            setattr(sprite, name, fresh(getattr(cls, name)))
        if cls.parts and not isinstance(cls.parts, property):
            sprite.parts = [copy(part) for part in cls.parts]
        if cls._sides:
            set_fields(sprite, dict(cls._sides))
        return sprite

    def __init__(self, look: Look | None = None, **fields: Any) -> None:
        if look is not None:
            self.look = look
        for hook in fields.keys() & ("on_tap", "on_drop"):
            check_function(fields[hook])
            setattr(self, hook, fields.pop(hook))
        # The class's sides again, since they depend on the size.
        set_fields(self, without_axes(self._sides, fields) | fields if self._sides else fields)

    def __copy__(self) -> Self:
        """A second sprite just like it, which is in no game yet."""
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            if name != "game" and not (name.startswith("_") and hasattr(Sprite, name)):
                vars(twin)[name] = fresh(value)
        if "parts" in vars(self):
            twin.parts = [copy(part) for part in self.parts]
        return twin

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.look!r}, x={self.x!r}, y={self.y!r})"

    def setup(self) -> Any:
        """Runs when the sprite joins a game."""

    def update(self, dt: float) -> None:
        """Runs each step, before the sprite moves by its velocity."""

    def on_tap(self) -> Any:
        """Runs when it is the front sprite under a click or a tap."""

    def on_drop(self) -> Any:
        """Runs when a `draggable` sprite is let go."""

    def remove(self) -> None:
        """Leave the game. It is safe at any time, and more than once."""
        if self._sprite_index:
            self._sprite_index.remove(self)

    def touches(self, other: Sprite | type[Sprite]) -> bool:
        """Whether it overlaps a sprite, or any sprite of a class."""
        if isinstance(other, Sprite):
            return self.contact(other) is not None
        return bool(self.touching(other))

    def touching(self, kind: type[S]) -> list[S]:
        """The sprites of a class that it overlaps, oldest first."""
        index = self._sprite_index
        if index is None or not isinstance(kind, type) or kind not in index.grids:
            check_kind(kind)
        if index is None:
            if self._added_at is None:
                raise not_in_a_game(self)
            return []
        swept = shape = self._shape()
        dx = dy = 0.0
        if self._trail:
            dx, dy = self._leap()
            swept = collision.swept(shape, dx, dy)
        is_plain = swept is shape and not (self.hitbox or self.heading or self._is_tiled)
        found, (x, y, wide, high, is_round) = [], swept
        for other in index.near(kind, self, swept):
            if other is self:
                continue
            if not other._trail:
                # Most are passed over by their boxes. For two plain ones that is the whole answer.
                box = other._shape()
                if abs(x - box[0]) >= wide + box[2] or abs(y - box[1]) >= high + box[3]:
                    continue
                if (is_round or box[4]) and not collision.contact(swept, box):
                    continue
                if is_plain and not (other.hitbox or other.heading or other._is_tiled):
                    found.append(other)
                    continue
            if meet(self, shape, dx, dy, other):
                found.append(other)
        return found

    def contact(self, other: Sprite) -> collision.Contact | None:
        """The way out of `other`, or None when they don't touch."""
        if not isinstance(other, Sprite):
            check_is_sprite(other)
        is_out = self._sprite_index is None or other._sprite_index is None
        if other is self or (is_out and (self._is_removed() or other._is_removed())):
            return None
        return meet(self, self._shape(), *self._leap(), other)

    def _is_removed(self) -> bool:
        return self._sprite_index is None and self._added_at is not None

    def bounce_off(self, *others: Sprite) -> bool:
        """Step out of the deepest of `others` and reflect, once. False if none touches."""
        contacts = [found for other in others if (found := self.contact(other))]
        if not contacts:
            return False
        nx, ny, depth = max(contacts, key=lambda found: found.depth)
        self.x += nx * depth
        self.y += ny * depth
        inward = self.vx * nx + self.vy * ny
        if inward < 0:
            self.vx -= 2 * inward * nx
            self.vy -= 2 * inward * ny
        return True

    def launch(self, heading: float, speed: float) -> None:
        """Set the velocity from an angle and a speed."""
        dx, dy = trig.direction(heading)
        self.vx, self.vy = dx * speed, dy * speed

    def accelerate(self, heading: float, amount: float) -> None:
        """Add `amount` of speed in a direction."""
        dx, dy = trig.direction(heading)
        self.vx += dx * amount
        self.vy += dy * amount

    def course(self) -> float:
        """The heading of its velocity."""
        return trig.heading_of(self.vx, self.vy)

    def distance_to(self, target: Sprite | tuple[float, float]) -> float:
        return trig.length(*self._offset_to(target))

    def heading_to(self, target: Sprite | tuple[float, float]) -> float:
        return trig.heading_of(*self._offset_to(target))

    def move_toward(self, target: Sprite | tuple[float, float], distance: float) -> None:
        """Go straight at a sprite or a point, and never past it."""
        dx, dy = self._offset_to(target)
        gap = trig.length(dx, dy)
        if gap <= distance:
            self.x, self.y = _place_of(target)  # exactly, so that == can tell it has arrived
        elif gap:
            self.x += dx / gap * distance
            self.y += dy / gap * distance

    def follow(
        self,
        points: Iterable[Sprite | tuple[float, float]],
        speed: float,
        then: Callable[[], object] | None = None,
    ) -> Walk:
        """Go to each of `points` in turn, at `speed` units a second."""
        from pygames.engine.timing.walk import Walk

        return Walk(self, points, speed, then)

    def flash(self, color: str = "white", seconds: float = 0.2) -> None:
        """Lay a colour over it for a while, during which `flashing` is true."""
        from pygames.engine.timing.flash import Flash

        Flash(self, color, seconds)

    def _run_timer(self, timer: Pending) -> None:
        """Run a walk or a flash in place of the last one, until the sprite is removed."""
        for older in self._own_timers:
            if type(older) is type(timer) and not older.done:
                older.cancel()
        if self._sprite_index:
            self._own_timers = [*(each for each in self._own_timers if not each.done), timer]
            self._sprite_index.timers.append(timer)
        elif self._added_at:
            timer.done = True
        else:
            raise not_in_a_game(self)

    def _offset_to(self, target: Sprite | tuple[float, float]) -> tuple[float, float]:
        x, y = _place_of(target)
        return x - self.x, y - self.y


def _checked_tag(tag: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]*-[a-z0-9_-]*", tag):
        raise GameError(
            "“{tag}” can't be a tag. Use small letters and a hyphen, like “eagle-sprite”.", tag=tag
        )
    return tag


def _place_of(target: Sprite | tuple[float, float]) -> tuple[float, float]:
    if isinstance(target, type):  # a class has an x and a y too: its defaults
        raise GameError("A sprite is needed here, not {value}.", value=repr(target))
    return target if isinstance(target, PAIRS) else (target.x, target.y)


def note_looks(sprite: Sprite, time: float) -> None:
    """Remember when a sprite and its parts got the looks that they have now."""
    if sprite.look != sprite._noted_look:
        sprite._noted_look, sprite._look_since = sprite.look, time
    for part in sprite.parts:
        note_looks(part, time)


def check_is_sprite(value: object) -> None:
    if not isinstance(value, Sprite):
        raise GameError("A sprite is needed here, not {value}.", value=repr(value))


def check_kind(kind: object) -> None:
    if not isinstance(kind, type) or kind.__module__ == Text.__module__:
        raise GameError("{value} is not a sprite's class, like Eagle.", value=repr(kind))
