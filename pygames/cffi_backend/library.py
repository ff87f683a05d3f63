"""A compiled module's `lib`: its functions, constants and variables."""

import ctypes
from typing import Any

from .calls import caller
from .catalogue import Types
from .tables import Global, Op
from .values import Function, allocate


class Library:
    def __init__(self, types: Types) -> None:
        self._types = types

    def __dir__(self) -> list[str]:
        return list(self._types.globals)

    def __getattr__(self, name: str) -> Any:
        if name not in self._types.globals:
            raise AttributeError(f"the C library has no {name}")
        entry = self._types.globals[name]
        if entry.op & 0xFF in (Op.VARIABLE, Op.VARIABLE_BY_CALL):
            is_direct = entry.op & 0xFF == Op.VARIABLE
            place = entry.address if is_direct else _function(entry, ctypes.c_void_p)()
            return self._types.at(entry.op >> 8).read(place)
        vars(self)[name] = value = self._constant(name, entry)
        return value

    def _constant(self, name: str, entry: Global) -> Any:
        if entry.op & 0xFF in (Op.CONSTANT_INT, Op.ENUM):
            # The number, then a pointer to the tables and the entry's place, which few need.
            number = (ctypes.c_longlong * 3)()
            is_signed = _function(entry, ctypes.c_int, ctypes.c_void_p)(number) & 1
            return number[0] if is_signed else number[0] % 2**64
        kind = self._types.at(entry.op >> 8)
        if isinstance(kind, Function):
            return caller(name, kind, entry.direct)
        if entry.op & 0xFF == Op.EXTERN_PYTHON:
            return kind.from_c(entry.direct)
        _function(entry, None, ctypes.c_void_p)(memory := allocate(kind))
        return kind.read(ctypes.addressof(memory), memory)


def _function(entry: Global, *signature: Any) -> Any:
    return ctypes.PYFUNCTYPE(*signature)(entry.address)
