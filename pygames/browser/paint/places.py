"""Where every sprite is, and where it was a step ago, as numbers that JavaScript can read."""

from collections.abc import Sequence
from math import nan

from pygames.browser.paint.sprite_buffer import packed
from pygames.engine.camera import Camera
from pygames.engine.sprite import Sprite


class Places:
    """`now` and `last` hold every x, then the camera's left, then every y, then its top."""

    def __init__(self) -> None:
        self.sprites: Sequence[Sprite] = ()
        self.now = self.last = packed([nan, nan])
        self.headings = b""
        self._headings: list[float] = []
        self._step = -1

    def update(self, sprites: Sequence[Sprite], camera: Camera, step: int) -> None:
        """Call it before a frame's last step, and before painting."""
        across = [sprite.x for sprite in sprites]
        across.append(camera.left)
        down = [sprite.y for sprite in sprites]
        down.append(camera.top)
        now = packed(across) + packed(down)
        headings = [sprite.heading for sprite in sprites]
        if headings != self._headings:
            self.headings, self._headings = packed(headings), headings
        if step != self._step:
            self.last = self.now
        if sprites is not self.sprites:
            self._realign(sprites)
        self.sprites, self.now, self._step = sprites, now, step

    def is_at(self, step: int) -> bool:
        return step == self._step

    def _realign(self, sprites: Sequence[Sprite]) -> None:
        """A new sprite has no last place."""
        count, last = len(self.sprites), memoryview(self.last).cast("d").tolist()
        old = dict(zip(self.sprites, range(count), strict=True))
        indexes = [old.get(sprite, -1) for sprite in sprites]
        indexes.append(count)
        axes = [*last[: count + 1], nan], [*last[count + 1 :], nan]
        self.last = packed([axis[index] for axis in axes for index in indexes])
