"""Finds the sprites that look different from when they were last dressed.

A game may change a sprite in any way, and nothing tells of it. So each frame compares them all.
"""

from collections.abc import Iterable, Sequence

from pygames.browser.paint.view import View
from pygames.engine.media.looks import Sheet
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap


class Changes:
    def __init__(self, view: View) -> None:
        self._view = view
        self._sprites: Sequence[Sprite] = ()
        self._dresses: list[object] = []
        # Those that can change with no new value in a field, and their details as last seen.
        self._lively: dict[Sprite, object] = {}

    def forget(self) -> None:
        """Every sprite has changed."""
        self._sprites, self._dresses, self._lively = (), [], {}

    def among(self, sprites: Sequence[Sprite]) -> list[Sprite]:
        """Those that are new, or have changed in more than their place. Then call `follow`."""
        dresses = self._dresses_of(sprites)
        if sprites is not self._sprites:
            old = dict(zip(self._sprites, self._dresses, strict=True))
            pairs = zip(sprites, dresses, strict=True)
            changed = [sprite for sprite, dress in pairs if dress != old.get(sprite)]
            for sprite in self._lively.keys() - sprites:
                del self._lively[sprite]
        elif dresses != self._dresses:
            triples = zip(sprites, dresses, self._dresses, strict=True)
            changed = [sprite for sprite, dress, before in triples if dress != before]
        else:
            changed = []
        self._sprites, self._dresses = sprites, dresses
        for sprite in changed:
            self._lively.pop(sprite, None)
        for sprite, details in self._lively.items():
            if self._details(sprite) != details:
                changed.append(sprite)
        return changed

    def follow(self, dressed: Iterable[Sprite]) -> None:
        """Only once a file has been put on is it known whether it is an animation."""
        moving = self._view.images.moving
        for sprite in dressed:
            look = sprite.look
            if (
                (isinstance(look, Sheet) and look.frame is None)
                or (moving and look in moving)
                or sprite.parts
                or isinstance(sprite.size, list)
                or isinstance(sprite.anchor, list)
                or isinstance(sprite, TileMap)
            ):
                self._lively[sprite] = self._details(sprite)

    def _dresses_of(self, sprites: Sequence[Sprite]) -> list[object]:
        is_styled = self._view.is_styled
        return [
            (
                sprite.look,
                sprite.size,
                sprite.background,
                sprite.layer,
                sprite.visible,
                sprite.opacity,
                sprite.scale,
                sprite.flip,
                sprite.fixed,
                sprite.stage,
                not sprite.parts,
                is_styled and (sprite.tint, sprite.anchor),
            )
            for sprite in sprites
        ]

    def _details(self, sprite: Sprite) -> object:
        frame, size, anchor = self._view.frame, sprite.size, sprite.anchor
        details: list[object] = [frame(sprite.look, sprite._look_since)]
        if isinstance(size, list):
            details += size
        if isinstance(anchor, list):
            details += anchor
        if parts := sprite.parts:
            details += self._dresses_of(parts)
            details += [(part, part.x, part.y, part.heading, self._details(part)) for part in parts]
        if isinstance(sprite, TileMap):
            details += sprite.tile, *sprite.rows
            details += [(name, look, frame(look, 0)) for name, look in sprite.looks.items()]
        return details
