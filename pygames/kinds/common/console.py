"""Gathers what a script prints, and hands it to the page whenever the script waits."""

import re
import sys
from collections.abc import Callable
from time import monotonic

from pyodide.ffi import create_proxy

from pygames.browser.seam.bridge import Bridge
from pygames.engine.errors import Place
from pygames.kinds.common.ansi import plain
from pygames.kinds.common.scripts import script
from pygames.kinds.common.seam import Button, ConsoleView

KEPT = 100_000  # characters: of a flood, only the end could stay on the screen anyway
LOGGED = 400  # lines at a time, for the player's `print` event
WORK_PER_FLUSH = 4  # a script that never waits gets this many times as long as its output takes


class Console:
    def __init__(self, bridge: Bridge, fills: bool) -> None:
        self.was_answered = False
        self._pieces: list[str] = []
        self._length = 0
        self._lines = 0  # that have been written
        self.logged = 0  # lines, of which some may have been logged before a miss
        self.on_logged: Callable[[], None] = lambda: None
        self._next_flush = 0.0
        self._busy_at: Place | None = None
        self._log = sys.stdout
        self._unlogged = ""  # a line with no end yet, which may hold half of a code
        self._listener: Callable[[str | None], None] | None = None
        self._proxy = create_proxy(self._hear)
        self._view: ConsoleView = script("text").openConsole(
            bridge, fills, bridge.whileAlive(self._proxy)
        )

    @property
    def is_asking(self) -> bool:
        return self._listener is not None

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)
        self._lines += text.count("\n")
        if self._length > 2 * KEPT:
            self._pieces = [re.sub(r"^.*\n", "…\n", "".join(self._pieces)[-KEPT:])]
            self._length = KEPT

    @property
    def is_flush_due(self) -> bool:
        return monotonic() >= self._next_flush

    def flush(self) -> None:
        if self._pieces:
            began = monotonic()
            text = "".join(self._pieces).encode(errors="replace").decode()
            self._pieces, self._length = [], 0
            self._view.write(text)
            *lines, last = (self._unlogged + text).split("\n")
            self._unlogged = last[-KEPT:]
            if (count := min(self._lines - self.logged, LOGGED)) > 0:
                self._log.write(plain("".join(f"{line}\n" for line in lines[-count:])))
                self.logged = self._lines
            self.on_logged()
            self._next_flush = monotonic() + (monotonic() - began) * WORK_PER_FLUSH

    def ask(self, listener: Callable[[str | None], None], is_secret: bool, button: Button) -> None:
        self.flush()
        self._listener = listener
        self._view.ask(is_secret, button)

    def _hear(self, line: str | None = None) -> None:
        listener, self._listener = self._listener, None
        if listener:
            self.was_answered = True
            listener(line)

    def show_busy(self, place: Place | None, hint: str = "") -> None:
        if place != self._busy_at:
            self._busy_at = place
            self._view.showBusy(*place or ("", 0), hint)

    def hang_up(self) -> None:
        self.show_busy(None)
        self.flush()
        self._log.write(plain(self._unlogged))
        self._unlogged, self._listener = "", None
        self._view.hangUp()

    def finish(self) -> None:
        self._view.finish()

    def remove(self) -> None:
        self._view.remove()
        self._proxy.destroy()
