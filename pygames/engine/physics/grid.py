"""Finds a shape's neighbours without looking at every sprite."""

import math
from collections.abc import Iterable, Sequence
from math import floor

from pygames.engine.physics.collision import Shape
from pygames.engine.sprite import Sprite

SAMPLES = 32  # sprites that are measured to choose the cells' size
ROOM = 2.5  # a cell's side, in usual sprites: one of those then searches a single block
LEEWAY = 0.07  # of the finest cell: how far outside its own a sprite is still found
MARGIN = 0.001  # of a cell, so that no rounding hides a neighbour
UNSTEADY = object()  # in place of a size, where that does not tell a sprite's extent


def _extent(sprite: Sprite) -> float:
    """The side of a square around its centre that holds it, and the way that it has just come."""
    if sprite.hitbox is None and sprite.anchor == "center":
        width, height = sprite._box()
        extent = width if width == height else math.hypot(width, height)  # since it may turn
    else:
        # However it turns, so that a turn is no move.
        _, _, wide, high, _ = sprite._outline()[0]
        extent = 2 * (math.hypot(wide, high) + math.hypot(*sprite._offset()))
    if (trail := sprite._trail) and trail[2] == sprite.x and trail[3] == sprite.y:
        extent += 2 * max(abs(trail[2] - trail[0]), abs(trail[3] - trail[1]))
    return extent


def _finest_side(sprites: Sequence[Sprite]) -> float:
    """Cells much smaller than the sprites that search them would be too many to look in."""
    extents = sorted(map(_extent, sprites[:: len(sprites) // SAMPLES or 1]))
    return max(extents[len(extents) * 9 // 10] * ROOM, 0.01)


class Level:
    """Sprites of about one size, which is at most half a cell.

    A block is two cells by two, and is named by its top left one. Blocks overlap, so each sprite
    is in four, and whatever is no larger than a cell lies within one.
    """

    def __init__(self, side: float) -> None:
        self.side = side
        self.reach = 0.0  # half the extent of its largest sprite, and the margin
        self.sprites: dict[Sprite, None] = {}
        self.blocks: dict[tuple[int, int], list[Sprite]] = {}

    def gather(self, x: float, y: float, wide: float, high: float) -> Iterable[Sprite]:
        """Those that may have their centre in a box of any size, each once."""
        side, blocks = self.side, self.blocks
        if (wide / side + 1) * (high / side + 1) > len(self.sprites):
            return self.sprites
        columns = range(floor((x - wide) / side), floor((x + wide) / side) + 1, 2)
        rows = range(floor((y - high) / side), floor((y + high) / side) + 1, 2)
        return [each for c in columns for row in rows for each in blocks.get((c, row), ())]


class Entry:
    """Where a sprite is filed. That is right while it keeps its size and look, inside the cell."""

    __slots__ = ("age", "bottom", "keys", "left", "level", "look", "right", "size", "top")

    def __init__(self, age: int) -> None:
        self.age = age
        self.size: object = UNSTEADY
        self.look: object = None
        self.level: Level | None = None
        self.keys: Sequence[tuple[int, int]] = ()
        self.left = self.top = self.right = self.bottom = 0.0


class Grid:
    """The sprites of one class. Each size has cells to suit it."""

    def __init__(self, sprites: Sequence[Sprite]) -> None:
        self._finest = _finest_side(sprites)
        self.leeway = self._finest * LEEWAY
        self._levels: dict[int, Level] = {}
        self._entries: dict[Sprite, Entry] = {}
        self._count = 0
        for sprite in sprites:
            self.add(sprite)

    def suits(self, sprites: Sequence[Sprite]) -> bool:
        """False once they have mostly grown or shrunk."""
        return 0.5 < _finest_side(sprites) / self._finest < 2

    def add(self, sprite: Sprite) -> None:
        self._count += 1
        entry = self._entries[sprite] = Entry(self._count)
        self._file(sprite, entry)

    def remove(self, sprite: Sprite) -> None:
        if entry := self._entries.pop(sprite, None):
            self._take_out(sprite, entry)

    def refresh(self, sprites: Iterable[Sprite]) -> None:
        """These may have changed. Any that are not in the grid are passed over."""
        entries = self._entries
        for sprite in sprites:
            entry = entries.get(sprite)
            if entry is not None and not (
                entry.left <= sprite.x < entry.right
                and entry.top <= sprite.y < entry.bottom
                and sprite.size is entry.size
                and sprite.look is entry.look
                and sprite._trail is None
                and sprite.hitbox is None
                and sprite.anchor == "center"
            ):
                self._file(sprite, entry)

    def _file(self, sprite: Sprite, entry: Entry) -> None:
        extent, finest, x, y = _extent(sprite), self._finest, sprite.x, sprite.y
        rank = math.ceil(math.log(2 * extent / finest, 4)) if 2 * extent > finest else 0
        level = self._levels.get(rank)
        if level is None:
            level = self._levels[rank] = Level(finest * 4**rank)
        side = level.side
        if (reach := extent / 2 + side * MARGIN) > level.reach:
            level.reach = reach
        is_plain = sprite._trail is None and sprite.hitbox is None and sprite.anchor == "center"
        entry.size = sprite.size if is_plain and not isinstance(sprite.size, list) else UNSTEADY
        entry.look = sprite.look
        if level is entry.level and entry.left <= x < entry.right and entry.top <= y < entry.bottom:
            return
        column, row = floor(x / side), floor(y / side)
        self._take_out(sprite, entry)
        entry.level, level.sprites[sprite] = level, None
        entry.left, entry.right = column * side, (column + 1) * side
        entry.top, entry.bottom = row * side, (row + 1) * side
        entry.keys = (column - 1, row - 1), (column, row - 1), (column - 1, row), (column, row)
        for key in entry.keys:
            level.blocks.setdefault(key, []).append(sprite)

    def _take_out(self, sprite: Sprite, entry: Entry) -> None:
        if level := entry.level:
            del level.sprites[sprite]
            for key in entry.keys:
                block = level.blocks[key]
                block.remove(sprite)
                if not block:
                    del level.blocks[key]

    def near(self, asker: object, shape: Shape) -> list[Sprite]:
        """Those that may overlap `shape`, oldest first, and without the one that asks."""
        x, y, own_wide, own_high, _ = shape
        found, leeway = [], self.leeway
        for level in self._levels.values():
            side, wide, high = level.side, own_wide + level.reach, own_high + level.reach
            left, top = x - wide, y - high
            others: Iterable[Sprite]
            if (wide if wide > high else high) + leeway < side * 0.5:
                key = floor((left - leeway) / side), floor((top - leeway) / side)
                others = level.blocks.get(key, ())
            else:
                others = level.gather(x, y, wide + leeway, high + leeway)
            for other in others:
                if other is not asker and left < other.x < x + wide and top < other.y < y + high:
                    found.append(other)
        if len(found) > 1:
            found.sort(key=lambda sprite: self._entries[sprite].age)
        return found
