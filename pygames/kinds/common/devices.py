"""The keyboard, the mouse and the pad, as a desktop's window would get them."""

from typing import Any, Literal, Protocol, TypeAlias

from pygames.browser.input.key_events import KeyEvents, KeyPress
from pygames.browser.input.listeners import Listeners
from pygames.browser.input.pad import Pad
from pygames.browser.input.stage_place import stage_place
from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.news import Action

Phase: TypeAlias = Literal["down", "move", "up"]

BROWSER_KEYS = ("F5", "F11", "F12")
ARROWS = {"ArrowLeft": "left", "ArrowUp": "up", "ArrowDown": "down", "ArrowRight": "right"}
WASD = ("KeyA", "KeyW", "KeyS", "KeyD")
SIGNS = {"Space": " ", "Comma": ",", "Period": ".", "Minus": "-", "Equal": "=", "Slash": "/"}
MOST_BUTTONS = 18  # a program that uses more keys gets the phone's keyboard too
REPEAT_AFTER, REPEAT_EVERY = 0.25, 1 / 30  # seconds


class Window(Protocol):
    size: tuple[float, float]

    def hear_key(self, code: str, key: str, is_down: bool, is_repeat: bool) -> bool: ...
    def hear_pointer(self, phase: Phase, x: float, y: float, button: int) -> None: ...


def key_of(code: str) -> str:
    """What the key in this place types on an American keyboard, as KeyboardEvent.key has it."""
    if code.startswith(("Key", "Digit")):
        return code[-1].lower()
    is_modifier = code.startswith(("Shift", "Control", "Alt"))
    return code.removesuffix("Left").removesuffix("Right") if is_modifier else SIGNS.get(code, code)


def actions(buttons: list[str]) -> list[Action]:
    """A button is a KeyboardEvent.code, or a character that has no key of its own."""
    # Movement comes first, so that it is never among the keys that get no button.
    codes = dict.fromkeys([*(code for code in (*ARROWS, *WASD) if code in buttons), *buttons])
    return [
        Action(name=ARROWS.get(code, code), label=ARROWS.get(code, code), keys=[code], onPad=True)
        for code in list(codes)[:MOST_BUTTONS]
    ]


class Devices:
    def __init__(self, bridge: Bridge, listeners: Listeners, window: Window) -> None:
        self.actions: list[Action] = []
        self.press: KeyPress | None = None  # the real key press that is being handled
        self._bridge = bridge
        self._window = window
        self._keys: dict[str, str] = {}  # those that are down, by code
        self._thumbs: dict[int, str] = {}  # the key that each finger holds on the pad, by pointerId
        self._repeats: dict[int, float] = {}  # when each of those is next to repeat
        self._pointer: int | None = None
        self._place = (0.0, 0.0)
        self._button = 1
        KeyEvents(bridge, listeners, self)
        self._pad = Pad(bridge, listeners, self._hold_button)
        listeners.add(bridge.root, "pointerdown", self._down)
        listeners.add(bridge.root, "pointermove", self._move)
        listeners.add(bridge.root, "pointerup pointercancel lostpointercapture", self._up)
        listeners.add(bridge.view, "contextmenu", lambda event: event.preventDefault())

    def _press(self, code: str, key: str, is_repeat: bool = False) -> bool:
        self._keys[code] = key
        return self._window.hear_key(code, key, True, is_repeat)

    def key_down(self, press: KeyPress) -> bool:
        self.press = press
        is_used = self._press(press.code, press.key, press.is_repeat)
        self.press = None
        return is_used and press.key not in BROWSER_KEYS

    def key_up(self, code: str) -> None:
        if code in self._keys:
            self._window.hear_key(code, self._keys.pop(code), False, False)

    def character_typed(self, character: str) -> None:
        code = next((code for code, sign in SIGNS.items() if sign == character), character)
        if character.isascii() and character.isalnum():
            code = f"{'Digit' if character.isdigit() else 'Key'}{character.upper()}"
        self._press(code, character)
        self.key_up(code)

    def _hold_button(self, pointer: int, action: str) -> None:
        self._repeats.pop(pointer, None)
        if before := self._thumbs.pop(pointer, None):
            self.key_up(before)
        if code := next((each["keys"][0] for each in self.actions if each["name"] == action), ""):
            self._thumbs[pointer] = code
            self._press(code, key_of(code))

    def repeat(self, now: float) -> bool:
        """A held button repeats, as a held key does. Returns whether any is held."""
        for pointer, code in self._thumbs.items():
            due = self._repeats.setdefault(pointer, now + REPEAT_AFTER)
            if now >= due:
                self._repeats[pointer] = max(due + REPEAT_EVERY, now)
                self._press(code, key_of(code), is_repeat=True)
        return bool(self._thumbs)

    def _point(self, phase: Phase, event: Any) -> None:
        self._place = stage_place(self._bridge, event, self._window.size[0])
        self._window.hear_pointer(phase, *self._place, self._button)

    def _down(self, event: Any) -> None:
        bridge, pointer = self._bridge, event.pointerId
        if self._pointer is None and bridge.view.contains(event.target):
            bridge.element.focus()
            bridge.view.setPointerCapture(pointer)
            self._pointer, self._button = pointer, event.button + 1
            if event.pointerType == "touch":
                self._point("move", event)  # a mouse would have come here first
            self._point("down", event)

    def _move(self, event: Any) -> None:
        if self._pointer in (event.pointerId, None) and self._bridge.view.contains(event.target):
            self._point("move", event)

    def _up(self, event: Any) -> None:
        if event.pointerId == self._pointer:
            self._let_go()

    def _let_go(self) -> None:
        if self._pointer is not None:
            self._pointer = None
            self._window.hear_pointer("up", *self._place, self._button)

    @property
    def held(self) -> list[Any]:
        """The keys and the pointer that are down, as JSON can hold them."""
        return [self._keys, self._pointer, self._place, self._button]

    @held.setter
    def held(self, held: list[Any]) -> None:
        self._keys, self._pointer, self._place, self._button = held

    def release_all(self) -> None:
        self._pad.release_all()
        for code in list(self._keys):
            self.key_up(code)
        self._let_go()
