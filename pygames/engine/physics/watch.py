"""Hears of every move of some classes' sprites, for as long as a grid needs to.

Any code may move any sprite at any time, and Python tells of an assignment only through
`__setattr__`. That slows them all, so a class has one only while it has a grid.
"""

from weakref import WeakSet

from pygames.engine.sprite import Sprite

SHAPING = frozenset({"x", "y", "size", "look", "hitbox", "anchor", "_trail"})

_set = object.__setattr__


def _set_and_tell(sprite: Sprite, name: str, value: object) -> None:
    _set(sprite, name, value)
    if name in SHAPING and sprite._sprite_index is not None:
        sprite._sprite_index.moved[sprite] = None


def _setter(kind: type) -> object:
    return getattr(kind, "__setattr__")  # noqa: B009


class Watch:
    def __init__(self) -> None:
        self._kinds: set[type[Sprite]] = set()
        self.plain: set[type[Sprite]] = set()  # those of them that keep x and y in `__dict__`
        self.is_whole = True  # false once another game has let go of a class that both have
        _watches.add(self)

    def add(self, kind: type[Sprite]) -> bool:
        """False if the class's sprites can move with no assignment, or have their own setter."""
        if kind in self._kinds:
            return True
        if any(isinstance(getattr(kind, name), property) for name in SHAPING):
            return False
        if _setter(kind) not in (object.__setattr__, _set_and_tell):
            return False
        setattr(kind, "__setattr__", _set_and_tell)  # noqa: B010
        self._kinds.add(kind)
        if not (hasattr(kind.x, "__set__") or hasattr(kind.y, "__set__")):
            self.plain.add(kind)
        return True

    def check(self) -> None:
        """The game itself may have given a class a setter since."""
        if any(_setter(kind) is not _set_and_tell for kind in self._kinds):
            self.is_whole = False

    def release(self) -> None:
        """Leave the classes as they were."""
        self.plain.clear()
        while self._kinds:
            kind = self._kinds.pop()
            if vars(kind).get("__setattr__") is _set_and_tell:
                del kind.__setattr__
                for other in list(_watches):
                    other.is_whole = other.is_whole and kind not in other._kinds
        self.is_whole = True


_watches: WeakSet[Watch] = WeakSet()
