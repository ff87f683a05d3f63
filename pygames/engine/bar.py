"""A sprite that shows health or progress."""

from functools import lru_cache
from typing import Any

from pygames.engine.errors import GameError, number, positive
from pygames.engine.media.looks import Fill
from pygames.engine.sprite import Sprite

GRADES = 256  # each has its own bitmap

# The same look each time, so that the engine sees no change and checks it only once.
_fill = lru_cache(maxsize=1024)(Fill)


class Bar(Sprite):
    """It fills from the left with `color`, as far as `value` is on the way to `full`."""

    value: float = 100
    full: float = 100
    color: str = "limegreen"
    background = "#17142b"
    size: float | tuple[float, float] = (48, 8)

    def __init__(
        self, value: float | None = None, full: float | None = None, **fields: Any
    ) -> None:
        given = {"value": value, "full": full}
        fields |= {name: n for name, n in given.items() if n is not None}
        super().__init__(**fields)
        _ = self.look  # so that a bad value is reported on this line

    @property
    def look(self) -> Fill:  # type: ignore[override]
        try:
            number("value", self.value)
            positive("full", self.full)
        except GameError as error:
            error.clue.text = f".{error.message.values['name']}"
            raise
        grade = min(max(self.value / self.full, 0), 1) * GRADES
        # Rounded up, so that the last of someone's health still shows.
        return _fill(str(self.color), -(-grade // 1) / GRADES)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.value!r}, {self.full!r}, x={self.x!r}, y={self.y!r})"
