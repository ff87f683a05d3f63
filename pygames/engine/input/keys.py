"""Keys, named by their place on the keyboard, and the actions that they press."""

import ast
from collections.abc import Mapping, Sequence
from string import ascii_lowercase, digits

from pygames.engine.errors import GameError

DIRECTIONS = ("left", "right", "up", "down")

DEFAULTS = {
    "left": ["left", "a"],
    "right": ["right", "d"],
    "up": ["up", "w"],
    "down": ["down", "s"],
    "fire": ["space"],
    "pause": ["escape"],
}

# Each is a key, and also an action of that name. The page keeps them unless a game names them.
MOUSE = {"right_click": "MouseRight", "wheel_up": "WheelUp", "wheel_down": "WheelDown"}

# A key's name, and its values of KeyboardEvent.code. Tab is missing on purpose: it always leaves.
CODES: dict[str, tuple[str, ...]] = {
    **{letter: (f"Key{letter.upper()}",) for letter in ascii_lowercase},
    **{digit: (f"Digit{digit}", f"Numpad{digit}") for digit in digits},
    **{way: (f"Arrow{way.title()}",) for way in DIRECTIONS},
    **{name: (name.title(),) for name in ("space", "escape", "backspace", "delete")},
    **{name: (code,) for name, code in MOUSE.items()},
    "enter": ("Enter", "NumpadEnter"),
    "shift": ("ShiftLeft", "ShiftRight"),
    ",": ("Comma",),
    ".": ("Period",),
    "/": ("Slash",),
    ";": ("Semicolon",),
    "-": ("Minus",),
    "=": ("Equal",),
    "[": ("BracketLeft",),
    "]": ("BracketRight",),
}
_OTHER_NAMES: dict[str, tuple[str, ...]] = {
    **{code.lower(): (code,) for codes in CODES.values() for code in codes},
    " ": CODES["space"],
    "esc": CODES["escape"],
    "return": CODES["enter"],
}


def is_key(name: object) -> bool:
    return isinstance(name, str) and (name.lower() in CODES or name.lower() in _OTHER_NAMES)


def _codes(key: object) -> tuple[str, ...]:
    name = str(key).lower()
    if codes := CODES.get(name) or _OTHER_NAMES.get(name):
        return codes
    raise GameError("There is no key “{name}”.", name=key).suggest(key, CODES)


def _is_named(action: str, source: str) -> bool:
    """Whether some string in the code holds an action's name. A comment does not count."""
    return action in source and any(
        isinstance(node, ast.Constant) and action in str(node.value)
        for node in ast.walk(ast.parse(source))
    )


def bind(keys: Mapping[str, Sequence[str]], source: str = "") -> dict[str, list[str]]:
    """The actions of each key code. A key that the game names loses its default action."""
    if not isinstance(keys, Mapping):
        raise GameError('keys must be a dictionary, like {{"jump": ["w"]}}.')
    actions: dict[str, list[str]] = {}
    for action, names in keys.items():
        for name in [names] if isinstance(names, str) else names:
            for code in _codes(name):
                actions.setdefault(code, []).append(action)
    for action, names in DEFAULTS.items():
        for name in () if action in keys else names:
            for code in CODES[name]:
                actions.setdefault(code, [action])
    for action, code in MOUSE.items():
        if action not in keys and _is_named(action, source):
            actions.setdefault(code, [action])
    return actions
