"""Class-level values as defaults and keywords: `Sprite(x=10)`, `Game(size=(480, 320))`."""

from collections import deque
from copy import copy
from typing import Any

from pygames.engine.diagnostics.other_kits import advice_on_field
from pygames.engine.errors import NUMBERS, GameError, Message, number

CONTAINERS = (list, dict, set, deque, bytearray)
PAIRS = (tuple, list)


def is_field(cls: type, name: str) -> bool:
    if name.startswith("_"):
        return False
    for base in cls.__mro__:
        if name in vars(base):
            value = vars(base)[name]
            if isinstance(value, property):
                return value.fset is not None
            return not hasattr(value, "__get__")
    return False


def field_names(cls: type) -> list[str]:
    return [name for name in dir(cls) if is_field(cls, name)]


def set_fields(target: object, fields: dict[str, Any]) -> None:
    cls = type(target)
    # Properties go last: `left` depends on `size`.
    for name in sorted(fields, key=lambda name: isinstance(getattr(cls, name, None), property)):
        if not is_field(cls, name):
            raise no_such_field(target, name)
        setattr(target, name, fields[name])


def no_such_field(target: object, name: str) -> GameError:
    cls = type(target)
    error = GameError("{kind} has no setting “{name}”.", kind=cls.__name__, name=name)
    error.suggest(name, field_names(cls))
    error.hint = (
        advice_on_field(target, name)
        or error.hint
        or Message("To add one, give your own class a line like {name} = 0.", name=name)
    )
    return error


def fresh(value: Any) -> Any:
    """A copy of a list or a dictionary, and of those inside it. Anything else is itself."""
    if not isinstance(value, CONTAINERS):
        return value
    twin = copy(value)
    if isinstance(twin, dict):
        for key, item in twin.items():
            twin[key] = fresh(item)
    elif isinstance(twin, list):
        twin[:] = map(fresh, twin)
    return twin


def unshared_fields(cls: type) -> tuple[str, ...]:
    """The class-level lists and dictionaries of which each object gets its own copy.

    A CONSTANT is not copied, and nor is a _private name.
    """
    names = {
        name
        for base in cls.__mro__
        for name, value in vars(base).items()
        if isinstance(value, CONTAINERS) and not name.startswith("_") and not name.isupper()
    }
    return tuple(name for name in sorted(names) if isinstance(getattr(cls, name), CONTAINERS))


def check_pair(name: str, value: object) -> None:
    if not isinstance(value, PAIRS) or len(value) != 2:
        raise GameError(
            "{name} must be a width and a height, like (480, 320), not {value}.",
            name=name,
            value=repr(value),
        )
    for side in value:
        number(name, side)


def point_of(target: Any) -> tuple[float, float]:
    """The place of a sprite, or of an `(x, y)`."""
    is_placed = hasattr(target, "x") and hasattr(target, "y") and not isinstance(target, type)
    match (target.x, target.y) if is_placed else target:
        case (x, y) if isinstance(x, NUMBERS) and isinstance(y, NUMBERS) and x - x == y - y:
            return x, y
    raise GameError(
        "A sprite or a point like (100, 50) is needed here, not {value}.", value=repr(target)
    )


def taken(name: str) -> GameError:
    """For a class-level value that would hide something that the kit needs."""
    error = GameError("The kit looks after “{name}”. Give yours another name.", name=name)
    error.clue.text = name
    return error


def not_in_a_game(sprite: object) -> GameError:
    error = GameError("This {kind} is not in a game yet.", kind=type(sprite).__name__)
    error.hint = Message("Add it with game.add(...). Its setup() runs as soon as it is in one.")
    return error


class NeedsGame:
    """Stands in for `sprite.game` until the sprite is added to one."""

    def __get__(self, sprite: object, cls: type) -> "NeedsGame":
        if sprite is None:
            return self
        raise not_in_a_game(sprite)
