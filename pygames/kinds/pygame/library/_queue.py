"""The events that wait for the program, and the timers that add to them."""

import builtins
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import _page, constants

MOST_EVENTS = 4096  # a program that never reads its events must not fill the memory
_NAMES = (
    "NoEvent Quit KeyDown KeyUp TextEditing TextInput MouseMotion MouseButtonDown MouseButtonUp "
    "MouseWheel JoyAxisMotion JoyBallMotion JoyHatMotion JoyButtonDown JoyButtonUp JoyDeviceAdded "
    "JoyDeviceRemoved FingerDown FingerUp FingerMotion ActiveEvent VideoResize VideoExpose"
)
NAMES = {getattr(constants, name.upper()): name for name in _NAMES.split()}


def event_name(type: int) -> str:
    is_own = constants.USEREVENT <= type < constants.NUMEVENTS
    return "UserEvent" if is_own else NAMES.get(type, "Unknown")


class Event:
    __slots__ = ("__dict__", "_type")

    def __init__(self, type: int, attributes: Any = None, /, **more: Any) -> None:
        if not 0 <= type < constants.NUMEVENTS:
            raise ValueError("event type out of range")
        self._type = type
        if attributes is not None:
            self.__dict__ = attributes
        vars(self).update(more)

    @property
    def type(self) -> int:
        return self._type

    @property
    def dict(self) -> builtins.dict[str, Any]:
        return vars(self)

    def __bool__(self) -> bool:
        return self._type != constants.NOEVENT

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.type, vars(self)) == (other.type, vars(other))

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {vars(self)})>"


@dataclass
class Timer:
    event: Event
    period: float
    due: float
    loops: int  # 0 is for ever


waiting: deque[Event] = deque(maxlen=MOST_EVENTS)
blocked: set[int] = set()
timers: dict[object, Timer] = {}
sources: list[Callable[[], None]] = []  # each is called on a poll, and may post events


def post(event: Event) -> bool:
    if event.type in blocked:
        return False
    waiting.append(event)
    return True


def add(kind: int, **attributes: Any) -> None:
    post(Event(kind, attributes))


def gather() -> None:
    for source in sources:
        source()
    now = _page.page.now()
    for key, timer in list(timers.items()):
        while timer.due <= now and key in timers:
            post(Event(timer.event.type, vars(timer.event)))
            timer.due += timer.period
            timer.loops -= 1
            if timer.loops == 0:
                del timers[key]
