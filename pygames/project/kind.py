"""Decides what kind of program a script is, from its imports and, failing those, its hooks."""

import ast
import symtable
from contextlib import suppress
from typing import Literal, TypeAlias, get_args

from pygames.project.imports import Code
from pygames.project.syntax import last_name, parse

Kind: TypeAlias = Literal["kit", "text", "turtle", "pygame", "pgzero"]
KINDS: tuple[Kind, ...] = get_args(Kind)

KIT_NAMES = {"Game", "Sprite", "TileMap", "Scene", "run"}
INPUT_HOOKS = {"on_key_down", "on_key_up", "on_mouse_down", "on_mouse_up", "on_mouse_move"}
ZERO_HOOKS = {"draw", "update", *INPUT_HOOKS}
# What Pygame Zero gives a script with no import.
ZERO_NAMES = {
    "Actor",
    "animate",
    "screen",
    "keyboard",
    "keys",
    "mouse",
    "sounds",
    "music",
    "clock",
    "tone",
}


def kind_of(code: Code) -> Kind:
    outside = code.outside()
    modules = {each.top for each in outside}
    taken = {name for each in outside if each.top == "pygames" for name in each.names}
    if "pygames" in modules and (taken & KIT_NAMES or _uses(code, KIT_NAMES)):
        return "kit"
    if modules & {"pgzrun", "pgzero"}:
        return "pgzero"
    if "turtle" in modules:
        # A turtle game may import pygame for its sound, so pygame's download holds turtle too.
        return "pygame" if "pygame" in modules else "turtle"
    # Pygame Zero programs import pygame too, for its Rect or its mixer, but open no window with it.
    is_star = any(each.top == "pygame" == each.module and "*" in each.names for each in outside)
    if "pygame" in modules and (is_star or _uses(code, {"set_mode"})):
        return "pygame"
    if _needs_pygame_zero(code):
        return "pgzero"
    return "pygame" if "pygame" in modules else "text"


def _uses(code: Code, names: set[str]) -> bool:
    return any(isinstance(node, ast.expr) and last_name(node) in names for node in code.nodes())


def _needs_pygame_zero(code: Code) -> bool:
    """Whether it uses a name that only Pygame Zero gives, or has a hook that only that calls."""
    body = parse(code.sources[code.main]).body
    hooks = {node.name for node in body if isinstance(node, ast.FunctionDef)} & ZERO_HOOKS
    if not (hooks or b"WIDTH" in code.sources[code.main]):
        return False
    if any(not _uses(code, {hook}) for hook in hooks & INPUT_HOOKS):
        return True
    used, made = set[str](), set[str]()
    for node in (node for source in code.sources.values() for node in parse(source).body):
        # One statement at a time, so that a misplaced `global` in one spoils no other.
        with suppress(SyntaxError, RecursionError):
            tables = [symtable.symtable(ast.unparse(node), code.main, "exec")]
            for table in tables:
                tables += table.get_children()
                for symbol in filter(symtable.Symbol.is_global, table.get_symbols()):
                    is_made = symbol.is_assigned() or symbol.is_imported()
                    (made if is_made else used).add(symbol.get_name())
    return bool((hooks or "WIDTH" in made) and (used - made) & ZERO_NAMES)
