"""What the player asks of Python."""

from typing import Literal, Protocol, TypeAlias

from pygames.browser.seam import Js
from pygames.browser.seam.news import Answer, Fault, Recording

# How a run begins: at its title screen if it has one, at once, or at a first touch or key.
Entrance: TypeAlias = Literal["title", "play", "first-input"]


class Commands(Protocol):
    def refresh(self, has_library: bool) -> None:
        """New files have been written."""

    def open(self, root: str, main: str, directory: str, kind: str) -> None:
        """Take the script `main` of the project at `root`. Nothing runs until it is started."""

    def restart(self, entrance: Entrance) -> None: ...

    def watch(self, replay: str, exact: bool) -> None:
        """With `exact` off, the moves are given to code that may have changed."""

    def quit(self) -> object:
        """Ask the program to end, as closing its window does, so that it can save.

        Returns a promise if it needs time for that. Await it before `restart` or `close`.
        """

    def close(self) -> None: ...

    def dispose(self) -> None:
        """Close, and let go of the page."""

    def evaluate(self, main: str, tools: str, module: str) -> Js[Answer | Fault]:
        """Call `main(path)` in a module of the folder `tools`."""

    def play(self) -> None: ...

    def pause(self) -> None: ...

    def repaint(self) -> None: ...

    def syncSaved(self) -> None:
        """Another tab may have changed what is stored."""

    def recording(self) -> Js[Recording]: ...

    def rewatch(self) -> None: ...

    def faster(self) -> None: ...
