"""Finds the sprites that look different from when they were last refreshed.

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
        self._appearances: list[object] = []
        # These can change with no new value in a field. Each has what was last seen of that.
        self._frames: dict[Sprite, int] = {}  # animations
        self._insides: dict[Sprite, object] = {}  # those with parts, tiles or a list

    def forget(self) -> None:
        """Every sprite has changed."""
        self._sprites, self._appearances, self._frames, self._insides = (), [], {}, {}

    def among(self, sprites: Sequence[Sprite]) -> list[Sprite]:
        """Those that are new, or have changed in more than their place. Then call `follow`."""
        appearances = self._appearances_of(sprites)
        if sprites is not self._sprites:
            old = dict(zip(self._sprites, self._appearances, strict=True))
            pairs = zip(sprites, appearances, strict=True)
            changed = [sprite for sprite, appearance in pairs if appearance != old.get(sprite)]
            self._drop(old.keys() - sprites)
        elif appearances != self._appearances:
            triples = zip(sprites, appearances, self._appearances, strict=True)
            changed = [sprite for sprite, appearance, before in triples if appearance != before]
        else:
            changed = []
        self._sprites, self._appearances = sprites, appearances
        self._drop(changed)
        frame = self._view.frame
        for sprite, before in self._frames.items():
            if (now := frame(sprite.look, sprite._look_since)) != before:
                self._frames[sprite] = now
                changed.append(sprite)
        for sprite, seen in self._insides.items():
            if (inside := self._inside(sprite)) != seen:
                self._insides[sprite] = inside
                changed.append(sprite)
        return changed

    def follow(self, refreshed: Iterable[Sprite]) -> None:
        """Only once a file has been put on is it known whether it is an animation."""
        moving = self._view.images.moving
        for sprite in refreshed:
            if sprite in self._frames or sprite in self._insides:
                continue
            look = sprite.look
            has_list = isinstance(sprite.size, list) or isinstance(sprite.anchor, list)
            if sprite.parts or has_list or isinstance(sprite, TileMap):
                self._insides[sprite] = self._inside(sprite)
            elif (isinstance(look, Sheet) and look.frame is None) or (moving and look in moving):
                self._frames[sprite] = self._view.frame(look, sprite._look_since)

    def _drop(self, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            self._frames.pop(sprite, None)
            self._insides.pop(sprite, None)

    def _appearances_of(self, sprites: Sequence[Sprite]) -> list[object]:
        is_styled = self._view.is_styled
        appearances: list[object] = [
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
        if self._view.has_effects:
            effects = [(sprite._flash_tint, sprite.parallax) for sprite in sprites]
            return [*zip(appearances, effects, strict=True)]
        return appearances

    def _inside(self, sprite: Sprite) -> object:
        frame, size, anchor = self._view.frame, sprite.size, sprite.anchor
        inside: list[object] = [frame(sprite.look, sprite._look_since)]
        if isinstance(size, list):
            inside += size
        if isinstance(anchor, list):
            inside += anchor
        if parts := sprite.parts:
            inside += self._appearances_of(parts)
            inside += [(part, part.x, part.y, part.heading, self._inside(part)) for part in parts]
        if isinstance(sprite, TileMap):
            inside += sprite.tile, *sprite.rows
            inside += [(name, look, frame(look, 0)) for name, look in sprite.looks.items()]
        return inside
