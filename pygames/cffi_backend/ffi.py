"""A compiled module's `ffi`, with the meanings that cffi's manual gives these names."""

import ctypes
from collections.abc import Callable
from typing import Any

from .calls import Callbacks
from .catalogue import BUILT_IN, Types
from .library import Library
from .tables import Context
from .values import Array, CData, Collected, Pointer, Struct, allocate

ANYTHING = Pointer(BUILT_IN["void"])
Callback = Callable[..., Any]


class Buffer:
    """It is a class, as cffi's is, since annotations name it. What it makes is a memoryview."""

    def __new__(cls, data: CData, size: int = -1) -> Any:
        size = data._type.size if size < 0 else size
        memory: Any = (ctypes.c_char * size).from_address(data._address)
        memory.owner = data
        return memoryview(memory).cast("B") if size else memoryview(b"")


class FFI:
    NULL = CData(ANYTHING, 0)

    def __init__(self, context: Context) -> None:
        self.types, self.callbacks = Types(context), Callbacks()
        self.CData, self.buffer = CData, Buffer

    def new(self, name: str, value: Any = None) -> CData:
        kind: Any = self.types.named(name)
        if isinstance(kind, Array) and kind.length is None:
            length, value = _counted(value)
            kind = Array(kind.item, length)
        held, extra = kind.item if isinstance(kind, Pointer) else kind, 0
        if isinstance(held, Struct) and isinstance(value, dict):
            # A struct's last field may be an array of any length.
            last, (_, tail) = list(held.fields.items())[-1]
            if isinstance(tail, Array) and tail.length is None and last in value:
                length, items = _counted(value[last])
                value, extra = value | {last: items}, length * tail.item.size
        memory = allocate(held, value, extra)
        return CData(kind, ctypes.addressof(memory), memory)

    def cast(self, name: str, value: Any) -> Any:
        kind = self.types.named(name)
        number = value._address if isinstance(value, CData) else value
        return kind.from_c(kind.ctype(number).value)

    def addressof(self, data: CData | Library, name: str = "") -> CData:
        if isinstance(data, Library):
            return CData(ANYTHING, self.types.globals[name].direct)
        address, kind = data._field(name) if name else (data._address, data._type)
        return CData(Pointer(kind), address, data)

    def sizeof(self, what: str | CData) -> int:
        return int((self.types.named(what) if isinstance(what, str) else what._type).size)

    def string(self, data: CData) -> bytes:
        return ctypes.string_at(data._address)

    def from_buffer(self, name: str, source: Any) -> CData:
        kind: Any = self.types.named(name)
        view = memoryview(source).cast("B")
        bytes_ = ctypes.c_char * len(view)
        memory = bytes_.from_buffer_copy(view) if view.readonly else bytes_.from_buffer(view)
        whole = Array(kind.item, len(view) // kind.item.size)
        return CData(whole, ctypes.addressof(memory), memory)

    def gc(self, data: CData, free: Callable[[CData], object]) -> CData:
        return Collected(data._type, data._address, (data, free))

    def new_handle(self, thing: object) -> CData:
        """It points to a box, which lives as long as it does."""
        box = [thing]
        return CData(ANYTHING, id(box), box)

    def from_handle(self, handle: CData) -> Any:
        return ctypes.cast(handle._place(0), ctypes.py_object).value[0]

    def def_extern(self, name: str = "") -> Callable[[Callback], Callback]:
        def attach(function: Callback) -> Callback:
            entry = self.types.globals[name or function.__name__]
            pointer: Any = self.types.at(entry.op >> 8)
            self.callbacks.by_address[entry.address] = (pointer.item, function)
            return function

        return attach


def _counted(items: Any) -> tuple[int, Any]:
    """An array's length and content, from either."""
    return (items, ()) if isinstance(items, int) else (len(items), items)
