"""The one seam between pygame and the page. Input comes the other way, through `_input`."""

import sys
from array import array
from collections.abc import Callable
from functools import partial
from struct import Struct
from typing import Any, Protocol

from ._errors import MissingModules, error

MOST_NUMBERS = 11  # that a script reads for one call


class Page(Protocol):
    """What a player gives to a program."""

    @property
    def devices(self) -> Any:
        """A `Devices` of site/scripts/kinds/pygame/devices.ts: pixels, decoders and sound."""

    def now(self) -> float:
        """Seconds on a clock that stands still while the player is paused."""

    @property
    def slept_at(self) -> float:
        """When the program last woke from a sleep, ours or that of Python's `time`."""

    def sleep(self, seconds: float) -> None:
        """Suspend the program. With 0, only if the page is waiting to paint and to send input."""

    def next_turn(self) -> None:
        """Suspend it until the next of sixty turns a second, in step with the display."""

    def check_picture(self, name: str, file: bytes) -> None:
        """Raise an error if the picture is too large to decode."""

    def settle(self, promise: Any) -> None:
        """Suspend the program until a JavaScript promise resolves."""

    def open_window(self, width: int, height: int) -> None:
        """The display has a new size."""

    def text_input_changed(self) -> None:
        """The program has started or stopped text input."""

    def place_text_input(self, x: int, y: int) -> None:
        """An input method should show its suggestions at this place in the display."""

    def set_title(self, title: str) -> None: ...


class _Nowhere:
    """On a desktop, Rect, Color and the vectors work. Whatever needs a page says so."""

    def __getattr__(self, name: str) -> Any:
        raise error("This part of pygame works only in a browser.")


_nowhere: Any = _Nowhere()
page: Page = _nowhere
devices: Any = _nowhere
started = 0.0


def connect(new: Page) -> None:
    global page, devices, started
    page, devices, started = new, new.devices, new.now()
    devices.attach(sys.modules.get("pyodide_js"))  # a test on a desktop has none


def place_of(numbers: "array[float]") -> int:
    """Where a script finds an array of doubles."""
    return numbers.buffer_info()[0] // 8


def shortcut(name: str, count: int) -> Callable[..., Any]:
    """A function of site/scripts/kinds/pygame/shortcuts.ts, which takes `count` numbers.

    Each argument that crosses the bridge costs as much as the call itself. So they are left in
    Python's memory, where the script reads them.
    """
    numbers = array("d", [0]) * MOST_NUMBERS
    pack = Struct(f"{count}d").pack_into
    put = partial(pack, numbers, 0)
    work: Any = None

    def look_up() -> Any:
        nonlocal work
        work = devices.shortcut(name, place_of(numbers))
        return work()

    work = look_up

    def call(*values: float) -> Any:
        put(*values)
        return work()

    def call_with_four(a: float, b: float, c: float, d: float) -> Any:
        """The busiest have four numbers, and a call is quicker without a star."""
        pack(numbers, 0, a, b, c, d)
        return work()

    return call_with_four if count == 4 else call


def disconnect() -> None:
    """End a run. The next one imports pygame and Pygame Zero anew, so that nothing is left over."""
    devices.close()
    sys.meta_path.remove(MissingModules)
    for name in list(sys.modules):
        if name.partition(".")[0] in ("pygame", "pgzero", "pgzrun"):
            del sys.modules[name]
