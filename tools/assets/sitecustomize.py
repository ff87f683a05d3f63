"""Python runs this as it starts in our loader. It puts off what Pyodide imports and few games use.

Pyodide's event loop and package installer bring in asyncio, logging, zipfile and more: a quarter of
the Python in a first download. Each stand-in here becomes the real module when it is first used.
"""

import sys
import time
from importlib import import_module
from pathlib import Path
from types import ModuleType

LOOP = ("asyncio", "pyodide.webloop")
INSTALLER = ("pyodide._package_loader",)


def stand_in(name: str, group: tuple[str, ...], **known: object) -> None:
    module = sys.modules[name] = ModuleType(name)

    def attribute(wanted: str) -> object:
        if wanted.startswith("__") and wanted not in ("__path__", "__all__"):
            raise AttributeError(wanted)  # tools look for `__file__` in every module
        if sys.modules.get(name) is module:
            load(group)
        return getattr(sys.modules[name], wanted)

    vars(module).update(known, __getattr__=attribute)


def load(group: tuple[str, ...]) -> None:
    stand_ins = {name: sys.modules.pop(name) for name in group}
    try:
        modules = [import_module(name) for name in group]
    except BaseException:  # the rest of the library has yet to arrive
        sys.modules.update(stand_ins)
        raise
    if group is LOOP:
        guarded = time.sleep
        modules[-1]._initialize_event_loop()
        time.sleep = guarded


def ensure_future(awaitable: object, **options: object) -> object:
    """`run_sync` calls this. It can wait for a script's gate with no event loop."""
    promise = getattr(awaitable, "bare_promise", None)
    return (
        import_module("asyncio").tasks.ensure_future(awaitable, **options)
        if promise is None
        else promise
    )


stand_in("asyncio", LOOP, ensure_future=ensure_future)
stand_in("pyodide.webloop", LOOP, _initialize_event_loop=lambda: None, __path__=[])
stand_in(
    "pyodide._package_loader",
    INSTALLER,
    SITE_PACKAGES=Path(f"/lib/python3.{sys.version_info.minor}/site-packages"),
    DSO_DIR=Path("/usr/lib"),
    init_loaded_packages=lambda: None,  # it lists what is installed, and nothing is yet
)
