"""A game's files under a test: from its first write on, it works in a copy of its folder."""

import os
import sys
import weakref
from contextlib import suppress
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

from pygames.engine.storage.files import NOT_THE_GAMES, GameFiles


class CopiedFiles(GameFiles):
    def __init__(self, folder: Path, directory: str = "") -> None:
        super().__init__(folder, directory)
        self._delete_copy: weakref.finalize[Any, Any] | None = None
        # These open their files in C, and so never call `open`.
        for module, name in (("dbm", "open"), ("sqlite3", "connect")):
            with suppress(ImportError):  # Python can be built without them
                self._stand_in(import_module(module), name, self._connecting)

    def close_databases(self) -> None:
        """Each run has a copy of its own, so none can lock another's."""

    def reset(self) -> None:
        """Forget all that the game has written."""
        if self._delete_copy:
            self._delete_copy()
        self._delete_copy, self._working = None, self._folder

    def _writable(self) -> Path:
        if not self._delete_copy:
            here = self._inner(".") if self._outside else None
            self._working = self.unwatched(lambda: _copy_of(self._folder))
            self._delete_copy = weakref.finalize(self, _delete, self._working)
            if here is not None:
                os.chdir(self._working / here)
        return self._working

    def _connecting(self, real: Any) -> Any:
        def move(database: Any) -> Any:
            """A relative name is in the copy already, since that is the working folder."""
            name, copy = os.fsdecode(database), self._writable()
            if name.startswith("file:"):
                return name.replace(self._folder.as_uri(), copy.as_uri(), 1)
            inner = self._inner(name) if Path(name).is_absolute() else None
            return database if inner is None else str(copy / inner)

        def connect(*values: Any, **options: Any) -> Any:
            for name in options.keys() & {"database", "file"}:
                options[name] = move(options[name])
            return real(*map(move, values[:1]), *values[1:], **options)

        return connect


def _new_folder() -> Path:
    if sys.platform != "emscripten":
        import tempfile  # in a browser it is slow to import

        return Path(tempfile.mkdtemp(prefix="pygames-")).resolve()
    folder = next(path for n in count() if not (path := Path(f"/tmp/written{n}")).exists())
    folder.mkdir()
    return folder


def _copy_of(original: Path) -> Path:
    copy = _new_folder()
    for root, folders, files in os.walk(original):
        folders[:] = [name for name in folders if name[0] != "." and name not in NOT_THE_GAMES]
        inner = Path(root).relative_to(original)
        (copy / inner).mkdir(exist_ok=True)
        for name in files:
            if Path(root, name).is_file():
                (copy / inner / name).write_bytes(Path(root, name).read_bytes())
    return copy


def _delete(folder: Path) -> None:
    for root, _, files in os.walk(folder, topdown=False):
        with suppress(OSError):  # Windows keeps a file that the game still has open
            for name in files:
                Path(root, name).unlink()
            Path(root).rmdir()
