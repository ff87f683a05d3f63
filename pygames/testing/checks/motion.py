"""What checks ask of a movement. Each miss names a direction, and never a change of 0."""

from math import atan2, degrees, hypot

from pygames.testing import Message
from pygames.testing.checks.miss import Miss
from pygames.testing.checks.trial import Point, velocity

ACROSS, DOWN = 0, 1
SLACK = 0.9  # px or px/s: a rounded figure passes, and the next whole number does not
STILL = 0.05  # anything less would be shown as 0


def expect_velocity(path: list[Point], vx: float, vy: float, within: float = SLACK) -> None:
    seen, wanted = velocity(path), (vx, vy)
    for axis in _axes(wanted):
        expect_rate(axis, seen[axis], wanted[axis], within)


def expect_rate(axis: int, seen: float, wanted: float, within: float = SLACK) -> None:
    """Compare two velocities along one axis."""
    if abs(seen - wanted) <= within:
        return
    expected = [
        Message("Expected it to move left at {speed} px/s.", speed=-wanted),
        Message("Expected it to move right at {speed} px/s.", speed=wanted),
        Message("Expected it to move up at {speed} px/s.", speed=-wanted),
        Message("Expected it to move down at {speed} px/s.", speed=wanted),
    ]
    told = _pick(expected, axis, wanted) or _no_move_expected(axis)
    raise Miss(told, _rate_seen(axis, seen))


def expect_shift(seen: Point, x: float, y: float) -> None:
    for axis in _axes((x, y)):
        wanted = (x, y)[axis]
        if abs(seen[axis] - wanted) > 0.5:
            expected = [
                Message("Expected it to move {distance} px left.", distance=-wanted),
                Message("Expected it to move {distance} px right.", distance=wanted),
                Message("Expected it to move {distance} px up.", distance=-wanted),
                Message("Expected it to move {distance} px down.", distance=wanted),
            ]
            told = _pick(expected, axis, wanted) or _no_move_expected(axis)
            raise Miss(told, _shift_seen(axis, seen[axis]))


def expect_sideways(seen: Point, side: str) -> None:
    """A move to the left or to the right, however long."""
    if side == "left" and seen[ACROSS] > -STILL:
        raise Miss(Message("Expected it to move left."), _shift_seen(ACROSS, seen[ACROSS]))
    if side == "right" and seen[ACROSS] < STILL:
        raise Miss(Message("Expected it to move right."), _shift_seen(ACROSS, seen[ACROSS]))


def expect_still(path: list[Point]) -> None:
    for axis in (ACROSS, DOWN):
        farthest = max((point[axis] - path[0][axis] for point in path), key=abs)
        if abs(farthest) > STILL:
            raise Miss(Message("Expected it to stand still."), _shift_seen(axis, farthest))


def expect_speed(path: list[Point], speed: float, within: float = SLACK) -> None:
    seen = hypot(*velocity(path))
    if abs(seen - speed) > within:
        raise Miss(
            Message("Expected a speed of {speed} px/s.", speed=speed),
            Message("The speed was {speed} px/s.", speed=seen),
        )


def expect_course(path: list[Point], heading: float, expected: Message) -> None:
    vx, vy = velocity(path)
    seen = degrees(atan2(vy, vx)) % 360
    if abs(turn(heading, seen)) > 0.5:
        raise Miss(expected, Message("It moved along a heading of {heading}°.", heading=seen))


def turn(before: float, after: float) -> float:
    """The shortest way from one heading to another, in degrees clockwise."""
    return (after - before + 180) % 360 - 180


def _axes(wanted: Point) -> tuple[int, int]:
    """The axis that the exercise speaks of comes first."""
    return (ACROSS, DOWN) if wanted[ACROSS] else (DOWN, ACROSS)


def _pick(left_right_up_down: list[Message], axis: int, value: float) -> Message | None:
    return left_right_up_down[2 * axis + (value > 0)] if abs(value) >= STILL else None


def _no_move_expected(axis: int) -> Message:
    if axis == ACROSS:
        return Message("Expected it not to move left or right.")
    return Message("Expected it not to move up or down.")


def _no_move_seen(axis: int) -> Message:
    if axis == ACROSS:
        return Message("It did not move left or right.")
    return Message("It did not move up or down.")


def _rate_seen(axis: int, rate: float) -> Message:
    seen = [
        Message("It moved left at {speed} px/s.", speed=-rate),
        Message("It moved right at {speed} px/s.", speed=rate),
        Message("It moved up at {speed} px/s.", speed=-rate),
        Message("It moved down at {speed} px/s.", speed=rate),
    ]
    return _pick(seen, axis, rate) or _no_move_seen(axis)


def _shift_seen(axis: int, distance: float) -> Message:
    seen = [
        Message("It moved {distance} px left.", distance=-distance),
        Message("It moved {distance} px right.", distance=distance),
        Message("It moved {distance} px up.", distance=-distance),
        Message("It moved {distance} px down.", distance=distance),
    ]
    return _pick(seen, axis, distance) or _no_move_seen(axis)
