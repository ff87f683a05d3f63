from pygames.checks import Miss, Trial, expect_at_least, shows
from pygames.checks.course.driving import start_car
from pygames.checks.course.yellow import is_yellow
from pygames.testing import Message


def test_there_are_two_headlights() -> None:
    """The car has two yellow headlights."""
    with Trial() as trial:
        car = start_car(trial)
        car.heading = 0  # so that its right side is its front
        nose, side = car.right - car.x, car.bottom - car.y
        parts = [part for part in car.parts if shows(part) and abs(part.y) <= side + 2]
        front = [part for part in parts if 0.6 * nose <= part.x <= nose + 4]
        for sign, doing in (
            (
                -1,
                Message(
                    "The check looked at the front of the car, on its left, where y is below 0."
                ),
            ),
            (
                1,
                Message(
                    "The check looked at the front of the car, on its right, where y is above 0."
                ),
            ),
        ):
            trial.doing = doing
            lights = [part for part in front if part.y * sign > 0]
            if not lights:
                raise Miss(Message("There is no headlight there."))
            yellow = [light for light in lights if is_yellow(light)]
            if not yellow:
                raise Miss(Message("The headlight there should be yellow."))
            if len(yellow) > 1:
                raise Miss(Message("There should be only one headlight there."))
            light = yellow[0]
            if (size := max(light.right - light.left, light.bottom - light.top)) >= 2 * side:
                raise Miss(
                    Message("The headlight should be small enough to fit on the car."),
                    Message("Its size was {size} pixels.", size=size),
                )


def test_the_back_lights_stay() -> None:
    """The lights at the back are still there."""
    with Trial() as trial:
        car = start_car(trial)
        car.heading = 0  # so that its right side is its front
        nose, side = car.right - car.x, car.bottom - car.y
        parts = [part for part in car.parts if shows(part) and abs(part.y) <= side + 2]
        trial.doing = Message("The check counted the lights at the back of the car.")
        expect_at_least(sum(part.x <= -0.6 * nose for part in parts), 2)
