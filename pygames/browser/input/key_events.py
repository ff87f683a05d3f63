"""The browser's key events, without those that are for a field, a button or an input method.

Only the player that has the focus hears keys. Every kind of program gets its keys from here.
"""

from dataclasses import dataclass
from typing import Any, Protocol

from pygames.browser.input.listeners import Listeners
from pygames.browser.seam.bridge import Bridge

FIELDS = "input, textarea, select, [contenteditable], .console, .console *"
BUTTONS = "button, a[href], summary, [data-button]"
COMPOSING = 229  # the keyCode of a key that an input method has taken


@dataclass
class KeyPress:
    code: str  # the key's place, as in KeyboardEvent.code
    key: str  # what it types, or its name, as in KeyboardEvent.key
    is_repeat: bool = False
    with_control: bool = False
    with_alt: bool = False


class KeyReceiver(Protocol):
    def key_down(self, press: KeyPress) -> bool:
        """Returns whether the program uses the key, so that the page must not."""

    def key_up(self, code: str) -> None: ...

    def character_typed(self, character: str) -> None:
        """Text that came with no key, from a phone's keyboard or an input method."""

    def release_all(self) -> None: ...


class KeyEvents:
    def __init__(self, bridge: Bridge, listeners: Listeners, receiver: KeyReceiver) -> None:
        self._receiver = receiver
        self._field = bridge.typing
        self._composed = ""  # the part of the field's text that the program has had
        listeners.add(bridge.root, "keydown", self._down)
        listeners.add(bridge.root, "keyup", self._up)
        listeners.add(bridge.typing, "input compositionend", self._typed)

    def _down(self, event: Any) -> None:
        target, code, key = event.target, event.code, event.key
        if event.defaultPrevented or event.metaKey or key == "Tab":
            return
        # A pygame program keeps the focus in a hidden `.composer`, for input methods.
        if target == self._field or target.matches(".composer"):
            if event.isComposing or event.keyCode == COMPOSING:
                return
            if not code and key in ("Backspace", "Enter"):  # Android's keys have no code
                self._strike(key)
        elif target.matches(FIELDS):
            return
        if not code:
            return
        if key in (" ", "Enter") and target.matches(BUTTONS):
            if target.matches("[data-button]"):  # pressed once, however long the key is held
                event.preventDefault()
                if not event.repeat:
                    target.click()
            return
        # Windows reports AltGr as Ctrl and Alt together.
        with_control = event.ctrlKey and not event.altKey
        if self._receiver.key_down(KeyPress(code, key, event.repeat, with_control, event.altKey)):
            event.preventDefault()
            event.stopPropagation()

    def _up(self, event: Any) -> None:
        if event.key == "Meta":
            self._receiver.release_all()  # a Mac sends no keyup for keys let go under Command
        self._receiver.key_up(event.code)

    def _strike(self, code: str) -> None:
        self._receiver.key_down(KeyPress(code, code))
        self._receiver.key_up(code)

    def _typed(self, event: Any) -> None:
        """A phone's keyboard tells only how the field's text has changed, often a word at once."""
        before, now = self._composed, self._field.value
        same = max(n for n in range(len(before) + 1) if now.startswith(before[:n]))
        for _ in before[same:]:
            self._strike("Backspace")
        for character in now[same:]:
            self._receiver.character_typed(character)
        # To empty the field in mid-word would confuse the keyboard.
        self._composed = now if getattr(event, "isComposing", False) else ""
        if not self._composed:
            self._field.value = ""
