"""Gathers input between two steps, from every device."""

from collections.abc import Callable, Hashable, Iterable

from pygames.engine.input.state import Event
from pygames.engine.match import State
from pygames.engine.session import Session

PRESSES = ("down", "tap", "swipe", "type", "click", "answer")


class Controls:
    def __init__(self, wake: Callable[[], None]) -> None:
        self.session: Session | None = None  # None while nothing listens, as in a replay
        self.events: list[Event] = []
        self.presses = 0  # counts keys and touches, but no hovering
        self.played = False  # whether this game has had any, besides a pause
        self._wake = wake
        self._sources: dict[Hashable, tuple[str, ...]] = {}  # a key or a finger, and its actions
        self._unread: Event | None = None
        self._landing: Event | None = None  # which no move replaces, since it is `pointer.start`

    @property
    def is_playing(self) -> bool:
        return self.session is not None and self.session.match.state is State.PLAYING

    @property
    def is_running(self) -> bool:
        """Whether the game is playing, and is not waiting for an answer."""
        return self.session is not None and self.session.match.is_running()

    def hears(self, code: str) -> bool:
        """Whether a key would press an action now."""
        return self.session is not None and self.is_running and code in self.session.bindings

    def begin(self, session: Session | None) -> None:
        """Switch to a new game. A key that is still down is down in that one too."""
        self.session = session
        self.events = []
        self.played = False
        for action in self._held():
            if session and action != "pause":
                self.add(("down", action))

    def add(self, event: Event) -> None:
        if self.session:
            self.events.append(event)
            if event[0] in PRESSES or (event[0] == "pointer" and event[4]):
                self.presses += 1
                self.played = self.played or event != ("down", "pause")
            self._wake()

    def withdraw(self, name: str) -> None:
        """Drop the events of this name that the game has not had yet."""
        self.events = [event for event in self.events if event[0] != name]

    def take(self) -> list[Event]:
        """Returns a step's events. A quick tap's lift waits a step, so that the game sees it."""
        count, landed = 0, set[int]()
        for name, *values in self.events:
            if name == "pointer" and values[3]:
                landed.add(values[0])
            elif name == "pointer" and values[0] in landed - self._fingers():
                break
            count += 1
        events, self.events = self.events[:count], self.events[count:]
        if self._unread and self.session and (events or self.session.reads_pointer):
            events.insert(0, self._unread)
            self._unread = None
        return events

    def _fingers(self) -> set[int]:
        return set(self.session.match.input.fingers) if self.session else set()

    def _held(self) -> dict[str, None]:
        return {action: None for actions in self._sources.values() for action in actions}

    def hold(self, source: Hashable, actions: Iterable[str]) -> None:
        """Set all that a source holds. An action is down while any source holds it."""
        before = self._held()
        self._sources[source] = tuple(actions)
        if not self._sources[source]:
            del self._sources[source]
        after = self._held()
        for action in before:
            if action not in after:
                self.add(("up", action))
        for action in after:
            if action not in before:
                self.add(("down", action))

    def hold_key(self, code: str) -> None:
        if self.session:
            self.hold(code, self.session.bindings.get(code, ()))

    def hold_button(self, pointer: int, action: str) -> None:
        self.hold(pointer, [action] if action else [])

    def strike(self, code: str) -> None:
        self.hold_key(code)
        self.hold(code, ())

    def leave(self) -> None:
        """The pointer is over nothing. Only a game that reads it needs to know."""
        self._unread = None
        if self.session and self.session.match.input.reads_pointer:
            self.add(("leave",))

    def release_all(self) -> None:
        for source in list(self._sources):
            self.hold(source, ())

    def point(self, finger: int, x: float, y: float, down: bool) -> None:
        """Only moves that a game can see are recorded: they are most of a replay's size."""
        event = ("pointer", finger, x, y, down)
        session = self.session
        self._unread = None
        if not session:
            return
        was_down = finger in self._fingers() or any(
            queued[:2] == event[:2] and queued[4] for queued in self.events
        )
        last = self.events[-1] if self.events else None
        if down == was_down and not (self.is_running and session.match.input.reads_pointer):
            self._unread = None if down else event
        elif last and last is not self._landing and last[:2] == event[:2] and last[4] == down:
            self.events[-1] = event
        else:
            self._landing = event if down and not was_down else None
            self.add(event)
