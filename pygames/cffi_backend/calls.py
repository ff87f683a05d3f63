"""Calls from Python into C, and from C back into Python."""

import ctypes
import traceback
from collections.abc import Callable
from typing import Any

from .values import Function, Struct

SLOT = 8  # bytes for each argument of a callback
# An exit or an interrupt can't pass through C, so it waits here until the call has returned.
_put_off: list[BaseException] = []


def caller(name: str, kind: Function, address: int) -> Callable[..., Any]:
    function = ctypes.PYFUNCTYPE(kind.result.ctype, *(each.ctype for each in kind.parameters))
    target, from_c = function(address), kind.result.from_c
    to_c = [each.to_c for each in kind.parameters]

    def call(*arguments: Any) -> Any:
        if len(arguments) != len(to_c):
            raise TypeError(f"{name} takes {len(to_c)} arguments, not {len(arguments)}")
        try:
            result = target(*[make(value) for make, value in zip(to_c, arguments, strict=True)])
        except ctypes.ArgumentError as error:
            raise TypeError(f"{name}, {error}") from None
        if _put_off:
            raise _put_off.pop()
        return from_c(result)

    return call


class Callbacks:
    """The functions that a module declares as `extern "Python"`."""

    def __init__(self) -> None:
        self.by_address: dict[int, tuple[Function, Callable[..., Any]]] = {}
        self.entry = ctypes.PYFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(self._enter)

    def _enter(self, which: int, slots: int) -> None:
        """The arguments are in `slots`, a struct by its address. The result goes there too."""
        kind, function = self.by_address[which]
        arguments = []
        for number, parameter in enumerate(kind.parameters):
            place = slots + number * SLOT
            if isinstance(parameter, Struct):
                lent = parameter.ctype.from_address(ctypes.c_size_t.from_address(place).value)
                arguments.append(parameter.from_c(parameter.ctype.from_buffer_copy(lent)))
            else:
                arguments.append(parameter.read(place))
        if kind.result.ctype:
            ctypes.memset(slots, 0, kind.result.size)
        if _put_off:
            return
        try:
            result = function(*arguments)
            if kind.result.ctype:
                kind.result.write(slots, result)
        except Exception:
            traceback.print_exc()  # as cffi does, and the game goes on
        except BaseException as error:
            _put_off.append(error)
