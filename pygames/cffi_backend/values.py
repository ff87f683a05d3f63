"""C's types, and the values that Python holds of them."""

import ctypes
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any


class Type:
    """Reads and writes itself in memory, and passes itself to and from a call. This one is void."""

    ctype: Any = None
    size = 1

    def read(self, address: int, owner: object = None) -> Any:
        """`owner` is kept alive by a value that points into it."""
        return self.from_c(self.ctype.from_address(address).value)

    def write(self, address: int, value: Any) -> None:
        self.ctype.from_address(address).value = self.to_c(value)

    def to_c(self, value: Any) -> Any:
        return value

    def from_c(self, value: Any) -> Any:
        return value


class Primitive(Type):
    def __init__(self, ctype: Any) -> None:
        self.ctype, self.size = ctype, ctypes.sizeof(ctype)


class Pointer(Type):
    ctype = ctypes.c_void_p
    size = ctypes.sizeof(ctypes.c_void_p)

    def __init__(self, item: Type) -> None:
        self.item = item

    def to_c(self, value: Any) -> Any:
        if isinstance(value, CData):
            return value._address
        if isinstance(value, list | tuple):
            return allocate(Array(self.item, len(value)), value)
        if isinstance(value, bytes):
            return value
        raise TypeError(f"expected a C pointer, not {type(value).__name__}")

    def from_c(self, value: int | None) -> "CData":
        return CData(self, value or 0)


class Array(Type):
    def __init__(self, item: Type, length: int | None) -> None:
        self.item, self.length, self.size = item, length, item.size * (length or 0)
        self.ctype = item.ctype * (length or 0)

    def read(self, address: int, owner: object = None) -> "CData":
        return CData(self, address, owner)

    def write(self, address: int, value: Any) -> None:
        if self.length is not None and len(value) > self.length:
            raise IndexError(f"too many items for a C array of {self.length}")
        for index, item in enumerate(value):
            self.item.write(address + index * self.item.size, item)


Fields = dict[str, tuple[int, Type]]  # with their offsets


class Struct(Type):
    def __init__(self, size: int, find_fields: Callable[[], Fields]) -> None:
        self.size, self._find_fields = size, find_fields

    @cached_property
    def fields(self) -> Fields:
        """Found late, since a struct may point to its own kind."""
        return self._find_fields()

    @cached_property
    def ctype(self) -> Any:
        members = [(name, kind.ctype) for name, (_, kind) in self.fields.items()]
        return type("Struct", (ctypes.Structure,), {"_fields_": members})

    def read(self, address: int, owner: object = None) -> "CData":
        return CData(self, address, owner)

    def write(self, address: int, value: Any) -> None:
        if isinstance(value, CData) and value._type is self:
            ctypes.memmove(address, value._address, self.size)
            return
        if isinstance(value, list | tuple):
            if len(value) > len(self.fields):
                raise ValueError(f"too many items for a C struct of {len(self.fields)}")
            value = dict(zip(self.fields, value, strict=False))
        if not isinstance(value, dict):
            raise TypeError(f"expected a tuple or a C struct, not {type(value).__name__}")
        for name, member in value.items():
            offset, kind = self.fields[name]
            kind.write(address + offset, member)

    def to_c(self, value: Any) -> Any:
        made = self.ctype()
        self.write(ctypes.addressof(made), value)
        return made

    def from_c(self, value: Any) -> "CData":
        return CData(self, ctypes.addressof(value), value)


class Function(Type):
    def __init__(self, result: Type, parameters: list[Type]) -> None:
        self.result, self.parameters = result, parameters


def allocate(kind: Type, value: Any = None, extra: int = 0) -> Any:
    """Zeroed memory, aligned for a double, that is freed with the object that this gives."""
    memory = (ctypes.c_double * ((kind.size + extra) // 8 + 1))()
    if value is not None:
        kind.write(ctypes.addressof(memory), value)
    return memory


class CData:
    """A pointer's `_address` is where it points. A struct's or an array's is where it lies."""

    __slots__ = ("__weakref__", "_address", "_owner", "_type")
    _type: Any
    _address: int
    _owner: Any

    def __init__(self, kind: Type, address: int, owner: object = None) -> None:
        object.__setattr__(self, "_type", kind)
        object.__setattr__(self, "_address", address)
        object.__setattr__(self, "_owner", owner)

    def _field(self, name: str) -> tuple[int, Type]:
        struct = self._type.item if isinstance(self._type, Pointer) else self._type
        if not isinstance(struct, Struct) or name not in struct.fields:
            raise AttributeError(f"this C value has no field {name}")
        offset, kind = struct.fields[name]
        return self._place(offset), kind

    def _item(self, index: int) -> int:
        length = getattr(self._type, "length", None)
        if length is not None and not 0 <= index < length:
            raise IndexError(f"index {index} is outside a C array of {length}")
        return self._place(index * self._type.item.size)

    def _place(self, offset: int) -> int:
        if not self._address:
            raise RuntimeError("this C pointer is null")
        return self._address + offset

    def __getattr__(self, name: str) -> Any:
        address, kind = self._field(name)
        return kind.read(address, self)

    def __setattr__(self, name: str, value: Any) -> None:
        address, kind = self._field(name)
        kind.write(address, value)

    def __getitem__(self, index: int) -> Any:
        return self._type.item.read(self._item(index), self)

    def __setitem__(self, index: int, value: Any) -> None:
        self._type.item.write(self._item(index), value)

    def __len__(self) -> int:
        return int(self._type.length)

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __bool__(self) -> bool:
        return bool(self._address)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CData) and self._address == other._address

    def __hash__(self) -> int:
        return hash(self._address)


class Collected(CData):
    """A value whose owner is the original and the function that frees it."""

    __slots__ = ()

    def __del__(self) -> None:
        original, free = self._owner
        free(original)
