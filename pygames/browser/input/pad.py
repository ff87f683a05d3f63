"""Follows the fingers on the pad's buttons, and on a stage's own `data-action` buttons."""

from collections.abc import Callable
from typing import Any

import js

from pygames.browser.input.listeners import Listeners
from pygames.browser.seam.bridge import Bridge

ACTION = "[data-action]"
NO_POINTER = -1  # stands for the pointerId of a click that a key or a screen reader made


class Pad:
    def __init__(
        self, bridge: Bridge, listeners: Listeners, on_change: Callable[[int, str], None]
    ) -> None:
        """`on_change` gets a pointerId and the action that it holds now, or "" for none."""
        self._player = bridge.element
        self._on_change = on_change
        self._held: dict[int, Any] = {}  # the buttons that are down, by pointerId
        listeners.add(bridge.root, "pointerdown", self._down)
        listeners.add(bridge.root, "pointerup pointercancel lostpointercapture", self._up)
        listeners.add(bridge.root, "pointermove", self._move)
        listeners.add(bridge.root, "click", self._click)
        listeners.add(bridge.root, "contextmenu", self._long_press)

    def _hold(self, pointer: int, button: Any) -> None:
        if before := self._held.pop(pointer, None):
            before.removeAttribute("data-held")
        if button:
            self._held[pointer] = button
            button.setAttribute("data-held", "")
        self._on_change(pointer, button.getAttribute("data-action") if button else "")

    def _down(self, event: Any) -> None:
        if not event.button and (button := event.target.closest(ACTION)):
            event.preventDefault()
            self._player.focus()
            button.setPointerCapture(event.pointerId)
            self._hold(event.pointerId, button)

    def _move(self, event: Any) -> None:
        """A thumb slides from one button of the pad to the next without lifting."""
        if self._held and (button := self._held.get(event.pointerId)):
            under = self._player.shadowRoot.elementFromPoint(event.clientX, event.clientY)
            if under and under.matches(f".pad {ACTION}") and under != button:
                self._hold(event.pointerId, under)

    def _up(self, event: Any) -> None:
        if event.pointerId in self._held:
            self._hold(event.pointerId, None)

    def _click(self, event: Any) -> None:
        if not event.detail and (button := event.target.closest(ACTION)):
            self._hold(NO_POINTER, button)
            self._hold(NO_POINTER, None)

    def _long_press(self, event: Any) -> None:
        """A finger that stays on a button must not open the browser's menu."""
        if self._held and js.matchMedia("(any-pointer: coarse)").matches:
            event.preventDefault()

    def release_all(self) -> None:
        for pointer in list(self._held):
            self._hold(pointer, None)
