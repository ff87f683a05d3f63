"""Catches the names that Python accepts and the kit would never use: `def updat`, `face.X`."""

import ast
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from types import FunctionType

from pygames.engine.bar import Bar
from pygames.engine.diagnostics import other_kits
from pygames.engine.diagnostics.doubled import warn_of_double_friction
from pygames.engine.diagnostics.excerpts import excerpt
from pygames.engine.errors import GameError, Message, Place, nearest
from pygames.engine.fields import field_names, no_such_field
from pygames.engine.game import Game
from pygames.engine.hooks import EVERY_STEP, GAME_HOOKS, SPRITE_HOOKS
from pygames.engine.scene import Scene
from pygames.engine.sprite import Sprite

ASSIGNED_FIELD = re.compile(r"\.([A-Za-z]\w*) *(?:, *[\w.]+ *)*=(?!=)")


def _place(function: Callable[..., object]) -> Place | None:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else None


def _is_slip(name: str, right: str) -> bool:
    """Whether `name` is `right` in other capitals, with a letter doubled, swapped or off.

    A game is free to invent names, so short ones (`side`, `size`) and longer or shorter forms
    (`button`, `buttons`) don't count.
    """
    name = name.lower()
    if abs(len(name) - len(right)) > 1:
        return False
    if name == right or any(name == right[: at + 1] + right[at:] for at in range(len(right))):
        return True
    if name.startswith(right) or right.startswith(name):
        return False
    at = next(i for i, (a, b) in enumerate(zip(name, right, strict=False)) if a != b)
    wrong, rest = name[at:], right[at:]
    if len(right) >= 4 and wrong == rest[1::-1] + rest[2:]:
        return True
    return len(right) >= 6 and (wrong[1:] in (rest, rest[1:]) or wrong == rest[1:])


def _meant_hook(name: str) -> str | None:
    bare = name.lower().replace("_", "")
    for hook in (*GAME_HOOKS, "on_drop"):
        right = hook.replace("_", "")
        if _is_slip(bare, right):
            return hook
        if (
            bare[:2] == right[:2]
            and abs(len(bare) - len(right)) <= 2
            and nearest(bare, [right], 0.8)
        ):
            return hook
    return other_kits.HOOKS.get(bare)


def _meant_field(name: str, ours: Sequence[str]) -> str | None:
    if name in ours:
        return None
    if other_kits.FIELDS.get(name) in ours:
        return other_kits.FIELDS[name]
    return next((right for right in ours if _is_slip(name, right)), None)


class Speller:
    """A name is refused only if it is close to one of ours and the game never reads it."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._sources = sources
        self._ours: dict[type, list[str]] = {
            base: field_names(base) for base in (Game, Scene, Sprite)
        }
        self._read: dict[str, bool] = {}
        self._seen: set[type] = set()
        assigned = {name for source in self._sources for name in ASSIGNED_FIELD.findall(source)}
        # Slips that the code has, but may not make until a key is pressed. Most games have none.
        self._suspects = [
            name
            for name in assigned
            if any(_meant_field(name, ours) for ours in self._ours.values())
            and not self._is_read(name)
        ]

    def check(self, game: Game, sprites: Sequence[Sprite], script: Mapping[str, object]) -> None:
        functions = {
            name: value
            for name, value in script.items()
            if isinstance(value, FunctionType) and value.__globals__ is script
        }
        self._check_functions(functions, GAME_HOOKS, game)
        self._check_object(game, Game, GAME_HOOKS)
        self.check_classes(sprites)

    def check_scene(self, scene: Scene) -> None:
        if type(scene) not in self._seen:
            self._seen.add(type(scene))
            self._check_object(scene, Scene, GAME_HOOKS)

    def check_classes(self, sprites: Sequence[Sprite]) -> None:
        """Check each class of sprite once, whenever in the game its first one comes."""
        if not self._seen.issuperset(map(type, sprites)):
            for sprite in sprites:
                if type(sprite) not in self._seen:
                    self._seen.add(type(sprite))
                    self._check_object(sprite, Sprite, SPRITE_HOOKS)

    def check_suspects(self, game: Game, sprites: Sequence[Sprite]) -> None:
        for name in self._suspects:
            self._check_field(game, Game, name)
            for sprite in sprites:
                self._check_field(sprite, Sprite, name)

    def _check_object(
        self, target: object, base: type, hooks: Mapping[str, tuple[str, ...]]
    ) -> None:
        own: dict[str, object] = {}
        for cls in reversed(type(target).__mro__):
            if not cls.__module__.startswith(("pygames.engine", "builtins")):
                own.update(vars(cls))
        methods = {name: value for name, value in own.items() if isinstance(value, FunctionType)}
        self._check_functions(methods, hooks, target)
        for hook, arguments in hooks.items():
            if hook in own or hook in vars(target):
                _check_hook(getattr(target, hook), hook, arguments)
        if isinstance(target, Sprite) and target.friction:
            warn_of_double_friction(methods.values())
        for name in own.keys() - methods.keys():
            if not name.startswith("_") and not name.isupper():
                self._check_field(target, base, name)

    def _check_field(self, target: object, base: type, name: str) -> None:
        if not hasattr(target, name) or isinstance(getattr(type(target), name, None), property):
            return
        right = _meant_field(name, self._ours[base])
        # Bar has a `color`, which on another sprite would be a slip.
        if (
            right
            and not (isinstance(target, Bar) and hasattr(Bar, name))
            and not self._is_read(name)
        ):
            error = no_such_field(target, name)
            if name not in other_kits.FIELDS:
                error.suggest(name, [right])
            raise error

    def _check_functions(
        self, functions: Mapping[str, FunctionType], hooks: Mapping[str, object], owner: object
    ) -> None:
        for name, function in functions.items():
            if name in hooks or name.startswith("_"):
                continue
            hook = _meant_hook(name)
            if hook == "on_drop" and hook not in hooks:
                continue
            if hook is None or (hook != name and hook in functions) or self._is_read(name):
                continue
            error = GameError("Nothing ever calls “{name}”.", name=name).at(_place(function))
            if hook in hooks:
                error.hint = Message("Did you mean “{name}”?", name=hook)
            elif isinstance(owner, Sprite):
                error.hint = Message("“{name}” belongs to the game, not to a sprite.", name=hook)
            raise error

    def _is_read(self, name: str) -> bool:
        if name not in self._read:
            word = re.compile(rf"\b{name}\b")
            trees = [excerpt(source, word) for source in self._sources if name in source]
            # A name whose source is out of sight gets the benefit of the doubt.
            self._read[name] = not trees or any(_reads(tree, name) for tree in trees)
        return self._read[name]


def _reads(tree: ast.AST, name: str) -> bool:
    copied: list[ast.AST] = []  # `face.angle = angle` makes no use of either
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Attribute(attr=field)], value) if field == name:
                copied.append(value)
            case ast.Name(found, ast.Load()) if found == name and node not in copied:
                return True
            case ast.Attribute(_, found, ast.Load()) | ast.Constant(str(found)) if found == name:
                return True
    return False


def _check_hook(function: Callable[..., object], hook: str, names: tuple[str, ...]) -> None:
    own = ("self",) if hasattr(function, "__self__") else ()
    right = f"def {hook}({', '.join((*own, *names))}):"
    error = GameError("“{name}” must start like this: {line}", name=hook, line=right)
    code = getattr(function, "__code__", None)
    try:
        # Most are plainly right, and `signature` is slow for a class that first comes in play.
        if not code or code.co_kwonlyargcount or code.co_argcount != len(own + names):
            inspect.signature(function, follow_wrapped=False).bind(*names)
    except (TypeError, ValueError):
        raise error.at(_place(function)) from None
    written = inspect.unwrap(function)
    if inspect.isgeneratorfunction(written) or inspect.isasyncgenfunction(written):
        error = GameError("“{name}” has yield in it, so it would never run.", name=hook)
        error.hint = Message("To wait, write await game.wait(seconds) in an async def.")
    elif inspect.iscoroutinefunction(written) and hook in EVERY_STEP:
        error = GameError("“{name}” runs at every step, so it can't be async.", name=hook)
        error.hint = Message(
            "Put the waiting in another async def, and start it with game.after(0, function)."
        )
    else:
        return
    raise error.at(_place(function))
