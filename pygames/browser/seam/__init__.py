"""All that Python and the player's scripts say to each other, declared once.

mypy holds the Python to these files. tools/seam.py turns them into TypeScript, and tsc holds the
scripts to that. A Protocol is an object that one side calls on the other; a TypedDict is data.
"""

from typing import Any, Generic, TypeAlias, TypeVar

T = TypeVar("T")

# The browser's own types. TypeScript knows them by these names.
AbortController: TypeAlias = Any
AbortSignal: TypeAlias = Any
CanvasRenderingContext2D: TypeAlias = Any
HTMLCanvasElement: TypeAlias = Any
HTMLElement: TypeAlias = Any
HTMLInputElement: TypeAlias = Any
MediaQueryList: TypeAlias = Any
MutationObserver: TypeAlias = Any
MutationRecord: TypeAlias = Any
Uint8Array: TypeAlias = Any
PyBuffer: TypeAlias = Any  # an array.array, lent for the length of a call


class Js(Generic[T]):
    """A value that JavaScript may keep. Only `copied` and `lasting` make one."""


def copied(value: T) -> Js[T]:
    """Without the copy, the page would get a view of the value that dies when the call ends."""
    from pyodide.ffi import to_js

    copy: Js[T] = to_js(value, create_pyproxies=False)
    return copy


def lasting(value: T) -> Js[T]:
    """An object that the page may keep, and call later."""
    from pyodide.ffi import create_proxy

    proxy: Js[T] = create_proxy(value)
    return proxy
