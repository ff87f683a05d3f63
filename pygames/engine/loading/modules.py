"""A game's own Python modules, which are imported for it alone."""

import importlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

# What the kit imports only when it needs to, and must not find among a game's namesakes.
LATE_IMPORTS = ("tokenize", "difflib", "encodings.utf_8_sig")


def own_names(main: Path) -> set[str]:
    """The modules beside a script. As on a desktop, they win over Python's own."""
    names = {path.stem for path in main.parent.glob("*.py")} - {main.stem}
    names |= {path.parent.name for path in main.parent.glob("*/__init__.py")}
    return names - {*sys.builtin_module_names, "pygames", "encodings"}


class OwnModules:
    """Inside its `with` block they are in `sys.modules`, in place of any with the same names."""

    def __init__(self, main: Path, root: Path, owns: Callable[[str], bool]) -> None:
        self.loaded: dict[str, ModuleType] = {}
        self._main = main
        self._owns = owns
        # Compiled code can't be imported from a zip, so the host unpacks those wheels.
        self._paths = [str(main.parent), *map(str, sorted(root.glob("*-any.whl")))]
        # The root is searched last, so a script there can't stand in for a standard module.
        self._last = [] if root == main.parent else [str(root)]
        self._namesakes: list[str] = []
        self._hidden: dict[str, ModuleType] = {}
        self._count = 0

    def begin(self) -> ModuleType:
        """Forget every module, and make a new one for the script."""
        own = own_names(self._main)
        for root in self._last:
            own |= own_names(Path(root, self._main.name)) - sys.stdlib_module_names
        if own & sys.stdlib_module_names:
            for name in LATE_IMPORTS:
                importlib.import_module(name)
        self._namesakes = [name for name in sys.modules if name.partition(".")[0] in own]
        script = ModuleType("__main__")
        script.__file__ = str(self._main)
        self.loaded = {"__main__": script}
        return script

    def __enter__(self) -> None:
        names = (*self._namesakes, *self.loaded)
        self._hidden = {name: sys.modules.pop(name) for name in names if name in sys.modules}
        sys.modules.update(self.loaded)
        self._count = len(sys.modules)
        sys.path[:0] = self._paths
        sys.path += self._last

    def __exit__(self, *_: object) -> None:
        for path in self._paths + self._last:
            sys.path.remove(path)
        if self.loaded and len(sys.modules) > self._count:
            self._adopt()
        for name in self.loaded:
            sys.modules.pop(name, None)
        sys.modules.update(self._hidden)

    def _adopt(self) -> None:
        for name, module in list(sys.modules.items())[self._count :]:
            folders = iter(getattr(module, "__path__", ()))
            file = getattr(module, "__file__", None) or next(folders, "")
            if self._owns(os.path.normpath(file)):
                self.loaded[name] = module
