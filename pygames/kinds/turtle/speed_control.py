"""The buttons in the player's bar that change a `Pace`. The choice is saved with the game."""

import json
from collections.abc import Callable

from pyodide.ffi import create_proxy

from pygames.browser.seam.bridge import Bridge
from pygames.browser.words import say
from pygames.engine.errors import Message
from pygames.kinds.common.scripts import script
from pygames.kinds.turtle.pace import SPEEDS
from pygames.kinds.turtle.seam import SpeedView

SAVED_AS = "turtle speed"


def saved_speed(bridge: Bridge) -> int:
    speed = json.loads(bridge.saved).get(SAVED_AS)
    return int(speed) if speed in SPEEDS else 1


class SpeedControl:
    def __init__(self, bridge: Bridge, on_change: Callable[[int], None]) -> None:
        self._bridge = bridge
        self._speed = saved_speed(bridge)
        self._on_change = on_change
        self._listener = create_proxy(self._change)
        words = Message("Speed"), Message("Slower"), Message("Faster")
        self._view: SpeedView = script("turtle").openSpeedControl(
            bridge,
            *(say(word, bridge.language) for word in words),
            bridge.whileAlive(self._listener),
        )
        self._show()

    def _show(self) -> None:
        speed = self._speed
        self._view.show(speed, speed != SPEEDS[0], speed != SPEEDS[-1])

    def _change(self, steps: int) -> None:
        index = SPEEDS.index(self._speed) + steps
        self._speed = speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]
        self._on_change(speed)
        saved = json.loads(self._bridge.saved) | {SAVED_AS: speed}
        self._bridge.saved = json.dumps(saved, ensure_ascii=False)
        self._show()

    def remove(self) -> None:
        self._view.remove()
        self._listener.destroy()
