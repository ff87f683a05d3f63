"""What Python asks of the player: site/scripts/player/bridge.ts and audio.ts."""

from collections.abc import Callable
from typing import Any, Protocol

from pygames.browser.seam import (
    AbortController,
    AbortSignal,
    HTMLElement,
    HTMLInputElement,
    Js,
    MediaQueryList,
    MutationObserver,
    MutationRecord,
)
from pygames.browser.seam.commands import Commands
from pygames.browser.seam.disk import Disk
from pygames.browser.seam.journal import Journal
from pygames.browser.seam.news import Report, Score, Status, Tone
from pygames.browser.seam.stage import Renderer, Stage
from pygames.browser.seam.talk import Talk


class Speaker(Protocol):
    """An `id` is for a sound that may be stopped."""

    def prepare(self) -> None:
        """Open the audio device now, if the visitor has let sound start."""

    def tone(self, tone: Js[Tone], id: int = 0) -> None: ...
    def knows(self, name: str) -> bool: ...
    def learn(self, name: str, content: Js[bytes]) -> None: ...
    def file(self, name: str, volume: float = 1, id: int = 0) -> None: ...
    def stop(self, id: int) -> None: ...

    def compose(self, name: str, piece: Js[Score | Tone]) -> None:
        """Make it known as if it were a file."""

    def music(self, name: str, volume: float) -> None:
        """Loop a file in place of any other. The same one plays on, and an empty name stops it."""

    def hush(self) -> None:
        """End every sound."""

    def forget(self) -> None:
        """End every sound, and drop the files."""


class Bridge(Protocol):
    # <pygames-player>, whose children are the stage's HTML.
    element: HTMLElement
    # All that it shows, and the part of that which holds the stage and the focus.
    root: HTMLElement
    view: HTMLElement
    # The field that brings up a phone's keyboard.
    typing: HTMLInputElement
    stage: Stage
    speaker: Speaker
    talk: Talk
    # It is aborted when this Python has died.
    lifetime: AbortSignal
    journal: Journal
    disk: Disk
    # Whether the visitor wants less motion.
    calm: MediaQueryList
    # For Pyodide's setInterruptBuffer.
    interrupts: object
    language: str
    # As text: JavaScript would turn 2.0 into 2, and round long whole numbers.
    saved: str

    def connect(self, commands: Js[Commands]) -> None: ...
    def update(self, status: Js[Status]) -> None: ...
    def fail(self, report: Js[Report]) -> None: ...
    def newRenderer(self) -> Renderer: ...
    def observer(self, callback: Callable[[list[MutationRecord]], None]) -> MutationObserver: ...

    def newScope(self) -> AbortController:
        """For listeners. The player aborts it too, if Python crashes."""

    def needLibrary(self) -> None:
        """Fetch the rest of the standard library, and bring the game back to where it was."""

    def confirm(self) -> None:
        """Press the main button of the screen that shows, as a gamepad does."""

    def whileAlive(self, callback: Callable[..., Any]) -> Callable[..., Any]:
        """A callback that never reaches a Python that has crashed."""
