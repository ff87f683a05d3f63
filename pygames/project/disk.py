"""A project's folder on a disk."""

import os
from pathlib import Path

from pygames.project.errors import Refusal
from pygames.project.limits import check_depth
from pygames.project.names import composed, fold, parent_of
from pygames.project.tree import IgnoreFile

KIT = Path(__file__).resolve().parents[1]
COMMON_PLACES = ("desktop", "documents", "downloads", "onedrive", "dropbox", "temp", "tmp")


def is_common_place(folder: Path) -> bool:
    """Whether a folder holds a person's things, and not one program's."""
    home = Path.home().resolve()
    # Linux translates the names of the home's own folders, and lists them in this file.
    listed = home / ".config/user-dirs.dirs"
    is_listed = listed.is_file() and f'/{folder.name}"' in listed.read_text("utf-8", "replace")
    is_standard = fold(folder.name) in COMMON_PLACES or (folder.parent == home and is_listed)
    return home.is_relative_to(folder) or is_standard


class Watch:
    """Remembers how each path looked when it was read, to tell when reading again is due.

    Looking, unlike waiting for the system's notices, also works on a network drive.
    """

    def __init__(self) -> None:
        self._looks: dict[Path, object] = {}

    def add(self, path: Path) -> Path:
        if path not in self._looks:
            self._looks[path] = _look(path)
        return path

    def has_changed(self) -> bool:
        return any(_look(path) != look for path, look in self._looks.items())


def _look(path: Path) -> object:
    try:
        if path.is_dir():
            return set(os.listdir(path))  # noqa: PTH208
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Folder:
    """A `Tree`. It looks only where it is asked to, since it may be a whole home folder."""

    def __init__(self, root: Path, watch: Watch | None = None) -> None:
        self.root, self._watch = root, watch or Watch()
        self._paths = {"": root}
        self._inside: dict[str, list[str]] = {}
        self._twins: set[str] = set()

    def inside(self, folder: str) -> list[str]:
        if folder not in self._inside:
            check_depth(folder)
            found: dict[str, Path] = {}
            for path in self._watch.add(self._path(folder)).iterdir():
                name = folder + composed(path.name) + ("/" if os.path.isdir(path) else "")  # noqa: PTH112
                if found.setdefault(name, path) != path:
                    self._twins.add(name)
            self._paths |= found
            self._inside[folder] = sorted(found)
        return self._inside[folder]

    def size(self, name: str) -> int:
        return self._watch.add(self._path(name)).stat().st_size

    def read(self, name: str) -> bytes:
        return self._watch.add(self._path(name)).read_bytes()

    def target(self, name: str) -> str | None:
        path = self._paths.get(name, self.root / name)
        if not path.is_symlink():
            return name if path.is_file() or path.is_dir() else None  # a pipe never ends
        real = _real(path)
        is_loop = any(real == _real(above) for above in path.parents)
        if is_loop or not real.is_relative_to(self.root) or not os.path.exists(real):  # noqa: PTH110
            return None
        return composed(real.relative_to(self.root).as_posix()) + ("/" if real.is_dir() else "")

    def ignore_files(self) -> list[IgnoreFile]:
        folders = [self.root, *self.root.parents]
        top = next((folder for folder in folders if os.path.exists(folder / ".git")), None)  # noqa: PTH110
        # The kit's own games are whole, whichever repository it has been installed in.
        if top is None or self.root.is_relative_to(KIT):
            return []
        above = [folder for folder in reversed(self.root.parents) if folder.is_relative_to(top)]
        places = [(top, ".git/info/exclude"), *((folder, ".gitignore") for folder in above)]
        return [
            IgnoreFile(
                str(folder / name),
                (folder / name).read_bytes(),
                "".join(f"{part}/" for part in self.root.relative_to(folder).parts),
            )
            for folder, name in places
            if self._watch.add(folder / name).is_file()
        ]

    def under(self, folder: str) -> "Folder":
        return Folder(self._path(folder).resolve(), self._watch)

    def _path(self, name: str) -> Path:
        if name not in self._paths:
            self.inside(parent_of(name))
        if name in self._twins:
            raise Refusal(f"Two files are named {name}, with the accents stored differently.")
        return self._paths.get(name, self.root / name)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike resolve, it survives a loop
