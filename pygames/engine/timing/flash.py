"""A colour that is laid over a sprite for a moment."""

from collections.abc import Callable
from typing import Any

from pygames.engine.errors import number
from pygames.engine.media.colors import check_color
from pygames.engine.timing.clock import steps_in
from pygames.engine.timing.pending import Pending

BLINK = 12  # steps on, then as many off: under the three flashes a second that WCAG allows


class Flash(Pending):
    def __init__(self, sprite: Any, color: str, seconds: float) -> None:
        check_color(color)
        number("seconds", seconds)
        self._sprite, self._color = sprite, color
        self._steps, self._taken = steps_in(seconds), 0
        sprite._run_timer(self)
        if not self.done:
            sprite._flash_tint = color
            sprite._has_flash = True

    def cancel(self) -> None:
        if not self.done:
            self._sprite._flash_tint, self._sprite._has_flash = "", False
        super().cancel()

    def _step(self, is_playing: Callable[[], bool]) -> None:
        self._taken += 1
        if self._taken >= self._steps:
            self.cancel()
        elif not self._sprite.game._match.calm:
            self._sprite._flash_tint = "" if self._taken // BLINK % 2 else self._color
