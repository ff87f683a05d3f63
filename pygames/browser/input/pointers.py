"""The mouse and fingers: on a kit game's stage, and on its `Button`s."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

import js

from pygames.browser.input.controls import Controls
from pygames.browser.input.listeners import Listeners
from pygames.browser.input.pad import ACTION
from pygames.browser.input.stage_place import stage_place
from pygames.browser.seam.bridge import Bridge
from pygames.engine.input.gestures import Stroke
from pygames.engine.input.keys import MOUSE

CONTROLS = "button, a[href], input, textarea, select, label, summary"
BUTTON = "[data-button]"  # a Button's element
DRAGS = "[data-drags]"  # one that the engine moves, and taps, as it does any sprite
LONG_PRESS = 0.5  # seconds


@dataclass
class Finger:
    number: int
    stroke: Stroke
    owes_tap: bool  # whether it taps as it lifts, unless it has swiped or pressed long
    since: float | None = None


class Pointers:
    def __init__(
        self,
        bridge: Bridge,
        controls: Controls,
        listeners: Listeners,
        on_touch: Callable[[float, float], None],
        on_button: Callable[[Any], None],
    ) -> None:
        self._bridge = bridge
        self._controls = controls
        self._on_touch = on_touch
        self._on_button = on_button
        self._listeners = listeners
        self._has_mouse = False
        self._began_on_stage = False  # whether the last press was sent as a tap already
        self.long_press: Finger | None = None  # one that may yet become a right click
        self._fingers: dict[int, Finger] = {}  # by pointerId
        self._place = (0.0, 0.0)
        listeners.add(bridge.root, "pointerdown", self._down)
        listeners.add(bridge.root, "pointermove", self._move)
        listeners.add(bridge.root, "pointerup pointercancel lostpointercapture", self._up)
        listeners.add(bridge.root, "click", self._click)
        listeners.add(bridge.root, "contextmenu", self._long_press)
        listeners.add(bridge.view, "pointerleave", self._leave)

    def begin(self) -> None:
        """Switch to a new game. Only one that names the wheel may hold up the page's scrolling."""
        session = self._controls.session
        if session and not self._has_mouse and session.bindings.keys() & MOUSE.values():
            from pygames.browser.input.mouse import Mouse

            self._has_mouse = True
            Mouse(self._bridge, self._controls, self._listeners, self._hover)

    def poll(self, now: float) -> None:
        """A finger that stays where it is for a moment is the right button."""
        if not (finger := self.long_press):
            return
        finger.since = finger.since or now
        if finger.stroke.direction or finger not in self._fingers.values():
            self.long_press = None
        elif now - finger.since >= LONG_PRESS:
            self.long_press, finger.owes_tap = None, False
            self._controls.strike("MouseRight")

    def _on_stage(self, event: Any) -> tuple[float, float]:
        if session := self._controls.session:
            x, y = stage_place(self._bridge, event, session.game.size[0])
            self._place = round(x, 1), round(y, 1)
        return self._place

    def _is_in_view(self, event: Any) -> bool:
        return bool(event.composedPath().includes(self._bridge.view))

    def _down(self, event: Any) -> None:
        session, target, pointer = self._controls.session, event.target, event.pointerId
        self._began_on_stage = False
        if not session or event.button or target.closest(ACTION):
            return
        if target.closest(f"{BUTTON}:not({DRAGS})"):
            event.preventDefault()  # the game keeps the focus, so that Space stays its own
            self._bridge.element.focus()
        elif target.closest(DRAGS) or (self._is_in_view(event) and not target.closest(CONTROLS)):
            self._began_on_stage = True
            if target.closest(DRAGS):
                event.preventDefault()
            self._bridge.element.focus()
            self._bridge.view.setPointerCapture(pointer)
            place = self._on_stage(event)
            self._on_touch(*place)
            taken = {finger.number for finger in self._fingers.values()}
            number = next(number for number in count() if number not in taken)
            may_be_long = event.pointerType == "touch" and self._controls.hears("MouseRight")
            # With nothing to tell it from, a tap needn't wait for the finger to lift.
            taps, waits = session.has_hook("on_tap"), may_be_long or session.has_hook("on_swipe")
            finger = Finger(number, Stroke(event.clientX, event.clientY), taps and waits)
            self._fingers[pointer] = finger
            self.long_press = finger if may_be_long else None
            self._controls.point(number, *place, True)
            if taps and not waits:
                self._controls.add(("tap", *place))

    def _move(self, event: Any) -> None:
        session, pointer = self._controls.session, event.pointerId
        if pointer in self._fingers:
            finger = self._fingers[pointer]
            self._controls.point(finger.number, *self._on_stage(event), True)
            swipe = finger.stroke.move(event.clientX, event.clientY)
            if swipe and session and session.has_hook("on_swipe"):
                self._controls.add(("swipe", swipe))
        elif event.pointerType != "touch" and self._is_in_view(event):
            self._hover(event)

    def _hover(self, event: Any) -> None:
        if not self._fingers:
            self._controls.point(0, *self._on_stage(event), False)

    def _leave(self, event: Any) -> None:
        """Ignored while a finger is down, because a finger also leaves as it lifts."""
        if not self._fingers:
            self._controls.leave()

    def _up(self, event: Any) -> None:
        pointer = event.pointerId
        if pointer in self._fingers:
            finger = self._fingers.pop(pointer)
            is_lifted = event.type == "pointerup"
            place = self._on_stage(event) if is_lifted else self._place
            if is_lifted and finger.owes_tap and not finger.stroke.direction:
                self._controls.add(("tap", *place))
            self._controls.point(finger.number, *place, False)

    def _click(self, event: Any) -> None:
        """A click with no `detail` comes from Enter or a screen reader, and not from a pointer."""
        button = event.target.closest(BUTTON)
        if button and not (event.detail and self._began_on_stage):
            self._on_button(button)

    def _long_press(self, event: Any) -> None:
        if self._fingers and js.matchMedia("(any-pointer: coarse)").matches:
            event.preventDefault()
        elif not (event.defaultPrevented or self._controls.hears("MouseRight")):
            self._controls.release_all()  # an open menu swallows keyup

    def release_all(self) -> None:
        for finger in self._fingers.values():
            self._controls.point(finger.number, *self._place, False)
        self._fingers.clear()
