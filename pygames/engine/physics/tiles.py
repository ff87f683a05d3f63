"""Which tiles of a map a sprite overlaps."""

from collections.abc import Iterator
from typing import Any

from pygames.engine.physics import collision, turned
from pygames.engine.physics.collision import SKIN, Contact, Shape


def _lanes(low: float, high: float, side: float, count: int) -> range:
    """The columns or rows between two places. One on each side stands for all that is outside."""
    first, last = int((low + SKIN) // side), int((high - SKIN) // side)
    return range(min(max(first, -1), count), min(max(last, -1), count) + 1)


def _tiles_in(level: Any, bounds: Shape) -> Iterator[tuple[str, Shape | None]]:
    """The character and the box of each tile within `bounds`. Outside the map, the box is None."""
    x, y, wide, high, _ = bounds
    left, top, side = level.left, level.top, level.tile
    width, height = len(level.rows[0]), len(level.rows)
    for row in _lanes(y - high - top, y + high - top, side, height):
        for column in _lanes(x - wide - left, x + wide - left, side, width):
            if 0 <= row < height and 0 <= column < width:
                centre = left + (column + 0.5) * side, top + (row + 0.5) * side
                yield level.rows[row][column], (*centre, side / 2, side / 2, False)
            else:
                yield " ", None


def _contact(outline: tuple[Shape, float], tile: Shape, dx: float, dy: float) -> Contact | None:
    shape, heading = outline
    if heading:
        found = turned.turned_crossing(shape, heading, tile, 0, dx, dy)
    else:
        found = collision.crossing(shape, tile, dx, dy)
    return found if found and found.depth > SKIN else None


def characters_under(level: Any, sprite: Any) -> set[str]:
    outline = sprite._outline()
    tiles = _tiles_in(level, sprite._shape())
    return {name for name, tile in tiles if tile is None or _contact(outline, tile, 0, 0)}


def characters_underfoot(level: Any, sprite: Any) -> set[str]:
    """Those of the tiles on whose tops its feet rest."""
    x, y, wide, high, _ = sprite._shape()
    tiles = _tiles_in(level, (x, y + high + level.tile / 2, wide, level.tile / 4, False))
    return {name for name, tile in tiles if tile and abs(tile[1] - tile[3] - y - high) <= SKIN}


def meet_tiles(me: Any, other: Any, dx: float, dy: float) -> Contact | None:
    """The way out of the deepest tile, where either is a map. A tile that is air doesn't count."""
    if not other._is_tiled:
        found = meet_tiles(other, me, -dx, -dy)
        return found and Contact(-found.nx, -found.ny, found.depth)
    filled = {*other.walls, *other.ledges, *(name for name, look in other.looks.items() if look)}
    outline = me._outline()
    contacts = [
        _contact(outline, tile, dx, dy)
        for name, tile in _tiles_in(other, collision.swept(me._shape(), dx, dy))
        if tile and name in filled
    ]
    return max(filter(None, contacts), key=lambda found: found.depth, default=None)
