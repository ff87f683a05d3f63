# Each test is one point. Its docstring is its title, and the words after
# an assert are what a student reads when it fails.

from pygames.testing import play


def shift_while_holding(key):
    player = play("main.py")
    start = player.script["paddle"].x
    player.hold(key)
    player.step(10)
    return player.script["paddle"].x - start


def test_moves_left():
    """The left arrow moves the paddle left."""
    assert shift_while_holding("left") < 0, "The paddle should move left while the key is held."


def test_same_speed():
    """It is as fast both ways."""
    left, right = -shift_while_holding("left"), shift_while_holding("right")
    assert left == right > 0, f"It moved {left} pixels to the left, and {right} to the right."
