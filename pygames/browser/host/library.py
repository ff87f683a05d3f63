"""Notices an import from the part of the standard library that has not been downloaded."""

import sys
import zipimport
from collections.abc import Callable
from pathlib import Path

NAMES = Path(__file__).parents[1] / "library.txt"  # written by tools/assets/runtime.mjs


class NeedsLibrary(BaseException):
    """Not an ImportError, which a codec look-up or a game would take for the answer."""


class LibraryFinder:
    """The last finder: it is asked only for modules that no other has."""

    def __init__(self) -> None:
        self.was_missed = False
        self.on_miss: Callable[[], None] = lambda: None
        self.before_miss: Callable[[], None] | None = None

    @property
    def is_needed(self) -> bool:
        return self in sys.meta_path

    def miss(self) -> None:
        if self.before_miss and not self.was_missed:
            self.before_miss()
        self.was_missed = True
        self.on_miss()

    def find_spec(self, name: str, *_: object) -> None:
        if name in NAMES.read_text().split():
            self.miss()  # now, since a bare `except` may go on with a wrong answer
            raise NeedsLibrary(name)


finder = LibraryFinder()


def refresh(has_library: bool) -> None:
    """Make imports see files that have just been written."""
    finder.was_missed = False
    sys.meta_path[:] = [each for each in sys.meta_path if each is not finder]
    if not has_library:
        sys.meta_path.append(finder)
    # importlib.invalidate_caches() would do, but it imports importlib.metadata.
    sys.path_importer_cache.clear()
    zipimport._zip_directory_cache.clear()  # type: ignore[attr-defined]
