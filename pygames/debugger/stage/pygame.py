"""Keeps copies of pygame's display, and paints one."""

import math
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from pygames.browser.seam.bridge import Bridge
from pygames.kinds.common.scripts import script

PREVIEW_SIDE = 240  # px


class PygameStage:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._outlets = script("pygame").openOutlets(bridge)
        self._outlets.devices.attach(sys.modules["pyodide_js"])

    def picture(self, is_preview: bool) -> Callable[[], None] | None:
        """Call it as the program shows its display."""
        pygame = sys.modules["pygame"]
        display = pygame.display.get_surface()
        size = display.get_size()
        shrink = max(max(size) / PREVIEW_SIDE, 1) if is_preview else 1
        small = [math.ceil(side / shrink) for side in size]
        return partial(self._paint, pygame.transform.scale(display, small), size)

    def _paint(self, surface: Any, size: tuple[int, int]) -> None:
        self._bridge.stage.resize(*size)
        self._outlets.showCanvas(size[0])
        self._outlets.devices.show(surface._at)

    def clear(self) -> None:
        self._outlets.canvas.hidden = True

    def close(self) -> None:
        self._outlets.devices.close()
        self._outlets.close()
