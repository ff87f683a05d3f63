"""Errors of Python's whose cause or cure is in the kit."""

import ast
from dataclasses import FrozenInstanceError

from pygames.engine.diagnostics.hints.case import DEFS, Case, Hint
from pygames.engine.errors import Message
from pygames.engine.game import Game
from pygames.engine.scene import Scene
from pygames.engine.sprite import Sprite

KIT_NAMES = (
    *("Button", "Circle", "Game", "Rect", "Scene", "Screen", "Sheet", "Sound", "Sprite", "Text"),
    *("Bar", "TileMap", "Tune", "read_levels", "run"),
)


def needs_owner(name: str, full: str) -> Hint:
    yield Message("Python does not know “{name}” by itself.", name=name)
    yield Message("Did you mean “{name}”?", name=full)


def needs_import(name: str, line: str) -> Hint:
    yield Message("“{name}” has not been imported.", name=name)
    yield Message("Add this at the top: {line}", line=line)


def misused(case: Case) -> Hint:
    if case.kind != "kit":
        return
    if isinstance(case.error, SystemExit):
        yield Message("To end a game, call game.win() or game.lose().")
    elif isinstance(case.node, ast.Call) and case.says(r"(?i)event loop|stack.switch|JSPI"):
        yield Message(
            "A kit game can't wait for “{name}”, because the kit runs the game's loop itself. Put"
            " what happens at each step in update. To do something later, use"
            " game.after(seconds, function).",
            name=case.code(case.node.func),
        )
    elif isinstance(case.error, FrozenInstanceError):
        yield Message('A look never changes. Give the sprite a new one: look = Text("Hi").')
    elif found := case.says(r"^property '(\w+)' of .* has no setter"):
        if any(hasattr(kind, found[1]) for kind in (Sprite, Scene, Game)):
            yield Message("The kit looks after “{name}”. Give yours another name.", name=found[1])
    elif case.says(r"^(Sprite|Game)\.__init__\(\) takes .* positional"):
        yield Message('Give each setting by its name: Sprite("😄", x=100, y=50).')


def owned_name(case: Case, name: str) -> str | None:
    """The full spelling of a name that is there, but on `self`, on the game or on its input."""
    me = case.names.get("self")
    owners = {"self": me} if me is not None else {}
    games = {key: value for key, value in case.names.items() if isinstance(value, Game)}
    if isinstance(me, Sprite | Scene) and "game" in vars(me):
        games = {"self.game": me.game}
    elif isinstance(me, Game):
        games = {"self": me}
    owners |= games | {f"{key}.input": game.input for key, game in games.items()}
    return next((f"{key}.{name}" for key, owner in owners.items() if name in dir(owner)), None)


def bare_name(case: Case, node: ast.Name) -> Hint:
    name = node.id
    has_lost_its_import = case.kind == "text" and name in KIT_NAMES and "\nrun(" in case.source
    if case.kind != "kit" and not has_lost_its_import:
        return
    kind = case.names.get(name.title())
    if name in KIT_NAMES:
        yield from needs_import(name, f"from pygames import {name}")
    elif name == "dt" and (function := case.around(node, DEFS)):
        yield Message(
            "“dt” is not a parameter of “{name}”. Add it between the brackets of the def.",
            name=function.name,
        )
    elif (
        isinstance(kind, type)
        and issubclass(kind, Sprite)
        and kind is not Sprite
        and isinstance(case.parent(node), ast.Attribute)
    ):
        yield Message("Python does not know the name “{name}”.", name=name)
        yield Message(
            "“{kind}” is the class. To reach each one, write: for {name} in game.all({kind}):",
            kind=kind.__name__,
            name=name,
        )
