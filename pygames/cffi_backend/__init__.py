"""Stands in for cffi's compiled half, on ctypes. A game gets it as `_cffi_backend`.

pymunk has a wheel for a browser, but cffi, which it needs, has none in the package index. This
loads a module that cffi compiled ahead of time. It can't read C declarations, as `cffi.FFI` does.
"""

import ctypes
from types import ModuleType

from .ffi import FFI
from .library import Library
from .tables import Context, Greeting, ModuleDefinition

API_VERSION = 1013
CALL_PYTHON = 25  # the place in a module's table of the function that its callbacks go through


def _init_cffi_1_0_external_module(address: int) -> ModuleType:
    """A compiled module calls this as it is imported, and becomes what it returns."""
    greeting = Greeting.from_address(address)
    ffi = FFI(Context.from_address(greeting.context))
    greeting.exports[CALL_PYTHON] = ctypes.cast(ffi.callbacks.entry, ctypes.c_void_p)
    module = _extension_module(greeting.name, ffi)
    vars(module).update(ffi=ffi, lib=Library(ffi.types))
    return module


def _extension_module(name: bytes, ffi: FFI) -> ModuleType:
    """Python accepts only a module that has a definition in C, and never lets go of that."""
    definition = ModuleDefinition(references=1, name=name, size=-1)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object((definition, ffi)))
    create = ctypes.pythonapi.PyModule_Create2
    create.restype = ctypes.py_object
    module: ModuleType = create(ctypes.byref(definition), API_VERSION)
    return module
