"""Reads in a program's source how it is played, so that a phone can show its keys as buttons."""

import re
from itertools import pairwise
from typing import NamedTuple

from ._keys import BY_CONSTANT, BY_VALUE

# pygame's K_LEFT and ord("a"), and Pygame Zero's keys.LEFT and keyboard.left.
NAMED = r"""\b(?:keys\.|keyboard\.|keyboard\[["']|K_)(?:[kK]_)?(\w+)|\bord\(["'](.)["']\)"""
CODES = {name[2:].upper(): key.code for name, key in BY_CONSTANT.items()} | {"ENTER": "Enter"}
ARROW_FOR = {"KeyA": "ArrowLeft", "KeyD": "ArrowRight", "KeyW": "ArrowUp", "KeyS": "ArrowDown"}


class Controls(NamedTuple):
    keys: list[str]  # the browser's code for each, in the order of their first mention
    buttons: list[str]  # those of them that a phone shows
    hears_any_key: bool
    uses_control: bool
    composes: bool  # whether it takes text from an input method
    types: bool
    points: bool
    scrolls: bool


def _code(name: str, character: str) -> str:
    if name:
        return CODES.get(name.upper(), "")
    return BY_VALUE[ord(character)].code if ord(character) in BY_VALUE else ""


def _is_an_alternative(code: str, source: str) -> bool:
    """Whether a letter only ever appears beside its arrow, as in `keys[K_a] or keys[K_LEFT]`."""
    if code not in ARROW_FOR:
        return False
    for line in source.splitlines():
        codes = [_code(*found) for found in re.findall(NAMED, line)]
        are_neighbours = {code, ARROW_FOR[code]} in map(set, pairwise(codes))
        if code in codes and not (are_neighbours and re.search(r"\b(or|in)\b|\|", line)):
            return False
    return True


def controls_in(source: str) -> Controls:
    def has(pattern: str) -> bool:
        return bool(re.search(pattern, source))

    composes = has(r"TEXTINPUT|TEXTEDITING|start_text_input")
    hears_any_key = composes or has(r"KEYDOWN|KEYUP|def on_key_|key\.get_|keyboard[\[,]")
    codes = [_code(*found) for found in re.findall(NAMED, source) if found[0] or hears_any_key]
    # Escape mostly quits, so it is the last to get a button. "Press any key" needs one at least.
    keys = sorted(dict.fromkeys(filter(None, codes)), key=lambda code: code == "Escape")
    types = composes or has(r"\.unicode\b|def on_key_down\(.*unicode|key\.name\b|chr\(.*key")
    if hears_any_key and not keys and not types:
        keys = ["Space"]
    return Controls(
        keys=keys,
        buttons=[code for code in keys if not _is_an_alternative(code, source)],
        hears_any_key=hears_any_key,
        uses_control=has(r"(?i)[_.][lr]?ctrl\b"),
        composes=composes,
        types=types,
        points=has(r"MOUSE[BMW]|mouse\.get_|def on_mouse_"),
        scrolls=has(r"WHEEL|button\s*==\s*[45]\b"),
    )
