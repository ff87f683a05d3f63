"""A kit game between two steps, as the content of every object that it can reach.

To restore it, those same objects are given their content back. So closures, bound methods and
whatever else points to them need no mending. A coroutine can't be put back, so to go on from a
checkpoint each task is given a copy of the one that it had.
"""

import builtins
import gc
import random
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from pathlib import PurePath
from types import CellType, FrameType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from pygames.debugger.stage.coroutines import Frozen, Uncopyable
from pygames.engine.loading.defaults import kit_classes
from pygames.engine.session import Session
from pygames.engine.timing.tasks import Task

IMMUTABLE_TYPE = 1 << 8  # a flag that every class written in C has
PLAIN = frozenset({int, float, str, bytes, bool, type(None), complex, range, ModuleType})
# Built-in types with no state of their own. Whatever they hold is looked into.
NAMES = """object tuple frozenset method builtin_function_or_method partial property
    classmethod staticmethod ReferenceType Pattern mappingproxy getset_descriptor member_descriptor
    method_descriptor wrapper_descriptor _tuplegetter str int float GenericAlias UnionType
    BaseException Exception date datetime timedelta Decimal _abc_data attrgetter itemgetter"""
UNCHANGING = frozenset(NAMES.split())
CONTAINERS: tuple[Any, ...] = (dict, list, set, deque, bytearray)
NOTHING: Any = object()


def _refill(target: Any, base: Any, content: Any) -> None:
    base.clear(target)
    (base.update if base in (dict, set) else base.extend)(target, content)


def _set_cell(cell: CellType, content: list[Any]) -> None:
    if content:
        cell.cell_contents = content[0]
    else:
        del cell.cell_contents


def _set_slots(target: object, content: list[tuple[Any, Any]]) -> None:
    for slot, value in content:
        if value is not NOTHING:
            slot.__set__(target, value)


def _set_class(kind: type, content: dict[str, Any]) -> None:
    for name in vars(kind).keys() - content.keys():
        delattr(kind, name)
    for name, value in content.items():
        if vars(kind).get(name, NOTHING) is not value:
            setattr(kind, name, value)


def _slot_value(slot: Any, owner: object) -> Any:
    try:
        return slot.__get__(owner)
    except AttributeError:
        return NOTHING


class Checkpoint:
    """Calling it restores the game, and paints it."""

    def __init__(
        self, session: Session, paint: Callable[[Session], None], paused: list[FrameType]
    ) -> None:
        """`paused` has the frames that the tracer knows to be at an `await` or a `yield`."""
        self.paused = paused
        self._tasks: dict[Task, Frozen] = {}
        self.session = session
        # It is not if the game has something that can't be put back, such as a generator.
        self.is_whole = True
        self._paint = paint
        self._undo: list[tuple[Any, ...]] = []  # each a function and its values
        self._layouts: dict[type, tuple[type, list[Any]]] = {}
        self._rest()
        del session.record._log[:]
        modules = session.program._modules.loaded
        self._own = {*modules}
        self._walk([session, *map(vars, modules.values()), *kit_classes()], modules.values())

    def __call__(self) -> None:
        self.restore()
        self._paint(self.session)

    def restore(self) -> None:
        self._rest()
        for function, *values in self._undo:
            function(*values)

    def thaw(self) -> dict[FrameType, Any]:
        """After `restore`, lets the async functions go on. Returns their copies, by old frame."""
        copies: dict[FrameType, Any] = {}
        for task, frozen in self._tasks.items():
            task._coroutine = frozen.thaw(copies)
        return copies

    def _rest(self) -> None:
        """A grid changes its sprites' classes. It only makes a search faster, so it is dropped."""
        for world in self.session.match.worlds:
            world.sprites.rest()

    def _walk(self, queue: list[Any], modules: Iterable[ModuleType]) -> None:
        session = self.session
        machinery = [
            vars(each).get(name) for each in modules for name in ("__spec__", "__loader__")
        ]
        machinery += vars(builtins), session.program.disk, session.program._code
        known = {*map(id, queue + machinery)}
        for each in queue:
            for inner in self._take(each):
                if type(inner) not in PLAIN and id(inner) not in known:
                    known.add(id(inner))
                    queue.append(inner)

    def _take(self, value: Any) -> Any:
        """Notes how to put one object back, and returns the objects that it holds."""
        kind, undo = type(value), self._undo
        if kind is list or kind is dict:
            undo.append((_refill, value, kind, copy := value.copy()))
            return [*copy, *copy.values()] if kind is dict else copy
        if kind is tuple:
            return value
        if kind is FunctionType:
            is_own = value.__module__ in self._own
            return (value.__closure__, value.__defaults__) if is_own or value.__closure__ else ()
        if kind is Task:
            return self._take_task(value)
        if kind is CellType:
            undo.append((_set_cell, value, content := gc.get_referents(value)))
            return content
        if issubclass(kind, type):
            is_kit = value.__module__.startswith("pygames.engine") and hasattr(value, "_unshared")
            if not (is_kit or value.__module__ in self._own):
                return ()
            undo.append((_set_class, value, names := dict(vars(value))))
            return names.values() if not is_kit else ()
        return () if issubclass(kind, Enum | PurePath) else self._take_object(value)

    def _take_task(self, task: Task) -> list[Any]:
        self._undo.append((_refill, vars(task), dict, vars(task).copy()))
        try:
            if not task.done:
                self._tasks[task] = Frozen(task._coroutine)
                return self._tasks[task].held
        except Uncopyable:
            self.is_whole = False
        return []

    def _take_object(self, value: Any) -> list[Any]:
        kind, undo = type(value), self._undo
        if kind not in self._layouts:
            base = next(each for each in kind.__mro__ if each.__flags__ & IMMUTABLE_TYPE)
            # A class that is written in C may have members too, which can't always be set.
            written = [each for each in kind.__mro__ if "__slots__" in vars(each)]
            slots = [
                s for c in written for s in vars(c).values() if type(s) is MemberDescriptorType
            ]
            self._layouts[kind] = base, slots
        base, slots = self._layouts[kind]
        if slots:
            undo.append((_set_slots, value, [(slot, _slot_value(slot, value)) for slot in slots]))
        if issubclass(kind, random.Random):
            undo.append((random.Random.setstate, value, random.Random.getstate(value)))
        elif base.__name__ == "OrderedDict":
            self.is_whole = False
        elif container := next((c for c in CONTAINERS if issubclass(base, c)), None):
            undo.append((_refill, value, container, container.copy(value)))
        elif base.__name__ not in UNCHANGING:
            self.is_whole = False
            return []
        names = [object.__getattribute__(value, "__dict__")] if kind.__dictoffset__ else []
        return gc.get_referents(value) + names
