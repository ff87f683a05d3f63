"""Records each lap, so that a ghost can drive the best one again."""

from typing import NamedTuple

from car import CAR_SIZE, Car

from pygames import Sprite

STEPS_A_SECOND = 60
GHOST_EVERY = 10  # steps between the poses that are saved of a lap


class Pose(NamedTuple):
    """Where a car was, and which way it pointed."""

    x: float
    y: float
    heading: float


class Lap:
    """The lap that is being driven: how long it has taken, and where the car has been."""

    def __init__(self) -> None:
        self.steps = 0
        self.path: list[list[int]] = []

    def seconds(self) -> float:
        return self.steps / STEPS_A_SECOND

    def record(self, car: Car) -> None:
        """Saved values must stay small, so keep only a few poses, in whole numbers."""
        if self.steps % GHOST_EVERY == 0:
            self.path.append([round(car.x), round(car.y), round(car.heading)])
        self.steps += 1


def blend(start: float, end: float, share: float) -> float:
    """The number that is a `share` of the way from `start` to `end`."""
    return start + (end - start) * share


class Ghost(Sprite):
    """It drives the best lap again, beside the car."""

    look = "ghost.svg"
    size = CAR_SIZE
    opacity = 0.6
    visible = False

    def retrace(self, path: list[list[int]], steps: int) -> None:
        """Be where that lap was after so many steps, which is between two of its poses."""
        index = steps // GHOST_EVERY
        self.visible = index + 1 < len(path)
        if not self.visible:
            return
        before = Pose(*path[index])
        after = Pose(*path[index + 1])
        share = (steps % GHOST_EVERY + 1) / GHOST_EVERY  # The 1 is the step that is under way.
        self.x = blend(before.x, after.x, share)
        self.y = blend(before.y, after.y, share)
        self.heading = blend(before.heading, after.heading, share)
