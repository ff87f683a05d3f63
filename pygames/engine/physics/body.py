"""Where a sprite is, and the room that it takes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol

from pygames.engine.camera import Camera
from pygames.engine.errors import NUMBERS
from pygames.engine.fields import PAIRS, taken
from pygames.engine.input.state import InputState
from pygames.engine.media.looks import Circle, Look, Text, text_box
from pygames.engine.physics import collision, outline, trig, turned

AXES = (("x", "left", "right"), ("y", "top", "bottom"))


class Index(Protocol):
    """What a sprite needs of the index that it is in."""

    camera: Camera
    input: InputState
    chosen: object
    grids: Any
    timers: list[Any]
    moved: dict[Any, None]

    def remove(self, sprite: Any) -> None: ...

    def near(self, kind: type[Any], asker: object, shape: collision.Shape) -> Sequence[Any]: ...


class Body:
    look: Look = ""
    x: float = 0
    y: float = 0
    vx: float = 0  # units a second
    vy: float = 0
    heading: float = 0  # degrees clockwise from right; turns the look, and a long hit box
    size: float | tuple[float, float] = 48
    hitbox: float | tuple[float, float] | None = None  # a circle's width, or a box's sides
    anchor: str | tuple[float, float] = "center"  # the point of it that is at x, y
    friction: float = 0  # the share of its speed that it loses in a second
    tint: str = ""  # a colour laid over its look
    flip: bool = False
    fixed: bool = False  # stays put when the camera moves
    parallax: float = 1  # the share of the camera's moves by which its picture scrolls
    _is_tiled = False  # whether it is a TileMap, of which only the tiles can be touched
    _trail: tuple[float, float, float, float] | None = None  # a quick move's start and end
    _sprite_index: Index | None = None
    _sides: ClassVar[Mapping[str, float]] = {}  # a class's own `left`, `bottom` and the like

    def _box(self) -> tuple[float, float]:
        size, look = self.size, self.look
        # The usual types go first, since `isinstance` is slow to say no.
        if type(size) is not int and isinstance(size, PAIRS):
            return size
        if type(look) is not str and isinstance(look, Text):
            return text_box(look, size)
        return size, size

    def _is_long(self) -> bool:
        """Whether its `size` is an unequal pair, whose box turns with it."""
        size = self.size
        return isinstance(size, PAIRS) and size[0] != size[1] and not self._is_tiled

    def _offset(self) -> tuple[float, float]:
        """From x, y to the centre of its look, before it is flipped, scaled or turned."""
        across, down = outline.shares_of(self.anchor) or (0.5, 0.5)
        width, height = self._box()
        return (0.5 - across) * width, (0.5 - down) * height

    def _outline(self) -> tuple[collision.Shape, float]:
        """Its hit box as if upright, and the heading by which that is turned."""
        x, y = self.x, self.y
        hitbox: Any = self.hitbox
        dx, dy = (0, 0) if self.anchor == "center" else self._offset()
        if dx or dy:
            (cos, sin), dx = trig.direction(self.heading), -dx if self.flip else dx
            x, y = x + dx * cos - dy * sin, y + dx * sin + dy * cos
        if not outline.is_hitbox(hitbox):
            width, height = self._box()
            is_round = width == height and isinstance(self.look, Circle)
            heading = self.heading if self.heading and self._is_long() else 0
            return (x, y, width / 2, height / 2, is_round), heading
        if isinstance(hitbox, NUMBERS):
            return (x, y, hitbox / 2, hitbox / 2, True), 0
        return (x, y, hitbox[0] / 2, hitbox[1] / 2, False), self.heading

    def _shape(self) -> collision.Shape:
        """Its hit box, or the upright box around one that has turned."""
        if self.hitbox is None and self.anchor == "center":
            width, height = self._box()
            if width == height:
                return self.x, self.y, width / 2, height / 2, isinstance(self.look, Circle)
            if not self.heading:
                return self.x, self.y, width / 2, height / 2, False
        shape, heading = self._outline()
        return turned.bounds(shape, heading) if heading else shape

    @property
    def left(self) -> float:
        shape = self._shape()
        return shape[0] - shape[2]

    @left.setter
    def left(self, value: float) -> None:
        shape = self._shape()
        self.x = value + shape[2] + (self.x - shape[0])

    @property
    def right(self) -> float:
        shape = self._shape()
        return shape[0] + shape[2]

    @right.setter
    def right(self, value: float) -> None:
        shape = self._shape()
        self.x = value - shape[2] + (self.x - shape[0])

    @property
    def top(self) -> float:
        shape = self._shape()
        return shape[1] - shape[3]

    @top.setter
    def top(self, value: float) -> None:
        shape = self._shape()
        self.y = value + shape[3] + (self.y - shape[1])

    @property
    def bottom(self) -> float:
        shape = self._shape()
        return shape[1] + shape[3]

    @bottom.setter
    def bottom(self, value: float) -> None:
        shape = self._shape()
        self.y = value - shape[3] + (self.y - shape[1])

    def _leap(self) -> tuple[float, float]:
        """The quick move that brought it here, if one did."""
        trail = self._trail
        if trail and trail[2] == self.x and trail[3] == self.y and (self.vx or self.vy):
            return trail[2] - trail[0], trail[3] - trail[1]
        return 0, 0

    def contains(self, x: float, y: float) -> bool:
        """Whether a point of the world, such as a tap, is inside it."""
        if self.fixed and self._sprite_index:
            x, y = self._sprite_index.camera._on_stage(x, y)
        elif self.parallax != 1 and self._sprite_index:
            camera, lag = self._sprite_index.camera, 1 - self.parallax
            x, y = x - camera.left * lag, y - camera.top * lag
        return turned.turned_contains(*self._outline(), x, y)


def meet(
    me: Body, shape: collision.Shape, dx: float, dy: float, other: Body
) -> collision.Contact | None:
    """Two sprites touch when they overlap, or when one has just gone through the other."""
    if other._trail:
        theirs = other._leap()
        dx, dy = dx - theirs[0], dy - theirs[1]
    if me._is_tiled or other._is_tiled:
        from pygames.engine.physics.tiles import meet_tiles

        return meet_tiles(me, other, dx, dy)
    if (me.heading and (me.hitbox or me._is_long())) or (
        other.heading and (other.hitbox or other._is_long())
    ):
        return turned.turned_crossing(*me._outline(), *other._outline(), dx, dy)
    if dx or dy:
        return collision.crossing(shape, other._shape(), dx, dy)
    return collision.contact(shape, other._shape())


def without_axes(sides: Mapping[str, float], given: Mapping[str, object]) -> dict[str, float]:
    """A nearer `x` or `left` overrides a `right`."""
    placed = {name for axis in AXES if not given.keys().isdisjoint(axis) for name in axis}
    return {name: value for name, value in sides.items() if name not in placed}


def take_sides(cls: type[Body]) -> dict[str, float]:
    """Lift `bottom = 320` out of a class, where it would hide the property that it should set."""
    sides = without_axes(cls._sides, vars(cls))
    for name in ("left", "right", "top", "bottom"):
        if name in vars(cls) and not hasattr(value := vars(cls)[name], "__get__"):
            if type(value) not in (int, float):
                raise taken(name)
            sides[name] = value
            delattr(cls, name)
    return sides
