"""What the host asks of one kind of program. `pygames.browser.kit` runs kit games.

Every other kind is in `pygames.kinds`, as `RUNTIME` in its folder's runtime.py.

The host owns the frame loop, and catches and shows whatever a runtime raises. A runtime owns the
stage and the input, from when it is made for a program until `stop`. One whose program keeps its
own loop begins that loop in `start`, lets it take a turn in `frame`, and runs whatever it calls
between frames through `Services.call`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.commands import Entrance
from pygames.browser.seam.news import Status


class Services(NamedTuple):
    """What the host gives a runtime."""

    bridge: Bridge
    wake: Callable[[], None]  # asks for a frame
    call: Callable[[Callable[[], object]], None]  # runs a program's code, and shows its error
    cancel_timers: Callable[[], None]  # those that the program has set through `js`


class Replays:
    """Records runs, and plays them back. This one is for a runtime that can do neither."""

    def recording(self) -> str:
        return ""

    def watch(self, replay: str, exact: bool) -> None: ...
    def rewatch(self) -> None: ...
    def faster(self) -> None: ...


class Runtime(Protocol):
    @property
    def replays(self) -> Replays: ...

    def start(self, entrance: Entrance) -> None:
        """Begin a run, in place of any other."""

    def frame(self, now: float) -> bool:
        """Advance to `now`, in seconds, and paint. Returns whether it wants another frame."""

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def status(self) -> Status | None:
        """None until there is a first picture."""

    def sync_saved(self) -> None:
        """Store what the program has saved, together with what another tab has."""

    def quit(self) -> Any:
        """Ask the program to end, as closing its window does. See `Commands.quit`."""

    def halt(self) -> None:
        """The run can't go on. Leave its picture, and hear no more input."""

    def stop(self) -> None:
        """Free all that was made. Nothing is called after it."""
