"""A game's own files, the same on every system: `open`, and the calls of `os` beside it.

Capitals, slashes and a BOM make no difference. At a game's first write its folder is copied, and
it works in the copy from then on.
"""

import builtins
import io
import os
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import Any

from pygames.engine.errors import GameError, Message
from pygames.engine.media.assets import SLASHES, nearest_path
from pygames.engine.storage.scratch import NOT_THE_GAMES, Scratch

READERS = ("stat", "lstat", "listdir", "scandir")
WRITERS = ("open", "mkdir", "rmdir", "remove", "unlink")
MOVERS = ("rename", "replace")
QUESTIONS = ("exists", "isfile", "isdir")  # of os.path, which on Windows does not use os.stat
UTF_8 = (None, "locale", "utf-8", "utf8")


class GameFiles:
    """Inside its `with` block, the game's folder is the working one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._scratch: Scratch | None = None
        self._outside = ""
        self._is_busy = False  # our own use of the disk goes straight to it
        self._texts: dict[Path, None] = {}  # the text files that it has opened, latest last
        self._real: dict[object, dict[str, Any]] = {}  # by module and name, as is the next
        self._stand_ins: dict[object, dict[str, Any]] = {}
        for module in (builtins, io):
            self._stand_in(module, "open", self._opening)
        for name in (*READERS, *WRITERS, *MOVERS):
            self._stand_in(os, name, self._redirecting(name not in READERS, 1 + (name in MOVERS)))
        for name in QUESTIONS:
            self._stand_in(os.path, name, self._redirecting(False, 1))

    def _stand_in(self, module: object, name: str, wrap: Callable[[Any], Any]) -> None:
        real = self._real.setdefault(module, {})[name] = getattr(module, name)
        self._stand_ins.setdefault(module, {})[name] = wrap(real)

    @property
    def _working(self) -> Path:
        return self._scratch.folder if self._scratch else self._folder

    def __enter__(self) -> None:
        self._outside = os.getcwd()  # noqa: PTH109
        os.chdir(self._working)
        for module, functions in self._stand_ins.items():
            vars(module).update(functions)

    def __exit__(self, _: object, error: BaseException | None, at: TracebackType | None) -> None:
        for module, functions in self._real.items():
            vars(module).update(functions)
        os.chdir(self._outside)
        self._outside = ""
        if isinstance(error, UnicodeDecodeError) and error.encoding == "utf-8":
            for path in reversed(self._texts):
                if path.is_file() and bytes(error.object) in path.read_bytes():
                    raise not_utf_8(path.name).with_traceback(at) from None

    def reset(self) -> None:
        """Forget all that the game has written."""
        self._scratch = None

    def put(self, name: str, data: bytes | None) -> None:
        """Write a file that was kept from another visit, or with None delete it."""
        folder = self._own_copy()
        path = Path(os.path.normpath(folder / name))
        if folder not in path.parents:  # a replay's link may hold any name
            return
        if data is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def written(self) -> dict[str, bytes | None]:
        return self._unwatched(self._scratch.changes) if self._scratch else {}

    def holds(self, text: str) -> bool:
        """Whether some text is in a file that the game has opened."""
        sources = (self._unwatched(path.read_bytes) for path in self._texts if path.is_file())
        return any(_trimmed(text.encode(errors="replace")) in _trimmed(each) for each in sources)

    def _unwatched(self, work: Callable[[], Any]) -> Any:
        was_busy, self._is_busy = self._is_busy, True
        try:
            return work()
        finally:
            self._is_busy = was_busy

    def _own_copy(self) -> Path:
        if not self._scratch:
            self._scratch = self._unwatched(lambda: Scratch(self._folder))
            if self._outside:
                os.chdir(self._working)
        return self._working

    def _locate(self, path: Any, writes: bool) -> Path | None:
        """Where a path of the game's really is. None for one that is not in its folder."""
        if self._is_busy or not self._outside or not isinstance(path, str | os.PathLike):
            return None
        whole = Path(os.path.abspath(os.fsdecode(path).translate(SLASHES)))  # noqa: PTH100
        root = next((r for r in (self._working, self._folder) if whole.is_relative_to(r)), None)
        if root is None:
            return None
        inner = whole.relative_to(root)
        if any(part in NOT_THE_GAMES for part in inner.parts):
            return None
        folder = self._own_copy() if writes else self._working
        found: Path = self._unwatched(lambda: nearest_path(folder, inner.as_posix()))
        return found

    def _redirect(self, path: Any, writes: bool) -> Any:
        found = self._locate(path, writes)
        if found is None:
            return path
        # A relative path stays one, in listings and in errors.
        return str(found) if Path(path).is_absolute() else os.path.relpath(found)

    def _redirecting(self, writes: bool, paths: int) -> Callable[[Any], Any]:
        def wrap(real: Any) -> Any:
            def call(*values: Any, **options: Any) -> Any:
                if any(name.endswith("dir_fd") and fd is not None for name, fd in options.items()):
                    return real(*values, **options)
                moved = [self._redirect(path, writes) for path in values[:paths]]
                return real(*moved, *values[paths:], **options)

            return call

        return wrap

    def _opening(self, real: Any) -> Any:
        def open_file(
            file: Any,
            mode: str = "r",
            buffering: int = -1,
            encoding: str | None = None,
            *values: Any,
            **options: Any,
        ) -> Any:
            writes = bool(set(mode) & set("wax+"))
            if found := self._locate(file, writes):
                file = self._redirect(file, writes)
                if "b" not in mode and (encoding and encoding.lower()) in UTF_8:
                    encoding = "utf-8" if writes else "utf-8-sig"
                if "b" not in mode:
                    self._texts.pop(found, None)
                    self._texts[found] = None
            return real(file, mode, buffering, encoding, *values, **options)

        return open_file


def _trimmed(text: bytes) -> bytes:
    return b"\n".join(line.rstrip() for line in text.splitlines())


def not_utf_8(name: str) -> GameError:
    error = GameError("{name} is not saved as UTF-8 text.", name=name)
    error.hint = Message("Open it in an editor, choose Save As, and pick the encoding UTF-8.")
    return error
