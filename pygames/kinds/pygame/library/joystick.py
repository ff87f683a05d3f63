"""`pygame.joystick`. Every gamepad is laid out as pygame shows an Xbox controller."""

import json
from typing import NamedTuple

from . import _page, _queue
from . import constants as c
from ._errors import error, refuse_others

__all__ = ["Joystick", "get_count", "get_init", "init", "quit"]
# For each of pygame's buttons, the browser's number for it.
BUTTONS = (0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 16)


class _Pad(NamedTuple):
    name: str
    axes: list[float]
    buttons: list[int]
    hat: tuple[int, int]


def _pad(name: str, sticks: list[float], values: list[float]) -> _Pad:
    sticks, values = sticks + [0.0] * 4, values + [0.0] * 17
    axes = [*map(float, sticks[:4]), values[6] * 2.0 - 1, values[7] * 2.0 - 1]
    up, down, left, right = map(round, values[12:16])
    return _Pad(name, axes, [round(values[at]) for at in BUTTONS], (right - left, up - down))


_AT_REST = _pad("", [], [])
_pads: list[_Pad] = []
_opened: set[int] = set()
_heard = "[]"


def _tell_changes(number: int, old: _Pad, new: _Pad) -> None:
    who = {"joy": number, "instance_id": number}
    for axis, value in enumerate(new.axes):
        if value != old.axes[axis]:
            _queue.add(c.JOYAXISMOTION, **who, axis=axis, value=value)
    for button, is_down in enumerate(new.buttons):
        if is_down != old.buttons[button]:
            _queue.add(c.JOYBUTTONDOWN if is_down else c.JOYBUTTONUP, **who, button=button)
    if new.hat != old.hat:
        _queue.add(c.JOYHATMOTION, **who, hat=0, value=new.hat)


def _poll() -> None:
    global _heard, _pads
    before, _heard = _heard, _page.devices.gamepads()
    if _heard == before:
        return
    old, _pads = _pads, [_pad(*each) for each in json.loads(_heard)]
    for number in range(max(len(old), len(_pads))):
        if number >= len(old):
            _queue.add(c.JOYDEVICEADDED, device_index=number, guid=f"{number:032x}")
        elif number >= len(_pads):
            _queue.add(c.JOYDEVICEREMOVED, instance_id=number)
        elif number in _opened:
            _tell_changes(number, old[number], _pads[number])


def init() -> None:
    if not get_init():
        _queue.sources.append(_poll)


def quit() -> None:
    if get_init():
        _queue.sources.remove(_poll)


def get_init() -> bool:
    return _poll in _queue.sources


def get_count() -> int:
    """A browser hides a gamepad until one of its buttons has been pressed."""
    _poll()
    return len(_pads)


class Joystick:
    def __init__(self, id: int) -> None:
        if not 0 <= id < get_count():
            raise error("Invalid joystick device number")
        self._number = id
        self.init()

    @property
    def _now(self) -> _Pad:
        return _pads[self._number] if self._number < len(_pads) else _AT_REST

    def init(self) -> None:
        _opened.add(self._number)

    def quit(self) -> None:
        _opened.discard(self._number)

    def get_init(self) -> bool:
        return self._number in _opened

    def get_instance_id(self) -> int:
        return self._number

    get_id = get_instance_id

    def get_guid(self) -> str:
        return f"{self._number:032x}"

    def get_name(self) -> str:
        return self._now.name

    def get_power_level(self) -> str:
        return "unknown"

    def get_numaxes(self) -> int:
        return len(self._now.axes)

    def get_numbuttons(self) -> int:
        return len(BUTTONS)

    def get_numhats(self) -> int:
        return 1

    def get_numballs(self) -> int:
        return 0

    def get_axis(self, axis_number: int) -> float:
        if not 0 <= axis_number < self.get_numaxes():
            raise error("Invalid joystick axis")
        return self._now.axes[axis_number]

    def get_button(self, button: int) -> int:
        if not 0 <= button < len(BUTTONS):
            raise error("Invalid joystick button")
        return self._now.buttons[button]

    def get_hat(self, hat_number: int) -> tuple[int, int]:
        if hat_number != 0:
            raise error("Invalid joystick hat")
        return self._now.hat

    def rumble(self, low_frequency: float, high_frequency: float, duration: int) -> bool:
        """Returns False, which tells the program that the gamepad can't rumble."""
        return False


JoystickType = Joystick
__getattr__ = refuse_others(__name__)
