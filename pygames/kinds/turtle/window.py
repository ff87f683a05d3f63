"""The one window of a turtle program: what it shows, its events and its timers."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from pygames.kinds.common.run import Run
from pygames.kinds.turtle.items import Item
from pygames.kinds.turtle.keys import Pattern

Handler = Callable[..., object]
Bindings = dict[Pattern, list[Handler]]

CANVAS, ROOT = -1, -2  # owners of bindings, beside the items' own numbers
SHORTEST_WAIT = 0.004  # seconds; a browser's timer is no finer
MOST_WAITING = 8  # events, past which a key's repeats are dropped


@dataclass
class Event:
    type: str
    details: list[str]  # names for its key or its button, the best first
    x: float = 0
    y: float = 0
    char: str = ""
    is_repeat: bool = False  # a held key, or a move: the next one serves as well

    @property
    def keysym(self) -> str:
        return self.details[0] if self.details else ""

    @property
    def num(self) -> int:
        return int(self.keysym) if self.keysym.isdigit() else 0


class Display:
    """Shows a window. This one, for tests, shows nothing."""

    def show(self, window: "Window") -> None:
        """Take what has changed."""
        window.moved.clear()
        window.restyled.clear()

    def measure(self, text: str, font: str, pixels: float) -> float:
        return len(text) * pixels * 0.55


class Window:
    def __init__(self, run: Run, display: Display) -> None:
        self.run = run
        self.display = display
        self.size = (800, 720)
        self.centre = (0.0, 0.0)  # of the view, on the canvas
        self.background = "white"
        self.title = ""
        self.items: dict[int, Item] = {}
        self.moved: set[int] = set()  # the items that have changed since they were shown
        self.restyled: set[int] = set()
        self.bindings: dict[int, Bindings] = {}
        self.pointer = (0.0, 0.0)
        self.is_open = self.is_listening = False
        self.is_idle = False  # whether it is in mainloop, between two events
        self._events = deque[Event]()
        self._timers: dict[int, tuple[float, Handler, tuple[Any, ...]]] = {}
        self._numbers = count(1)
        self._busy: list[Handler] = []
        self._grabbed = 0  # the item that a button went down on
        self._delayed_until = 0.0

    def on_canvas(self, x: float, y: float) -> tuple[float, float]:
        return x - self.size[0] / 2 + self.centre[0], y - self.size[1] / 2 + self.centre[1]

    # Events

    def patterns(self) -> list[Pattern]:
        return [pattern for bindings in self.bindings.values() for pattern in bindings]

    def post(self, event: Event) -> None:
        events = self._events
        if event.type == "Motion" and events and events[-1].type == "Motion":
            events.pop()
        if not (event.is_repeat and len(events) > MOST_WAITING):
            events.append(event)
            self.run.poke()

    def hears(self, event: Event) -> bool:
        return any(self._handlers(owner, event) for owner in (CANVAS, ROOT))

    def _handlers(self, owner: int, event: Event) -> list[Handler]:
        if owner == CANVAS and event.type.startswith("Key") and not self.is_listening:
            return []
        bindings = self.bindings.get(owner, {})
        found = (bindings.get((event.type, detail)) for detail in (*event.details, ""))
        return list(next(filter(None, found), []))

    def _deliver(self, event: Event) -> None:
        owners = [CANVAS, ROOT]
        if event.type == "Button":
            self._grabbed = self._item_at(*self.on_canvas(event.x, event.y))
        if event.details and not event.type.startswith("Key"):
            owners.insert(0, self._grabbed)
        for handler in [each for owner in owners for each in self._handlers(owner, event)]:
            # A handler that animates would be called again from inside itself, ever deeper.
            if not (event.is_repeat and handler in self._busy):
                self._call(handler, event)

    def _item_at(self, x: float, y: float) -> int:
        if not any(owner > 0 for owner in self.bindings):
            return 0
        under = [(item.z, number) for number, item in self.items.items() if item.covers(x, y)]
        return max(under)[1] if under else 0

    def _call(self, handler: Handler, *values: Any) -> None:
        self._busy.append(handler)
        try:
            handler(*values)
        finally:
            self._busy.pop()

    # Timers

    def after(self, seconds: float, function: Handler, values: tuple[Any, ...]) -> int:
        number = next(self._numbers)
        self._timers[number] = self.run.now() + seconds, function, values
        return number

    def cancel(self, number: int) -> None:
        self._timers.pop(number, None)

    def _next_timers(self) -> list[tuple[float, int]]:
        timers = self._timers.items()
        return sorted((due, n) for n, (due, function, _) in timers if function not in self._busy)

    def _dispatch(self) -> None:
        while self._events and self.is_open:
            self._deliver(self._events.popleft())
        now = self.run.now()
        for due, number in self._next_timers() if self._timers else ():
            if due <= now and self.is_open and (timer := self._timers.pop(number, None)):
                self._call(timer[1], *timer[2])

    # Waiting

    def update(self, is_turn: bool) -> None:
        """A turn is the program's own call. The rest come from turtle, as it animates."""
        self.display.show(self)
        if is_turn:
            self.run.turn()
        else:
            self.run.breathe()
        self._dispatch()

    def delay(self, seconds: float) -> None:
        """Short delays add up until they are worth a wait, and a late wake is made up for."""
        now = self.run.now()
        self._delayed_until = max(self._delayed_until, now - 2 * SHORTEST_WAIT) + seconds
        if self._delayed_until - now >= SHORTEST_WAIT:
            self.run.sleep(self._delayed_until - now)

    def mainloop(self) -> None:
        """Until the window closes. Where nothing more can happen, the program ends."""
        while self.is_open:
            self._dispatch()
            self.display.show(self)
            timers = self._next_timers()
            if not self.is_open:
                break
            if not timers and not self.patterns():
                raise SystemExit
            seconds = timers[0][0] - self.run.now() if timers else None
            self.is_idle = True
            if self._events or (seconds is not None and seconds <= 0):
                self.run.breathe()
            else:
                self.run.wait(seconds)
            self.is_idle = False

    def clear(self) -> None:
        self.moved |= self.items.keys()
        self.items.clear()
        self.bindings.clear()
        self._timers.clear()
