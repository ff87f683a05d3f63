"""The right button and the wheel, for a game that names them. They act as keys."""

from collections.abc import Callable
from typing import Any

from pygames.browser.input.controls import Controls
from pygames.browser.input.listeners import Listeners
from pygames.browser.seam.bridge import Bridge

RIGHT = 2
NOTCH = 50  # pixels that a touchpad scrolls for one turn of a wheel
NEW_SCROLL = 200  # ms without one, after which any scroll is a turn


class Mouse:
    def __init__(
        self, bridge: Bridge, controls: Controls, listeners: Listeners, aim: Callable[[Any], None]
    ) -> None:
        """`aim` tells the game where an event's pointer is."""
        self._player = bridge.element
        self._controls = controls
        self._aim = aim
        self._scrolled = 0.0
        self._scrolled_at = 0.0
        # These are mouse events, since pointer events miss a second button while a first is down.
        listeners.add(bridge.view, "mousedown", self._down)
        listeners.add(bridge.root, "mouseup mouseleave", self._up)
        listeners.add(bridge.root, "contextmenu", self._menu)
        listeners.add(bridge.view, "wheel", self._wheel)
        self._is_down = False

    def _down(self, event: Any) -> None:
        self._is_down = event.button == RIGHT and self._controls.hears("MouseRight")
        if self._is_down:
            self._aim(event)
            self._controls.hold_key("MouseRight")

    def _up(self, event: Any) -> None:
        if event.button == RIGHT or event.type == "mouseleave":
            self._controls.hold("MouseRight", ())

    def _menu(self, event: Any) -> None:
        """On Windows it comes after the button is up, when that click may have stopped play."""
        if self._is_down or self._controls.hears("MouseRight"):
            event.preventDefault()
        self._is_down = False

    def _wheel(self, event: Any) -> None:
        """The page keeps the wheel until the game has the focus, and always keeps it to zoom."""
        turn = event.deltaY * (NOTCH if event.deltaMode else 1)
        code = "WheelUp" if turn < 0 else "WheelDown"
        if not turn or event.ctrlKey or not self._controls.hears(code):
            return
        if not self._player.matches(":focus-within"):
            return
        event.preventDefault()
        is_new = event.timeStamp - self._scrolled_at > NEW_SCROLL
        self._scrolled, self._scrolled_at = self._scrolled + turn, event.timeStamp
        if is_new or abs(self._scrolled) >= NOTCH:
            self._scrolled = 0
            self._aim(event)
            self._controls.strike(code)
