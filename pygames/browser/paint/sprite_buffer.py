"""Packs sprites' places and looks into a typed array for the renderer."""

import struct
from collections.abc import Callable, Sequence

from pygames.browser.seam.stage import Renderer


def packed(numbers: Sequence[float]) -> bytes:
    """As a Float64Array holds them."""
    try:
        return struct.pack(f"{len(numbers)}d", *numbers)
    except struct.error as error:
        raise TypeError(*error.args) from None


class SpriteBuffer:
    """Copies into the renderer's own array, which is far quicker than sharing one of Python's."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._room = -1
        self._fill: Callable[[bytes], None]

    def send(self, numbers: bytes) -> int:
        """Returns how many there are, for the call that reads them."""
        if len(numbers) > self._room:
            self._room = 2 * len(numbers)
            self._fill = self._renderer.reserve(self._room).assign
        self._fill(numbers.ljust(self._room))
        return len(numbers) // 8
