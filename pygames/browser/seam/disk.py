"""The page's side of the files that a program writes: site/scripts/storage/disk.ts."""

from collections.abc import Callable
from typing import Protocol


class Disk(Protocol):
    """It watches the game's folder, and stores whatever changes there during a live run.

    Each text is the JSON of a dictionary from names to the entries of engine/storage/files.py.
    """

    def begin(self) -> None:
        """Put the stored files in place for a live run, which must then `takeNews`."""

    def beginReplay(self, is_of_last_run: bool) -> None:
        """Put in place the files that the last run began with, or else the game's own.

        Nothing is stored until the next `begin`.
        """

    def rewind(self) -> None:
        """Put back the files that this run began with, since it is about to be repeated."""

    def resume(self) -> None:
        """A run has been through its journal, and is live again."""

    def takeNews(self) -> str:
        """The files that another tab or an editor has changed. It is empty if there are none."""

    def startingFiles(self) -> str:
        """What a replay of the last run needs besides the game's own files."""

    def adopt(self, fs: object, folder: str, ignored: str, then: Callable[[], None]) -> None:
        """Watch a folder of a Python that the page has started itself. `ignored` is a regex."""
