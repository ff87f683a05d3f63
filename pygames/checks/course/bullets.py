"""Fires a student's cannon."""

from pygames import Sprite
from pygames.testing.checks.trial import Trial

BELOW_THE_BALLS = 150  # px


def fire(trial: Trial, bullets: list[Sprite]) -> None:
    """Fire once, and add what appears to `bullets`. However fast they are, they stay in the air."""
    bullets += trial.added_by("fire")
    for _ in range(15):  # time for a cannon that has to reload
        for bullet in bullets:
            bullet.y = BELOW_THE_BALLS
        trial.step()
