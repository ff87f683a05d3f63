"""A sprite that is a button."""

from collections.abc import Callable
from typing import Any

from pygames.engine.fields import PAIRS
from pygames.engine.media.looks import Text
from pygames.engine.media.wrapping import box_width
from pygames.engine.sprite import Sprite

LETTERS = 0.45  # of its height
LEAST_WIDTH = 2.5  # heights


class Button(Sprite):
    """`size` is its height, and its width fits its words. A pair gives both."""

    size: float | tuple[float, float] = 48
    enabled: bool = True  # or else it is grey, and does nothing
    background = "#5b3df5"
    fixed = True
    layer = 50
    stage = "dom"

    def __init__(
        self, text: object = None, on_tap: Callable[[], object] | None = None, **fields: Any
    ) -> None:
        if text is not None:
            self.look = text if isinstance(text, Text) else Text(text)
        if on_tap is not None:
            fields["on_tap"] = on_tap
        super().__init__(**fields)

    def _box(self) -> tuple[float, float]:
        if isinstance(self.size, PAIRS):
            return self.size
        words = self.look.text if isinstance(self.look, Text) else self.look
        return self.size * max(box_width(str(words)) * LETTERS + 1, LEAST_WIDTH), self.size
