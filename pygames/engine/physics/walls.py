"""Keeps a solid sprite out of the walls, however it is moved."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from pygames.engine.physics.collision import SKIN
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap, corner_of

QUICKEST_WALK = 20  # units a step, which even a small sprite among small tiles may walk
ACROSS, DOWN = 0, 1
DIRECTIONS = (("left", "right"), ("up", "down"))


@dataclass(slots=True)
class Box:
    centre: list[float]  # across and down, as are the next
    half: tuple[float, float]

    def span(self, axis: int, origin: float = 0) -> tuple[float, float]:
        centre, half = self.centre[axis], self.half[axis]
        return centre - half - origin, centre + half - origin


class Tiles:
    """The walls and ledges of one tile map."""

    def __init__(self, tiles: TileMap) -> None:
        self.side = tiles.tile
        self._map = tiles
        self._origin = corner_of(tiles)
        self._counts = len(tiles.rows[0]), len(tiles.rows)

    def _lanes(self, box: Box, axis: int) -> range:
        low, high = box.span(axis, self._origin[axis])
        return range(int((low + SKIN) // self.side), int((high - SKIN) // self.side) + 1)

    def overlaps(self, box: Box) -> bool:
        columns, at, walls = self._lanes(box, ACROSS), self._map._character, self._map.walls
        for row in self._lanes(box, DOWN):
            for column in columns:
                if (found := at(column, row)) != " " and found in walls:
                    return True
        return False

    def room(self, box: Box, axis: int, wanted: float) -> float:
        """How much of `wanted` is free. It looks at every tile on the way, so nothing tunnels."""
        side, count = self.side, self._counts[axis]
        back, front = box.span(axis, self._origin[axis])
        if wanted > 0:
            first, last = math.ceil((front - SKIN) / side), int((front + wanted) // side)
            ahead = range(max(first, 0), min(last + 1, count))
        else:
            first, last = int((back + SKIN) // side) - 1, int((back + wanted) // side)
            ahead = range(min(first, count - 1), max(last - 1, -1), -1)
        lanes, at, stops = self._lanes(box, 1 - axis), self._map._character, self._map.walls
        if axis == DOWN and wanted > 0:  # only tiles that are wholly below its feet are ahead
            stops += self._map.ledges
        for line in ahead:
            for lane in lanes:
                found = at(lane, line) if axis == DOWN else at(line, lane)
                if found != " " and found in stops:
                    gap = line * side - front if wanted > 0 else back - (line + 1) * side
                    return min(max(gap, 0), abs(wanted))
        return abs(wanted)

    def ways_out(self, box: Box, axis: int, reach: float) -> Iterator[float]:
        """The shifts, up to `reach`, that put a side of the box on a line between tiles."""
        back, front = box.span(axis, self._origin[axis])
        for sign, shift in ((1, -back % self.side), (-1, front % self.side)):
            while shift <= reach:
                yield sign * shift
                shift += self.side


class Block:
    """A sprite that is a wall."""

    side = 32  # as a tile would have, to tell a walk from a jump

    def __init__(self, sprite: Sprite) -> None:
        self.sprite = sprite
        self._box = _box_of(sprite)

    def _covers(self, box: Box, axis: int, margin: float = -SKIN) -> bool:
        own = self._box
        return abs(box.centre[axis] - own.centre[axis]) < box.half[axis] + own.half[axis] + margin

    def is_near(self, box: Box, margin: float) -> bool:
        return self._covers(box, ACROSS, margin) and self._covers(box, DOWN, margin)

    def overlaps(self, box: Box) -> bool:
        return self.is_near(box, -SKIN)

    def room(self, box: Box, axis: int, wanted: float) -> float:
        (back, front), (near, far) = box.span(axis), self._box.span(axis)
        gap = near - front if wanted > 0 else back - far
        is_ahead = gap > -SKIN and self._covers(box, 1 - axis)
        return min(max(gap, 0), abs(wanted)) if is_ahead else abs(wanted)

    def ways_out(self, box: Box, axis: int, reach: float) -> Iterator[float]:
        (back, front), (near, far) = box.span(axis), self._box.span(axis)
        if self.overlaps(box):
            yield from (near - front, far - back)


Walls: TypeAlias = Sequence[Tiles | Block]


def _box_of(sprite: Sprite) -> Box:
    x, y, wide, high, _ = sprite._shape()
    return Box([x, y], (wide, high))


def move_solid(sprite: Sprite, maps: Sequence[TileMap], blocks: Sequence[Block], dt: float) -> None:
    """Move a solid sprite for one step, and stop it at walls.

    First it rides the wall that it stands on, and is pushed out of any wall that it overlaps. Then
    it makes the move that the game's code asked for, and last the move that its velocity gives.
    """
    box = _box_of(sprite)
    offset = sprite.x - box.centre[ACROSS], sprite.y - box.centre[DOWN]
    reach = 2 * (max(box.half) + Block.side) + (abs(sprite.vx) + abs(sprite.vy)) * dt
    blocks = [each for each in blocks if each.sprite is not sprite and each.is_near(box, reach)]
    tiles = [Tiles(each) for each in maps if (each.walls or each.ledges) and each is not sprite]
    walls: Walls = [*tiles, *blocks]
    walk = [0.0, 0.0]
    blocked: set[str] = set()
    if walls and sprite._last_place:
        last = sprite._last_place[ACROSS] - offset[ACROSS], sprite._last_place[DOWN] - offset[DOWN]
        if _has_walked(box, last, walls):
            walk = [box.centre[ACROSS] - last[ACROSS], box.centre[DOWN] - last[DOWN]]
    start = box.centre
    box.centre = [start[ACROSS] - walk[ACROSS], start[DOWN] - walk[DOWN]]
    _ride(sprite, box, walls)
    _step_out(box, walls)
    for axis in (ACROSS, DOWN):
        _slide(box, axis, walk[axis], walls, blocked)
        if abs(box.centre[axis] - start[axis]) < SKIN and walk[axis]:
            box.centre[axis] = start[axis]  # exactly, so that == can tell it has arrived
    if not _slide(box, ACROSS, sprite.vx * dt, walls, blocked):
        sprite.vx = 0
    if not _slide(box, DOWN, sprite.vy * dt, walls, blocked):
        sprite.vy = 0
    sprite.x, sprite.y = box.centre[ACROSS] + offset[ACROSS], box.centre[DOWN] + offset[DOWN]
    sprite.blocked = frozenset(blocked)
    if blocks or sprite._carrier:
        under = (each.sprite for each in blocks if each.room(box, DOWN, 1) < SKIN)
        carrier = next(under, None) if "down" in blocked else None
        sprite._carrier = (carrier, carrier.x, carrier.y) if carrier else None


def _ride(sprite: Sprite, box: Box, walls: Walls) -> None:
    if not sprite._carrier:
        return
    carrier, x, y = sprite._carrier
    others = [each for each in walls if not (isinstance(each, Block) and each.sprite is carrier)]
    moves = carrier.x - x, carrier.y - y
    if len(others) < len(walls) and max(map(abs, moves)) <= Block.side:
        for axis, move in enumerate(moves):
            _slide(box, axis, move, others, set())


def _is_in_wall(box: Box, walls: Walls) -> bool:
    return any(each.overlaps(box) for each in walls)


def _is_buried(box: Box, walls: Walls) -> bool:
    return _is_in_wall(Box(box.centre, (2 * SKIN, 2 * SKIN)), walls)


def _has_walked(box: Box, last: tuple[float, float], walls: Walls) -> bool:
    """A short move is a walk, which a wall stops. A long one is a jump to another place."""
    distance = max(abs(box.centre[ACROSS] - last[ACROSS]), abs(box.centre[DOWN] - last[DOWN]))
    if not distance:
        return False
    size, tile = 2 * max(box.half), max(each.side for each in walls)
    if distance <= max(size, tile, min(QUICKEST_WALK, 3 * tile)):
        return True
    is_straight = box.centre[ACROSS] == last[ACROSS] or box.centre[DOWN] == last[DOWN]
    return distance < size + tile and (_is_in_wall if is_straight else _is_buried)(box, walls)


def _slide(box: Box, axis: int, wanted: float, walls: Walls, blocked: set[str]) -> bool:
    """Go as far as the walls allow. True if that was all the way."""
    if not wanted:
        return True
    free = min([each.room(box, axis, wanted) for each in walls]) if walls else abs(wanted)
    box.centre[axis] += math.copysign(free, wanted)
    if free < abs(wanted):
        blocked.add(DIRECTIONS[axis][wanted > 0])
    return free >= abs(wanted)


def _step_out(box: Box, walls: Walls) -> None:
    """Take the shortest way out. A sprite too large for its passage squeezes to a tile's size."""
    if not _is_in_wall(box, walls):
        return
    tile = min(each.side for each in walls)
    # A box that still covers its old centre can't have come out on the far side of a wall.
    further = tile if _is_buried(box, walls) else 0
    for half in (box.half, (min(box.half[0], tile / 2), min(box.half[1], tile / 2))):
        box.half = half
        across, down = (
            {0, *(s for each in walls for s in each.ways_out(box, axis, half[axis] + further))}
            for axis in (ACROSS, DOWN)
        )
        x, y = box.centre
        for _, dy, dx in sorted((dx * dx + dy * dy, dy, dx) for dx in across for dy in down):
            if not _is_in_wall(Box([x + dx, y + dy], half), walls):
                box.centre = [x + dx, y + dy]
                return
