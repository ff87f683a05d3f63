"""Finds a game's images and sounds the same way on every system."""

import os
import unicodedata
from collections.abc import Callable
from operator import call
from pathlib import Path
from typing import Any

from pygames.engine.errors import GameError
from pygames.engine.media.picture_size import check_picture

IMAGES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".jfif": "image/jpeg",
    ".jpe": "image/jpeg",
    ".apng": "image/png",
    ".ico": "image/x-icon",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".svg": "image/svg+xml",
}
# In "levels\two.txt" Python has read the backslash and the t as one tab.
SLASHES = str.maketrans(
    {"\\": "/", "\a": "/a", "\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t", "\v": "/v"}
)
_IMAGE_SUFFIXES = tuple(IMAGES)


def is_image(name: object) -> bool:
    return isinstance(name, str) and name.lower().endswith(_IMAGE_SUFFIXES)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def files_in(folder: Path, limit: int = 2000) -> list[str]:
    """Names to suggest for a file that is missing."""
    names: list[str] = []
    for root, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        names += [Path(root, name).relative_to(folder).as_posix() for name in sorted(files)]
        if len(names) >= limit:
            break
    return names


def nearest_path(folder: Path, name: str) -> Path:
    """A name as it is really spelt in a folder, as far as it is there."""
    path = folder
    for part in name.translate(SLASHES).split("/"):
        if part not in ("", "."):
            # A Path for each file in the folder would take most of a frame on a slow device.
            inside = os.listdir(path) if path.is_dir() else []  # noqa: PTH208
            matches = (child for child in inside if _fold(child) == _fold(part))
            path /= part if part in inside else min(matches, default=part)
    return path


class Assets:
    """Case, the kind of slash and the way an accent is stored make no difference."""

    def __init__(self, root: Path, directory: str = "", reading: Callable[..., Any] = call) -> None:
        """`reading` calls a function that reads the disk."""
        self._reading = reading
        self._root = root
        self.folder = root / directory  # which names start from
        self._found: dict[str, Path] = {}

    def find(self, name: str) -> Path:
        if name not in self._found:
            self._found[name] = self._reading(lambda: self._search(name))
        return self._found[name]

    def _search(self, name: str) -> Path:
        path = Path(os.path.normpath(nearest_path(self.folder, name)))
        if not path.is_relative_to(self._root) or not path.is_file():
            raise self.missing(name)
        if is_image(name):
            check_picture(name, path.read_bytes())
        return path

    def missing(self, name: str) -> GameError:
        error = GameError("There is no file “{name}” in the game's folder.", name=name)
        return error.suggest(name, [f for f in files_in(self.folder) if not f.endswith(".py")])
