# Each test is one point. Its docstring is its title, and the words after
# an assert are what a student reads when it fails.

from pygames.testing import play


def test_flies_up():
    """The rocket flies up."""
    player = play("main.py")
    rocket = player.script["rocket"]
    start = rocket.y
    player.step(60)  # one second
    assert rocket.y < start, "The rocket should be higher after a second."


def test_speed():
    """It flies at 100 pixels a second."""
    rocket = play("main.py").script["rocket"]
    assert rocket.vy == -100, f"Its vy is {rocket.vy:g}."
