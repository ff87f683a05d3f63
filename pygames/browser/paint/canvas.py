"""Gives sprites their bitmaps, as rows of numbers for site/scripts/player/backdrop.ts.

Places and sizes are in canvas pixels.
"""

import math
from itertools import count
from typing import TypeAlias

from pygames.browser.paint.bitmaps import Bitmaps
from pygames.browser.paint.lettering import is_read
from pygames.browser.paint.view import View
from pygames.engine.media.looks import Rect
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap

Matrix: TypeAlias = tuple[float, float, float, float, float, float]

MOST_DETAIL = 4
HIDDEN, PLAIN, POSED, TILES = range(4)  # the first number of a row


class CanvasPainter:
    def __init__(self, view: View, bitmaps: Bitmaps) -> None:
        self._view = view
        self._bitmaps = bitmaps
        self._ids = count()
        self._maps: dict[Sprite, tuple[int, list[str]]] = {}  # each map's id and lines

    def refresh(self, sprite: Sprite) -> list[float]:
        """All that its picture depends on, but for its place and its heading."""
        view, zoom = self._view, self._view.zoom_of(sprite)
        if not sprite.visible:
            return [HIDDEN]
        if isinstance(sprite, TileMap):
            return self._refresh_tiles(sprite, zoom)
        is_posed = sprite.parts or sprite.flip or sprite.scale != 1 or sprite.opacity != 1
        if is_posed or view.offset_of(sprite):
            row: list[float] = [POSED]
            self._pose(sprite, (1, 0, 0, 1, 0, 0), 0, 1, zoom, row)
            return row
        bitmap = self._bitmaps.get(
            sprite.look,
            sprite.size,
            sprite.background,
            sprite._look_since,
            1,
            zoom,
            view.tint_of(sprite),
        )
        return [PLAIN, bitmap.id, bitmap.width, bitmap.height] if bitmap else [HIDDEN]

    def forget(self, sprite: Sprite) -> None:
        if sprite in self._maps:
            self._view.renderer.dropMap(self._maps.pop(sprite)[0])

    def _pose(
        self,
        sprite: Sprite,
        at: Matrix,
        heading: float,
        opacity: float,
        zoom: float,
        row: list[float],
    ) -> None:
        """`at` has its origin at the sprite's place, and the pose of whatever it is part of."""
        view = self._view
        a, b, c, d, x, y = at
        angle = math.radians(heading)
        cos, sin = math.cos(angle) * sprite.scale, math.sin(angle) * sprite.scale
        side, is_in_mirror = -1 if sprite.flip else 1, a * d < b * c
        a, b, c, d = (
            (a * cos + c * sin) * side,
            (b * cos + d * sin) * side,
            c * cos - a * sin,
            d * cos - b * sin,
        )
        pixels, tint = view.pixels * zoom, view.tint_of(sprite)
        if offset := view.offset_of(sprite):
            dx, dy = offset[0] * pixels, offset[1] * pixels
            x, y = x + a * dx + c * dy, y + b * dx + d * dy
        if is_in_mirror and is_read(sprite.look):
            a, b = -a, -b
        opacity *= min(max(sprite.opacity, 0), 1)
        detail = min(max(math.ceil(math.hypot(a, b) - 0.3), 1), MOST_DETAIL)
        if bitmap := self._bitmaps.get(
            sprite.look, sprite.size, sprite.background, sprite._look_since, detail, zoom, tint
        ):
            row += (
                bitmap.id,
                bitmap.width,
                bitmap.height,
                bitmap.is_crisp,
                opacity,
                a,
                b,
                c,
                d,
                x,
                y,
            )
        for part in sorted(sprite.parts, key=lambda part: part.layer) if sprite.parts else ():
            if part.visible:
                dx, dy = part.x * pixels, part.y * pixels
                origin = (a, b, c, d, x + a * dx + c * dy, y + b * dx + d * dy)
                self._pose(part, origin, part.heading, opacity, zoom, row)

    def _refresh_tiles(self, tiles: TileMap, zoom: float) -> list[float]:
        view, tile, tint = self._view, tiles.tile, self._view.tint_of(tiles)
        back = self._bitmaps.get(Rect(tiles.background), 1) if tiles.background else None
        row = [TILES, self._send_lines(tiles), len(tiles.rows), tile * view.pixels * zoom]
        row += min(max(tiles.opacity, 0), 1), back.id if back else 0
        for name, look in tiles.looks.items():
            bitmap = self._bitmaps.get(look, (tile, tile), zoom=zoom, tint=tint)
            if bitmap and isinstance(name, str) and len(name) == 1:
                row += ord(name), bitmap.id, bitmap.padded, bitmap.width, bitmap.height
        return row

    def _send_lines(self, tiles: TileMap) -> int:
        """Only those that have changed, since a map may be large. Returns its id."""
        id, sent = self._maps.get(tiles) or (next(self._ids), [])
        for number, line in enumerate(tiles.rows):
            if number >= len(sent) or line != sent[number]:
                self._view.renderer.setLine(id, number, line)
        self._maps[tiles] = id, list(tiles.rows)
        return id
