"""The one window of a turtle program: what it shows, its events and its timers."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice
from typing import Any

from pygames.kinds.common.run import Run
from pygames.kinds.turtle.items import Item
from pygames.kinds.turtle.keys import CLICKS, Pattern
from pygames.kinds.turtle.pace import Pace

Handler = Callable[..., object]
Bindings = dict[Pattern, list[Handler]]

CANVAS, ROOT = -1, -2  # owners of bindings, beside the items' own numbers
SHORTEST_WAIT = 0.004  # seconds; a browser's timer is no finer
MOST_WAITING = 8  # events, past which a key's repeats are dropped
DOUBLE_SECONDS, DOUBLE_DISTANCE = 0.5, 24  # the limits of a double click, wide enough for a finger
CHECKED_ITEMS = 50
STATE_BITS = {"Shift": 1, "Control": 4, "Alt": 8}


@dataclass
class Event:
    type: str
    details: list[str]  # names for its key or its button, the best first
    x: float = 0
    y: float = 0
    char: str = ""
    is_repeat: bool = False  # a held key, or a move: the next one serves as well
    modifiers: frozenset[str] = frozenset()
    clicks: int = 1
    delta: int = 0  # of the wheel
    time: float = 0  # in seconds, to tell a double click

    def as_data(self) -> list[Any]:
        """What `Window.post` takes, for a recording."""
        return [
            sorted(each) if isinstance(each, frozenset) else each for each in vars(self).values()
        ]

    def matches(self, pattern: Pattern) -> bool:
        return (
            pattern.type == self.type
            and pattern.detail in (*self.details, "")
            and pattern.clicks <= self.clicks
            and pattern.modifiers <= self.modifiers
        )

    @property
    def state(self) -> int:
        return sum(STATE_BITS[name] for name in self.modifiers)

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
        self.has_default_size = False
        self.scroll_size = (0.0, 0.0)  # of the area that a desktop's scroll bars would reach
        self.centre = (0.0, 0.0)  # of the view, on the canvas
        self.background = "white"
        self.title = ""
        self.items: dict[int, Item] = {}
        self.moved: set[int] = set()  # the items that have changed since they were shown
        self.restyled: set[int] = set()
        self.turtles: set[int] = set()  # the items that show turtles, and are not drawing
        self.pace = Pace(run)
        self.on_close: Handler = self.destroy
        self.bindings: dict[int, Bindings] = {}
        self.pointer = (0.0, 0.0)
        self.is_open = self.is_listening = False
        self.carry_on: Callable[[], None] = self.mainloop  # with no script under it
        self._events = deque[Event]()
        self._timers: dict[int, tuple[float, Handler, tuple[Any, ...]]] = {}
        self._numbers = count(1)
        self._busy: list[Handler] = []
        self._grabbed = 0  # the item that a button went down on
        self._delayed_until = 0.0
        self._last_press, self._pressed_at = Event("", []), 0.0

    def on_canvas(self, x: float, y: float) -> tuple[float, float]:
        return x - self.size[0] / 2 + self.centre[0], y - self.size[1] / 2 + self.centre[1]

    # Events

    def patterns(self) -> list[Pattern]:
        return [pattern for bindings in self.bindings.values() for pattern in bindings]

    def post(self, *values: Any) -> None:
        event, events = Event(*values), self._events
        event.modifiers = frozenset(event.modifiers)
        self._count_clicks(event)
        if event.type == "Motion" and events and events[-1].type == "Motion":
            events.pop()
        if not (event.is_repeat and len(events) > MOST_WAITING):
            events.append(event)

    def _count_clicks(self, event: Event) -> None:
        last, now = self._last_press, event.time
        is_same = last.details == event.details and not event.is_repeat
        if event.type.endswith("Release") and is_same:
            event.clicks = last.clicks
        elif event.type in ("Button", "KeyPress"):
            is_near = math.dist((last.x, last.y), (event.x, event.y)) <= DOUBLE_DISTANCE
            is_soon = now - self._pressed_at <= DOUBLE_SECONDS
            if is_same and is_near and is_soon and last.type == event.type:
                event.clicks = last.clicks + 1
            self._last_press, self._pressed_at = event, now

    def listeners(self, event: Event) -> list[Pattern]:
        """Returns the window's bindings that this event may fire, alone or when it is repeated."""
        repeated = replace(event, clicks=max(CLICKS.values()))
        return [pattern for owner in (CANVAS, ROOT) for pattern in self._matching(owner, repeated)]

    def _matching(self, owner: int, event: Event) -> list[Pattern]:
        if owner == CANVAS and event.type.startswith("Key") and not self.is_listening:
            return []
        return list(filter(event.matches, self.bindings.get(owner, {})))

    def _handlers(self, owner: int, event: Event) -> list[Handler]:
        """As in Tk, only the most specific of an owner's bindings fires."""
        names = [*event.details, ""]
        best = max(
            self._matching(owner, event),
            key=lambda each: (-names.index(each.detail), each.clicks, len(each.modifiers)),
            default=None,
        )
        return list(self.bindings[owner][best]) if best else []

    def _deliver(self, event: Event) -> None:
        owners = [CANVAS, ROOT]
        if event.type == "Close":
            self.on_close()
            if self.is_open:
                self.run.decline_to_quit()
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

    def point(self, x: float, y: float) -> None:
        self.pointer = x, y

    def close(self) -> None:
        """The visitor is closing the window. The program's own handler may keep it open."""
        self.post("Close", [])

    def destroy(self) -> None:
        self.is_open = False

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
        """`is_turn` is true for the program's own call, and false when turtle is animating."""
        self.display.show(self)
        if is_turn:
            self.pace.updated()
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
            is_due = self._events or (seconds is not None and seconds <= 0)
            wait = self.run.breathe if is_due else partial(self.run.wait, seconds)
            self.run.idle(wait, self.carry_on)

    def checksum(self) -> int:
        latest = islice(reversed(self.items.values()), CHECKED_ITEMS)
        return hash((len(self.items), *(tuple(item.numbers) for item in latest)))

    def clear(self) -> None:
        self.moved |= self.items.keys()
        self.items.clear()
        self.turtles.clear()
        self.bindings.clear()
        self._timers.clear()
