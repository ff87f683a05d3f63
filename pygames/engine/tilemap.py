"""A level drawn as text."""

import unicodedata
from collections.abc import Mapping
from textwrap import dedent
from typing import Any

from pygames.engine.errors import GameError, number, positive
from pygames.engine.fields import point_of
from pygames.engine.media.looks import Look
from pygames.engine.sprite import Sprite, check_is_sprite
from pygames.engine.surroundings import surroundings

DROP = 0.001  # units: far enough past a ledge's top that it no longer holds


def _plain(text: str) -> str:
    """One character a tile: without a file's BOM, an emoji's style mark or an accent set apart."""
    return unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\ufe0f", "")


def _rows(text: str, is_from_file: bool) -> list[str]:
    """A block in code loses its indentation and the blank lines around it. A drawing keeps them.

    A drawing is text from a file, or text whose first row is spaces from end to end.
    """
    written = text.splitlines()
    lines = "\n".join(line.rstrip() for line in written).rstrip("\n")
    widest = max(map(len, lines.split("\n")))
    if not is_from_file and not (written and written[0].isspace() and len(written[0]) >= widest):
        lines = dedent(lines).lstrip("\n")
    return lines.split("\n") if lines else []


def corner_of(sprite: Sprite) -> tuple[float, float]:
    """Its `left` and `top`, in half the time."""
    x, y, wide, high, _ = sprite._shape()
    return x - wide, y - high


class TileMap(Sprite):
    """One sprite that is a grid of square tiles, a character each, with its top left at (0, 0).

    `looks` gives characters their look. Those in `walls` stop every solid sprite, and those
    in `ledges` hold one up only from above.
    """

    layer = -1
    _is_tiled = True

    def __init__(
        self,
        text: str,
        tile: float = 32,
        looks: Mapping[str, Look] | None = None,
        walls: str = "",
        ledges: str = "",
        **fields: Any,
    ) -> None:
        positive("tile", tile)
        rows = _rows(_plain(text), surroundings().is_from_file(text))
        if not rows:
            raise GameError("This tile map has no tiles.")
        if any("\t" in row for row in rows):
            raise GameError("This tile map has a tab in it. Use spaces or dots for empty tiles.")
        columns = max(map(len, rows))
        self.rows = [row.ljust(columns) for row in rows]
        self.tile = tile
        self.looks = {_plain(character): look for character, look in (looks or {}).items()}
        self.walls = _plain("".join(walls))
        self.ledges = _plain("".join(ledges))
        self.size: tuple[float, float] = (columns * tile, len(rows) * tile)
        self.left = self.top = 0
        super().__init__(**fields)

    def cell(self, x: float, y: float) -> tuple[int, int]:
        """The column and the row under a point."""
        left, top = corner_of(self)
        return int((x - left) // self.tile), int((y - top) // self.tile)

    def center(self, column: int, row: int) -> tuple[float, float]:
        """The point in the middle of a cell."""
        number("column", column)
        number("row", row)
        left, top = corner_of(self)
        return left + (column + 0.5) * self.tile, top + (row + 0.5) * self.tile

    def at(self, x: float, y: float) -> str:
        """The character under a point, or a space outside the map."""
        return self._character(*self.cell(x, y))

    def _character(self, column: int, row: int) -> str:
        rows = self.rows
        return rows[row][column] if 0 <= row < len(rows) and 0 <= column < len(rows[0]) else " "

    def put(self, x: float, y: float, character: str) -> None:
        """Change the tile under a point."""
        column, row = self.cell(x, y)
        character = _plain(character)
        if len(character) != 1 or not (
            0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        ):
            raise GameError("put needs a point on the map and one character.")
        line = self.rows[row]
        self.rows[row] = line[:column] + character + line[column + 1 :]

    def find(self, character: str) -> list[tuple[float, float]]:
        """The centres of a character's tiles, in reading order."""
        left, top, character = self.left, self.top, _plain(character)
        return [
            (left + (column + 0.5) * self.tile, top + (row + 0.5) * self.tile)
            for row, line in enumerate(self.rows)
            for column, found in enumerate(line)
            if found == character
        ]

    def under(self, sprite: Sprite) -> set[str]:
        """The characters that a sprite overlaps, with a space for all that is outside the map."""
        from pygames.engine.physics.tiles import characters_under

        check_is_sprite(sprite)
        return characters_under(self, sprite)

    def drop(self, sprite: Sprite) -> bool:
        """Let a sprite fall through the ledge that it stands on. False if it stands on none."""
        from pygames.engine.physics.tiles import characters_underfoot

        check_is_sprite(sprite)
        floor = characters_underfoot(self, sprite)
        if floor.isdisjoint(self.ledges) or not floor.isdisjoint(self.walls):
            return False
        sprite.y += DROP
        sprite.blocked -= {"down"}
        if last := sprite._last_place:  # or the ledge would stop this move, as it does a walk
            sprite._last_place = last[0], last[1] + DROP
        return True

    def path(
        self,
        start: Sprite | tuple[float, float],
        goal: Sprite | tuple[float, float],
        through: str = "",
    ) -> list[tuple[float, float]]:
        """The centres of the tiles on a shortest way, with both ends. Empty if there is none.

        It goes round the walls, or only over the characters in `through`.
        """
        from pygames.engine.physics.paths import shortest_way

        through, rows = _plain("".join(through)), self.rows
        walls = set(self.walls) - {" ", *through}

        def is_free(cell: tuple[int, int]) -> bool:
            column, row = cell
            is_inside = 0 <= row < len(rows) and 0 <= column < len(rows[0])
            return is_inside and rows[row][column] not in walls

        def is_open(cell: tuple[int, int]) -> bool:
            return is_free(cell) and (not through or rows[cell[1]][cell[0]] in through)

        first, last = self.cell(*point_of(start)), self.cell(*point_of(goal))
        way = shortest_way(first, last, is_open) if is_free(first) and is_free(last) else []
        return [TileMap.center(self, *cell) for cell in way]
