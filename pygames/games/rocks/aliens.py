"""The targets that shoot back: saucers and the mothership."""

import random

from sounds import BATTLE, SIREN, ZAP
from targets import Danger, Target

from pygames import Sheet

PLASMA_SPEED = 135  # px/s


class Plasma(Danger):
    look = "plasma.svg"
    size = 20
    hitbox = 8
    edges = "remove"


class Alien(Target):
    """It zigzags, and shoots at where the ship is now. A ship that keeps moving is safe."""

    color = "#8dff9e"

    def setup(self) -> None:
        self.siren = self.game.play(SIREN, volume=0.2)
        self.game.every(1.3, self.swerve)
        self.game.every(2.2, self.shoot)

    def swerve(self) -> None:
        self.launch(self.course() + random.uniform(-60, 60), self.speed)

    def shoot(self) -> None:
        plasma = self.game.add(Plasma(x=self.x, y=self.y))
        plasma.launch(self.heading_to(self.game.ship), PLASMA_SPEED)
        self.game.play(ZAP)

    def explode(self) -> None:
        self.siren.stop()
        super().explode()


class Saucer(Alien):
    look = Sheet("saucer.svg", frames=2, fps=4)
    size = (52, 32)
    hitbox = (44, 20)
    health = 3
    points = 300
    speed = 70


class Beam(Danger):
    look = "beam.svg"
    size = (150, 14)
    hitbox = (150, 6)
    anchor = "left"  # It turns about this end, like the hand of a clock.


class Mothership(Alien):
    """It sweeps three beams around itself as it comes after the ship."""

    look = "mothership.svg"
    size = 104
    hitbox = 88
    layer = 1
    health = 90
    points = 3000
    speed = 24
    spin = 36
    blast = 300

    def setup(self) -> None:
        super().setup()
        self.beams = {angle: self.game.add(Beam()) for angle in [0, 120, 240]}
        self.carry_beams()
        self.game.music(BATTLE, volume=0.4)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.carry_beams()

    def carry_beams(self) -> None:
        for angle, beam in self.beams.items():
            beam.x = self.x
            beam.y = self.y
            beam.heading = self.heading + angle

    def swerve(self) -> None:
        self.launch(self.heading_to(self.game.ship), self.speed)

    def leave_pieces(self) -> None:
        self.game.remove_all(Beam, Plasma)
        self.game.music(None)
