"""Tk's names for keys and events."""

import re
from typing import NamedTuple

from pygames.engine.errors import Message
from pygames.kinds.turtle.errors import TclError


class Pattern(NamedTuple):
    type: str
    detail: str  # its key or button; empty for any
    clicks: int = 1  # 2 for Double
    modifiers: frozenset[str] = frozenset()


SIGNS = dict(
    zip(
        " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
        """space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright
        asterisk plus comma minus period slash colon semicolon less equal greater question at
        bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright
        asciitilde""".split(),  # noqa: SIM905
        strict=True,
    )
)
# By KeyboardEvent.code.
NAMED = {
    **{f"Arrow{way}": way for way in ("Left", "Right", "Up", "Down")},
    **{name: name for name in ("Escape", "Delete", "Insert", "Home", "End", "Tab")},
    **{f"F{number}": f"F{number}" for number in range(1, 13)},
    **{
        f"{name}{side}": f"{name}_{side[0]}"
        for name in ("Shift", "Control", "Alt")
        for side in ("Left", "Right")
    },
    "Enter": "Return",
    "Backspace": "BackSpace",
    "PageUp": "Prior",
    "PageDown": "Next",
    "Space": "space",
}
MISTAKES = {name.lower(): name for name in (*NAMED.values(), *SIGNS.values())}
MISTAKES |= {"enter": "Return", "esc": "Escape", "spacebar": "space", "shift": "Shift_L"}
TYPES = {"Key": "KeyPress", "ButtonPress": "Button"}
EVENTS = ("KeyPress", "KeyRelease", "Button", "ButtonRelease", "Motion", "MouseWheel")
NEVER_SENT = ("Configure", "Enter", "Leave", "FocusIn", "FocusOut", "Destroy", "Expose")
CLICKS = {"Double": 2, "Triple": 3, "Quadruple": 4}
# A browser keeps a Mac's Command key for itself, so Control stands in for it.
MODIFIERS = {"Shift": "Shift", "Control": "Control", "Command": "Control", "Lock": "Lock"}
MODIFIERS |= dict.fromkeys(("Alt", "Option", "Meta", "Mod1"), "Alt")


def keysyms(code: str, key: str) -> list[str]:
    """What was typed, and then the key's place, so that Caps Lock or Cyrillic kills no key."""
    typed = NAMED.get(code) or NAMED.get(key) or SIGNS.get(key, key)
    names = [typed, typed.lower()] if len(typed) == 1 else [typed]
    is_foreign = code.startswith("Digit") or (code.startswith("Key") and not key.isascii())
    return [*names, code[-1].lower()] if is_foreign else names


def button_for(keysym: str) -> str:
    """Its button on the pad, or nothing for a key that no browser names."""
    if len(keysym) == 1 and keysym.isascii() and not keysym.isupper():
        return f"{'Digit' if keysym.isdigit() else 'Key'}{keysym.upper()}"
    found = (key for keys in (NAMED, SIGNS) for key, name in keys.items() if name == keysym)
    return next(found, keysym if len(keysym) == 1 else "")


def checked(keysym: str) -> str:
    right = MISTAKES.get(keysym.lower(), keysym)
    if right != keysym:
        error = TclError("There is no key “{name}”.", name=keysym)
        error.hint = Message("Did you mean “{name}”?", name=right)
        raise error
    return SIGNS.get(keysym, keysym)


def pattern(sequence: str) -> Pattern:
    """Reads a sequence of Tk's, such as `<Up>`, `<Double-1>` or `<Shift-B1-Motion>`."""
    if len(sequence) <= 2 or sequence[0] != "<":
        return Pattern("KeyPress", checked(sequence))
    words = sequence[1:-1].split("-")
    clicks, modifiers, held = 1, set(), ""
    while len(words) > 1:
        if button := re.fullmatch(r"(?:B|Button)(\d)", words[0]):
            held = button[1]
        elif words[0] in MODIFIERS:
            modifiers.add(MODIFIERS[words[0]])
        elif words[0] in CLICKS:
            clicks = CLICKS[words[0]]
        elif words[0] != "Any":
            break
        del words[0]
    kind, detail = TYPES.get(words[0], words[0]), "-".join(words[1:])
    if kind not in (*EVENTS, *NEVER_SENT) and not detail:
        kind, detail = "Button" if kind in "12345" else "KeyPress", kind
    detail = checked(detail) if kind.startswith("Key") else detail or held
    return Pattern(kind, detail, clicks, frozenset(modifiers))
