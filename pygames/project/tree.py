"""What a folder, a zip and a page's files have in common, so that one set of rules reads all."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import NamedTuple, Protocol, Self

from pygames.project.errors import Refusal, Sentence
from pygames.project.limits import check_depth, check_limits
from pygames.project.names import MAIN, fold, folders_above, is_generated, is_hidden, last_part

Files = dict[str, bytes]  # by relative path, with forward slashes


class IgnoreFile(NamedTuple):
    """A .gitignore from above a project's root."""

    name: str  # for messages
    content: bytes
    way_down: str  # from its own folder to the root, such as "games/snake/"


class Tree(Protocol):
    """Names start at the project's root, which is "". A folder's name ends in a slash."""

    def inside(self, folder: str) -> list[str]:
        """The whole names of what a folder holds, sorted."""

    def size(self, name: str) -> int: ...

    def read(self, name: str) -> bytes: ...

    def target(self, name: str) -> str | None:
        """The name itself, or what a link leads to. None if it leads out, nowhere or in a loop."""

    def ignore_files(self) -> list[IgnoreFile]:
        """Those above the root, the outermost first."""

    def under(self, folder: str) -> "Tree":
        """The same files, with this folder as the root."""


def load(tree: Tree, names: Iterable[str]) -> Files:
    """Reads files, after checking their sizes."""
    sizes = {name: tree.size(name) for name in names}
    check_limits(sizes)
    return {name: tree.read(name) for name in sizes}


class Listing:
    """A `Tree` of files whose names and sizes are known in advance, as in a zip."""

    def __init__(self, sizes: Mapping[str, int], read: Callable[[str], bytes]) -> None:
        self.root = ""
        self._sizes, self._read = sizes, read
        self._inside: dict[str, set[str]] = defaultdict(set)
        for name in sizes:
            if re.match(r"/|[A-Za-z]:", name) or ".." in name.split("/"):
                raise Refusal(
                    Sentence("The zip holds “{name}”, a path that leads out of it.", name=name)
                )
            check_depth(name)
            for folder in folders_above(name):
                self._inside[folder].add(name)
                name = folder

    @classmethod
    def of(cls, files: Files) -> Self:
        return cls({name: len(content) for name, content in files.items()}, files.__getitem__)

    def inside(self, folder: str) -> list[str]:
        names = self._inside.get(self.root + folder, ())
        return sorted(name.removeprefix(self.root) for name in names)

    def size(self, name: str) -> int:
        return self._sizes[self.root + name]

    def read(self, name: str) -> bytes:
        check_limits({name: self.size(name)})
        return self._read(self.root + name)

    def target(self, name: str) -> str | None:
        return name

    def ignore_files(self) -> list[IgnoreFile]:
        return [
            IgnoreFile(name, self._read(name), self.root.removeprefix(folder))
            for folder in reversed(folders_above(self.root) if self.root else [])
            if (name := f"{folder}.gitignore") in self._sizes
        ]

    def under(self, folder: str) -> Self:
        inner = copy(self)
        inner.root = self.root + folder
        return inner

    def unwrapped(self) -> Self:
        """Without the folders that are around all of the files, as when a folder was zipped."""

        def counts(name: str) -> bool:
            inside = self.inside(name)
            is_project = MAIN in (fold(last_part(each)) for each in inside)
            return not is_hidden(name) and (is_project or not is_generated(inside))

        names = [name for name in self.inside("") if counts(name) or name == ".pygames/"]
        is_wrapper = len(names) == 1 and names[0].endswith("/")
        return self.under(names[0]).unwrapped() if is_wrapper else self
