"""Turns the player's keys and pointer into events, and into state that a program can poll."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from . import _page, _queue
from . import constants as c
from ._keys import BY_CODE, BY_VALUE, UNTYPED, Key

MODIFIERS = {
    "ShiftLeft": c.KMOD_LSHIFT,
    "ShiftRight": c.KMOD_RSHIFT,
    "ControlLeft": c.KMOD_LCTRL,
    "ControlRight": c.KMOD_RCTRL,
    "AltLeft": c.KMOD_LALT,
    "AltRight": c.KMOD_RALT,
    "MetaLeft": c.KMOD_LGUI,
    "MetaRight": c.KMOD_RGUI,
}
BUTTONS = (c.BUTTON_LEFT, c.BUTTON_MIDDLE, c.BUTTON_RIGHT, c.BUTTON_X1, c.BUTTON_X2)
REPEAT = "key repeat"  # its place among the timers
POLLS_TO_QUIT = 10  # a program that asks for events this often after QUIT has ignored it
LAST_LATIN = "\u024f"
# Hebrew and Greek layouts have signs here, and games need the letters.
SIGNS_ON_WASD = {("KeyW", "'"), ("KeyQ", "/"), ("KeyQ", ";")}


@dataclass
class Switches:
    """Keys or buttons. One that is tapped between two polls is still reported as held."""

    held: set[int] = field(default_factory=set)
    pressed: set[int] = field(default_factory=set)  # before the last poll
    released: set[int] = field(default_factory=set)
    _pressing: set[int] = field(default_factory=set)  # since the last poll
    _releasing: set[int] = field(default_factory=set)

    def change(self, which: int, is_down: bool) -> None:
        (self.held.add if is_down else self.held.discard)(which)
        (self._pressing if is_down else self._releasing).add(which)

    @property
    def down(self) -> set[int]:
        return self.held | self.pressed

    def turn_over(self) -> None:
        self.pressed, self._pressing = self._pressing, set()
        self.released, self._releasing = self._releasing, set()


keys, buttons = Switches(), Switches()
position = (0, 0)
is_over_window = False
is_typing = True
repeat = (0, 0)  # milliseconds: the delay, and then the interval
_down: dict[str, tuple[Key, str]] = {}
_unshifted: dict[str, Key] = {}  # what each key has typed without Shift, by its code


def turn_over() -> None:
    keys.turn_over()
    buttons.turn_over()


def modifiers() -> int:
    return sum(MODIFIERS.get(code, 0) for code in _down)


def _key_event(kind: int, key: Key, text: str) -> _queue.Event:
    details = {"unicode": text, "key": key.value, "mod": modifiers(), "scancode": key.scancode}
    return _queue.Event(kind, details, window=None)


def key_for(code: str, typed: str, remembers: bool = False) -> Key:
    """As on a desktop, a Latin letter or a sign is the one that the key types without Shift.

    Digits, the keypad and the letters of other alphabets go by the key's position.
    """
    by_position = BY_CODE.get(code, Key("", 0, "", code, 0))
    is_fixed = code.startswith(("Digit", "Numpad")) or (code, typed) in SIGNS_ON_WASD
    if len(typed) != 1 or is_fixed:
        return by_position
    if typed.isascii() and typed.isalpha():
        key = BY_VALUE[ord(typed.lower())]
    elif modifiers() & (c.KMOD_SHIFT | c.KMOD_ALT):
        # A browser tells only the shifted character, so use what the key typed earlier.
        return _unshifted.get(code, by_position)
    elif typed.isascii() or (typed <= LAST_LATIN and not code.startswith("Key")):
        value = ord(typed.lower()[0])
        key = BY_VALUE.get(value, Key("", value, "", code, 0))
    else:
        return by_position
    key = key._replace(scancode=by_position.scancode)
    if remembers:
        _unshifted[code] = key
    return key


def key_down(code: str, typed: str = "") -> None:
    """`code` and `typed` are a KeyboardEvent's `code` and `key`. A touch button has no `typed`."""
    key = key_for(code, typed, remembers=True)
    own = chr(key.value) if 0 < key.value < UNTYPED else "\r" if code == "NumpadEnter" else ""
    text = typed if len(typed) == 1 else "" if typed == "Dead" else own
    # Windows reports AltGr as Ctrl and Alt together.
    is_command = modifiers() & c.KMOD_CTRL and not modifiers() & c.KMOD_ALT
    if is_command and own.isascii() and own.isalpha():
        text = chr(ord(own) % 32)
    if code not in _down:
        _down[code] = key, text
        keys.change(key.value, True)
        event = _key_event(c.KEYDOWN, key, text)
        _queue.post(event)
        if repeat[0]:
            due = _page.page.now() + repeat[0] / 1000
            _queue.timers[REPEAT] = _queue.Timer(event, repeat[1] / 1000, due, 0)
    if is_typing and text and text.isprintable() and not is_command:
        _queue.add(c.TEXTINPUT, text=text, window=None)


def compose(text: str, is_finished: bool) -> None:
    """Text from an input method: a draft so far, or what was chosen in the end."""
    last = _queue.waiting[-1] if _queue.waiting else None
    if is_finished and last and last.type == c.TEXTEDITING and last.dict.get("text") == text:
        _queue.waiting.pop()  # a browser announces the chosen text as a draft first
    draft = "" if is_finished else text
    _queue.add(c.TEXTEDITING, text=draft, start=len(draft), length=0, window=None)
    if is_finished and text:
        _queue.add(c.TEXTINPUT, text=text, window=None)


def key_up(code: str) -> None:
    if code in _down:
        key, text = _down.pop(code)
        keys.change(key.value, False)
        _queue.post(_key_event(c.KEYUP, key, text))
        if REPEAT in _queue.timers and _queue.timers[REPEAT].event.dict["key"] == key.value:
            del _queue.timers[REPEAT]


def move(x: float, y: float, touch: bool = False) -> None:
    """To a place in the display's pixels."""
    global position, is_over_window
    (left, top), position, is_over_window = position, (int(x), int(y)), True
    if position != (left, top):
        step = position[0] - left, position[1] - top
        held = tuple(int(button in buttons.held) for button in BUTTONS[:3])
        _queue.add(c.MOUSEMOTION, pos=position, rel=step, buttons=held, touch=touch, window=None)


def _button_event(button: int, is_down: bool, touch: bool = False) -> None:
    kind = c.MOUSEBUTTONDOWN if is_down else c.MOUSEBUTTONUP
    _queue.add(kind, pos=position, button=button, touch=touch, clicks=1, window=None)


def button(number: int, is_down: bool, touch: bool = False) -> None:
    """`number` is a PointerEvent's `button`."""
    if 0 <= number < len(BUTTONS) and is_down != (BUTTONS[number] in buttons.held):
        buttons.change(BUTTONS[number], is_down)
        _button_event(BUTTONS[number], is_down, touch)


def wheel(right: int, up: int) -> None:
    """In notches."""
    details = {"precise_x": float(right), "precise_y": float(up), "flipped": False, "touch": False}
    _queue.add(c.MOUSEWHEEL, x=right, y=up, window=None, **details)
    for is_down in (True, False) if up else ():
        _button_event(c.BUTTON_WHEELUP if up > 0 else c.BUTTON_WHEELDOWN, is_down)


def close_window(on_ignored: Callable[[], None]) -> None:
    polls = count(1)

    def watch() -> None:
        if next(polls) == POLLS_TO_QUIT:
            on_ignored()

    _queue.add(c.WINDOWCLOSE, window=None)
    _queue.add(c.QUIT)
    _queue.sources.append(watch)


def release_all() -> None:
    """The game has lost the focus, and will not hear when these are let go."""
    for code in list(_down):
        key_up(code)
    for number in range(len(BUTTONS)):
        button(number, False)
