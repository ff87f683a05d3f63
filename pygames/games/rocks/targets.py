"""What the ship shoots at: rocks and girders, which split into smaller ones."""

import random
from typing import TYPE_CHECKING

from gems import Gem
from sounds import CLANK, CRUNCH
from space import FIRE

from pygames import Sheet, Sprite

if TYPE_CHECKING:  # Only an editor reads this, to learn what `self.game` is.
    from main import Rocks

GEM_CHANCE = 0.35


class Blast(Sprite):
    look = Sheet("blast.svg", frames=6, fps=18, loop=False)
    layer = 3

    def setup(self) -> None:
        self.game.after(0.4, self.remove)


class Danger(Sprite):
    """Anything that the ship must not touch."""


class Target(Danger):
    """A danger that can be shot to pieces."""

    game: "Rocks"
    edges = "wrap"
    color = "#b9a8d9"  # of its dust
    health = 1  # the hits that it can take
    points = 0
    speed = 0.0  # px/s
    spin = 0.0  # degrees/s
    blast = 60  # px across

    def update(self, dt: float) -> None:
        self.heading += self.spin * dt

    def take_hit(self) -> None:
        self.health -= 1
        if self.health > 0:
            self.flash("#ffffffb0", seconds=0.06)
            self.game.play(CLANK)
        else:
            self.explode()

    def explode(self) -> None:
        self.remove()
        self.game.add(Blast(x=self.x, y=self.y, size=self.blast))
        self.game.burst(self.x, self.y, self.color, count=12, size=4)
        self.game.shake(self.blast / 30)
        self.game.play(CRUNCH)
        self.game.earn(self.points, self)
        self.leave_pieces()

    def leave_pieces(self) -> None:
        if random.random() < GEM_CHANCE:
            self.game.add(Gem(x=self.x, y=self.y, vx=self.vx, vy=self.vy))

    def split_into(self, kind: type["Target"]) -> None:
        """Two pieces fly off, one to each side of the way that it was going."""
        for side in [-1, 1]:
            swerve = side * random.uniform(25, 80)
            self.game.send(kind(x=self.x, y=self.y), self.course() + swerve)


class Pebble(Target):
    look = Sheet("rocks.svg", frames=3, frame=2)
    size = 26
    hitbox = 21  # One number makes it round.
    points = 50
    speed = 78
    spin = 110
    blast = 44


class Rock(Target):
    look = Sheet("rocks.svg", frames=3, frame=1)
    size = 48
    hitbox = 40
    health = 2
    points = 30
    speed = 56
    spin = -50

    def leave_pieces(self) -> None:
        self.split_into(Pebble)


class Boulder(Target):
    look = Sheet("rocks.svg", frames=3, frame=0)
    size = 84
    hitbox = 70
    health = 3
    points = 20
    speed = 36
    spin = 22
    blast = 110

    def leave_pieces(self) -> None:
        self.split_into(Rock)


class Strut(Target):
    """Half of a girder."""

    look = "strut.svg"
    size = (60, 12)
    hitbox = (60, 10)  # A pair makes a box that turns with it, so the ship can slip past.
    color = FIRE
    health = 2
    points = 60
    speed = 66
    spin = -130


class Girder(Strut):
    look = "girder.svg"
    size = (120, 12)
    hitbox = (120, 10)
    health = 4
    speed = 38
    spin = 55

    def leave_pieces(self) -> None:
        self.split_into(Strut)
