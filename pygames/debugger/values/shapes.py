"""How to read the inside of each type of object, without running any of the program's code."""

import gc
import math
from _io import _IOBase
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import islice
from types import FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any, Literal, TypeAlias

Kind: TypeAlias = Literal["scope", "list", "set", "dict", "object", "function"]

MOST_ITEMS = 1000  # of one list or dictionary
LENGTH = object()  # the key of the whole length of a longer one
KIT = "pygames.engine"
# A sprite or a game has these from its class, until they are first set.
ALWAYS = ("look", "x", "y", "vx", "vy", "size", "heading", "score", "lives")
KIT_PLUMBING = ("game", "input", "stage", "keys", "buttons")
# Their `repr` is short, and is no code of the program's.
DESCRIBED = (
    *("datetime", "decimal", "fractions", "pathlib", f"{KIT}.media"),
    *("pygame.color", "pygame.surface", "pygame._queue"),
)
LABELLED = Enum, BaseException  # even the program's own
# Other libraries' objects whose fields are shown, and the names that a program knows those by.
OPEN = {"pygame._box.Box", "pygame.sprite.Sprite", "pgzero.rect.ZRect", "types.SimpleNamespace"}
RENAMED = {"_x": "x", "_y": "y", "_w": "width", "_h": "height"}
RENAMED |= {"_Sprite__image": "image", "_Sprite__rect": "rect"}


class Label(str):
    """Stands for a value whose inside is not shown."""


@dataclass
class Shape:
    kind: Kind
    title: str
    fields: Callable[[], Mapping[Any, Any]]
    # Quickly returns some objects, which stay the very same for as long as no field changes.
    glance: Callable[[], Any]
    hidden: frozenset[str] = frozenset()


def _computed(kind: Kind, title: str, fields: Callable[[], Mapping[Any, Any]]) -> Shape:
    return Shape(kind, title, fields, lambda: [*fields().values()])


def scope(title: str, names: Callable[[], Mapping[str, Any]]) -> Shape:
    return _computed("scope", title, names)


def _attributes(value: object) -> dict[str, Any]:
    try:
        found: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return found


def _container(kind: Kind, base: Any, value: Any) -> Shape:
    length = 0

    def fields() -> dict[Any, Any]:
        pairs = base.items(value) if base is dict else enumerate(base.__iter__(value))
        found = {
            key if _is_plain(key) else label_of(key) + " " * at: item
            for at, (key, item) in enumerate(islice(pairs, MOST_ITEMS))
        }
        return found | {LENGTH: base.__len__(value)} if len(found) == MOST_ITEMS else found

    def glance() -> list[Any]:
        nonlocal length
        if length != base.__len__(value):  # an equal number would be another object
            length = base.__len__(value)
        found = [length, *islice(base.__iter__(value), MOST_ITEMS)]
        return [*found, *islice(base.values(value), MOST_ITEMS)] if base is dict else found

    def items() -> dict[Any, Any]:
        found: dict[Any, Any] = dict(enumerate(islice(base.__iter__(value), MOST_ITEMS)))
        return found | {LENGTH: base.__len__(value)} if len(found) == MOST_ITEMS else found

    return Shape(kind, type(value).__name__, fields if base is dict else items, glance)


def _is_plain(value: object) -> bool:
    if issubclass(type(value), tuple):
        return all(map(_is_plain, tuple.__iter__(value)))  # type: ignore[arg-type]
    return type(value) in (str, int, float, bool, bytes, type(None))


def _turtle(value: object) -> Shape:
    names = _attributes(value)
    own = "screen drawingLineItem turtle currentLineItem currentLine items stampItems undobuffer"

    def fields() -> dict[str, Any]:
        (x, y), (dx, dy) = names.get("_position", (0, 0)), names.get("_orient", (1, 0))
        heading = round(math.degrees(math.atan2(dy, dx)), 6) % 360
        if names.get("_mode") == "logo":
            heading = (90 - heading) % 360
        pen = {name: names.get(f"_{name}") for name in ("pencolor", "fillcolor", "pensize")}
        public = {name: each for name, each in names.items() if name[0] != "_"}
        place = {"x": round(x, 6) + 0, "y": round(y, 6) + 0, "heading": heading}
        return place | {"isdown": names.get("_drawing")} | pen | public

    glance = partial(tuple, names.values())
    return Shape("object", type(value).__name__, fields, glance, frozenset(own.split()))


def _actor(actor: Any, value: object) -> Shape:
    """Pygame Zero keeps its place in a rectangle, and the point that it is anchored by."""
    names = _attributes(value)

    def fields() -> dict[str, Any]:
        if "_image_name" not in names:
            return {}
        box, (dx, dy) = names["_rect"], names.get("_anchor", actor._anchor)
        place = {"x": box.x + dx, "y": box.y + dy, "angle": names.get("_angle", 0)}
        public = {name: each for name, each in names.items() if name[0] != "_"}
        return {"image": names["_image_name"]} | place | public

    def glance() -> list[Any]:
        return [*names.values(), *_attributes(names.get("_rect")).values()]

    return Shape("object", type(value).__name__, fields, glance)


def _group(value: object) -> Shape:
    def fields() -> dict[int, Any]:
        return dict(enumerate(_attributes(value).get("spritedict", ())))

    return _computed("list", type(value).__name__, fields)


def _vector(value: Any) -> Shape:
    def fields() -> dict[str, float]:
        return dict(zip("xyz", getattr(value, "_v", ()), strict=False))

    return _computed("object", type(value).__name__, fields)


def _slots(value: object, slots: Mapping[str, Any]) -> dict[str, Any]:
    found = {}
    for name, slot in slots.items():
        with suppress(AttributeError):
            found[name] = slot.__get__(value)
    return found


class Shapes:
    """`is_own` tells whether the module of that name is the program's."""

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self._is_own = is_own
        self._readers: dict[type, Callable[[Any], Shape | Label]] = {}

    def of(self, value: object) -> Shape | Label:
        kind = type(value)
        if kind not in self._readers:
            self._readers[kind] = self._reader_for(kind)
        return self._readers[kind](value)

    def _reader_for(self, kind: type) -> Callable[[Any], Shape | Label]:
        bases = {f"{base.__module__}.{base.__name__}": base for base in kind.__mro__}
        title = kind.__name__
        if issubclass(kind, tuple) and (names := getattr(kind, "_fields", None)):
            return lambda v: _computed("object", title, lambda: dict(zip(names, v, strict=False)))
        for base in (list, tuple, deque, set, frozenset, dict):
            if issubclass(kind, base):
                shown: Kind = (
                    "dict" if base is dict else "set" if base in (set, frozenset) else "list"
                )
                return partial(_container, shown, base)
        if kind is FunctionType:
            return self._function
        if issubclass(kind, type):
            return self._class
        if "turtle.RawTurtle" in bases:
            return _turtle
        if actor := bases.get("pgzero.actor.Actor"):
            return partial(_actor, actor)
        if "pygame.sprite.AbstractGroup" in bases:
            return _group
        if any(name.startswith("pygame._vector.") for name in bases):
            return _vector
        is_open = _is_of_kit(kind) or self._is_own(kind.__module__) or bases.keys() & OPEN
        if not is_open or issubclass(kind, LABELLED) or kind.__module__.startswith(DESCRIBED):
            return label_of
        return self._object_reader(kind)

    def _object_reader(self, kind: type) -> Callable[[Any], Shape]:
        defaults: dict[str, Any] = {}
        slots: dict[str, Any] = {}
        hidden = {"_Sprite__g", "__weakref__"}
        is_of_kit = _is_of_kit(kind)
        for base in reversed(kind.__mro__):
            is_kit = base.__module__.startswith(KIT)
            for name, each in vars(base).items():
                if type(each) is MemberDescriptorType:
                    slots[RENAMED.get(name, name) if base.__name__ == "Box" else name] = each
                elif is_kit and name[0] == "_":
                    hidden.add(name)
                elif (is_kit and name in ALWAYS and _is_data(name, each)) or (
                    is_of_kit and self._is_own(base.__module__) and _is_data(name, each)
                ):
                    defaults[name] = each
            if is_kit:
                hidden |= {*KIT_PLUMBING, "_match", "_own_world", "_target"}
        slots = {name: slots[name] for name in (*RENAMED.values(), *slots) if name in slots}
        is_renamed = any(base.__module__ == "pygame.sprite" for base in kind.__mro__)

        def read(value: object) -> Shape:
            names = _attributes(value)

            def fields() -> dict[str, Any]:
                found = defaults | _slots(value, slots) | names if slots else defaults | names
                return {RENAMED.get(n, n): v for n, v in found.items()} if is_renamed else found

            glance = partial(gc.get_referents, value) if slots else partial(tuple, names.values())
            return Shape("object", kind.__name__, fields, glance, frozenset(hidden))

        return read

    def _function(self, function: FunctionType) -> Shape | Label:
        """Its inside is the variables that it shares with the function that made it."""
        code, cells = function.__code__, function.__closure__
        if not cells or not self._is_own(function.__module__) or "__class__" in code.co_freevars:
            return label_of(function)

        def fields() -> dict[str, Any]:
            pairs = zip(code.co_freevars, map(gc.get_referents, cells), strict=True)
            return {name: content[0] for name, content in pairs if content}

        return Shape("function", code.co_qualname, fields, partial(gc.get_referents, *cells))

    def _class(self, kind: type) -> Shape | Label:
        """A kit class's values show as those of its objects."""
        names = vars(kind)

        def fields() -> dict[str, Any]:
            return {name: each for name, each in names.items() if _is_data(name, each)}

        is_own = self._is_own(kind.__module__) and not issubclass(kind, LABELLED)
        if _is_of_kit(kind) or not is_own or not fields():
            return label_of(kind)
        return Shape("object", f"class {kind.__name__}", fields, partial(tuple, names.values()))


def _is_of_kit(kind: type) -> bool:
    return any(base.__module__.startswith(KIT) for base in kind.__mro__)


def _is_data(name: str, value: object) -> bool:
    return name[0] != "_" and not hasattr(type(value), "__get__")


def is_file(value: object) -> bool:
    return _IOBase in type(value).__mro__


def label_of(value: Any) -> Label:
    kind = type(value)
    if kind in (FunctionType, MethodType):
        return Label(f"<function {value.__name__.strip('<>')}>")
    if issubclass(kind, type | ModuleType):
        return Label(f"<{'module' if issubclass(kind, ModuleType) else 'class'} {value.__name__}>")
    if issubclass(kind, Enum):
        return Label(f"{kind.__name__}.{value._name_}")
    if issubclass(kind, BaseException):
        values = filter(_is_plain, vars(BaseException)["args"].__get__(value))
        return Label(f"{kind.__name__}({', '.join(map(repr, values))})"[:200])
    if kind.__name__ == "builtin_function_or_method":
        return Label(f"<function {value.__name__}>")
    if is_file(value) and kind.__module__ == "_io":
        return Label(f"<file {getattr(value, 'name', '')!r}>")
    for base in (str, int, float):
        if issubclass(kind, base):
            return Label(base.__repr__(value)[:200])
    has_repr = any("__repr__" in vars(base) for base in kind.__mro__[:-1])
    if has_repr and kind.__module__.startswith(DESCRIBED):
        with suppress(Exception):  # it may be half made
            return Label(repr(value)[:200])
    return Label(f"<{kind.__name__}>")
