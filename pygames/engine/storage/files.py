"""A game's own files, the same on every system: `open`, and the calls of `os` beside it.

Capitals, slashes and a BOM make no difference. In a player, the page stores whatever changes in the
game's folder. A test uses `CopiedFiles` instead, so that the real folder never changes.
"""

import base64
import builtins
import gc
import io
import os
import sys
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import IO, Any, TypeAlias

from pygames.engine.errors import GameError, Message
from pygames.engine.media.assets import SLASHES, nearest_path

# A file in a replay: its text, a list that holds its Base64, or None if it is deleted.
# A name that ends in a slash is a folder.
Entry: TypeAlias = str | list[str] | None

READERS = ("stat", "listdir", "scandir")
# shutil.rmtree starts with lstat, and then requires the folder that it opens to be the same one.
WRITERS = ("open", "mkdir", "rmdir", "remove", "unlink", "truncate", "chmod", "utime", "lstat")
MOVERS = ("rename", "replace")
QUESTIONS = ("exists", "isfile", "isdir")  # of os.path, which on Windows does not use os.stat
UTF_8 = (None, "locale", "utf-8", "utf8")
NOT_THE_GAMES = ("__pycache__", "node_modules", "site-packages")


class GameFiles:
    """Inside its `with` block, the game's folder is the home folder, and `directory` in it is the
    working directory.

    Leaving the block flushes the files that the game has left open.
    """

    def __init__(self, folder: Path, directory: str = "") -> None:
        self._folder = self._working = folder
        self._directory = directory
        self._outside = ""
        self._is_busy = False  # our own use of the disk goes straight to it
        self._texts: dict[Path, None] = {}  # the text files that it has opened, latest last
        self._writing: list[weakref.ref[IO[Any]]] = []
        self._real: dict[object, dict[str, Any]] = {}  # by module and name, as is the next
        self._stand_ins: dict[object, dict[str, Any]] = {}
        for module in (builtins, io):
            self._stand_in(module, "open", self._opening)
        for name in (*READERS, *WRITERS, *MOVERS):
            self._stand_in(os, name, self._redirecting(name not in READERS, 1 + (name in MOVERS)))
        for name in QUESTIONS:
            self._stand_in(os.path, name, self._redirecting(False, 1))
        self._stand_in(os.path, "expanduser", self._expanding)

    def _stand_in(self, module: object, name: str, wrap: Callable[[Any], Any]) -> None:
        real = self._real.setdefault(module, {})[name] = getattr(module, name)
        self._stand_ins.setdefault(module, {})[name] = wrap(real)

    def __enter__(self) -> None:
        self._outside = os.getcwd()  # noqa: PTH109
        os.chdir(self._working / self._directory if self._directory else self._working)
        for module, functions in self._stand_ins.items():
            vars(module).update(functions)

    def __exit__(self, _: object, error: BaseException | None, at: TracebackType | None) -> None:
        for module, functions in self._real.items():
            vars(module).update(functions)
        os.chdir(self._outside)
        self._outside = ""
        if self._writing:
            self._flush()
        if isinstance(error, UnicodeDecodeError) and error.encoding == "utf-8":
            for path in reversed(self._texts):
                if path.is_file() and bytes(error.object) in path.read_bytes():
                    raise not_utf_8(path.name).with_traceback(at) from None

    def _flush(self) -> None:
        references, self._writing = self._writing, []
        for reference in references:
            with suppress(ValueError, OSError):  # the file is closed, or can't be written
                if (file := reference()) is not None:
                    with suppress(RuntimeError):  # it is in the middle of a write
                        file.flush()
                    self._writing.append(reference)

    def close_databases(self) -> None:
        """The end of a process would do this. One that stays open is locked for the next run."""
        if not (sqlite := sys.modules.get("_sqlite3")):
            return
        for each in gc.get_objects():
            if issubclass(type(each), sqlite.Connection):
                with suppress(sqlite.Error):  # it is closed already
                    file = sqlite.Cursor(each).execute("PRAGMA database_list").fetchone()[2]
                    if Path(os.fsdecode(file)).is_relative_to(self._working):
                        each.close()

    def reset(self) -> None:
        """Prepare for a new game. In a player, the page has put the right files in place."""

    def put(self, entries: Mapping[str, Entry]) -> None:
        """Write or delete files, as a replay or another tab has them."""
        for name, entry in entries.items():
            folder = self._writable()
            path = Path(os.path.normpath(folder / name))
            if folder in path.parents:  # a replay's link may hold any name
                with suppress(OSError):  # a name that is a file here and a folder there
                    _put(path, entry, is_folder=name.endswith("/"))

    def holds(self, text: str) -> bool:
        """Whether some text is in a file that the game has opened."""
        sources = (self.unwatched(path.read_bytes) for path in self._texts if path.is_file())
        return any(_trimmed(text.encode(errors="replace")) in _trimmed(each) for each in sources)

    def unwatched(self, work: Callable[[], Any]) -> Any:
        was_busy, self._is_busy = self._is_busy, True
        try:
            return work()
        finally:
            self._is_busy = was_busy

    def _writable(self) -> Path:
        """The folder in which the game may write."""
        return self._working

    def _inner(self, path: str) -> Path | None:
        """A path relative to the game's folder. None for one that is not in it."""
        whole = Path(os.path.abspath(path))  # noqa: PTH100
        root = next((r for r in (self._working, self._folder) if whole.is_relative_to(r)), None)
        if root is None:
            return None
        inner = whole.relative_to(root)
        return None if any(part in NOT_THE_GAMES for part in inner.parts) else inner

    def _locate(self, path: Any, writes: bool) -> Path | None:
        """Where a path of the game's really is. None for one that is not in its folder."""
        if self._is_busy or not self._outside or not isinstance(path, str | os.PathLike):
            return None
        inner = self._inner(os.fsdecode(path).translate(SLASHES))
        if inner is None:
            return None
        folder = self._writable() if writes else self._working
        found: Path = self.unwatched(lambda: nearest_path(folder, inner.as_posix()))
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
                for name in options.keys() & {"path", "src", "dst"}:
                    options[name] = self._redirect(options[name], writes)
                return real(*moved, *values[paths:], **options)

            return call

        return wrap

    def _expanding(self, real: Any) -> Any:
        def expanduser(path: Any) -> Any:
            text = os.fspath(path)
            is_home = isinstance(text, str) and text[:2] in ("~", "~/", "~\\")
            return f"{self._folder}{text[1:]}" if is_home else real(path)

        return expanduser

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
            opened = real(file, mode, buffering, encoding, *values, **options)
            if writes and (found or isinstance(file, int)):
                self._writing.append(weakref.ref(opened))
            return opened

        return open_file


def content_of(entry: str | list[str]) -> bytes:
    return entry.encode() if isinstance(entry, str) else base64.b64decode(entry[0])


def _put(path: Path, entry: Entry, is_folder: bool) -> None:
    if entry is None:
        path.rmdir() if is_folder else path.unlink()
    elif is_folder:
        path.mkdir(parents=True, exist_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content_of(entry))


def _trimmed(text: bytes) -> bytes:
    return b"\n".join(line.rstrip() for line in text.splitlines())


def not_utf_8(name: str) -> GameError:
    error = GameError("{name} is not saved as UTF-8 text.", name=name)
    error.hint = Message("Open it in an editor, choose Save As, and pick the encoding UTF-8.")
    return error
