"""Scenery, shells to gather, and pests to keep away from."""

from sounds import CHIME
from story import TILE
from things import Figure

from pygames import Sheet, Sprite


class Scenery(Figure):
    """It is tall enough to walk behind."""

    def hides(self, other: Sprite) -> bool:
        return other.y < self.y and self.contains(other.x, other.y)


class Tree(Scenery):
    look = "tree.png"
    size = (28, 32)
    anchor = (0.5, 0.75)  # Its trunk is on its tile, and the hero can walk behind its crown.

    def setup(self) -> None:
        _width, height = self.game.scene.world
        if self.y > height - TILE:
            self.anchor = (0.5, 0.25)  # In a room's bottom row, its crown is on its tile.


class House(Scenery):
    look = "house.png"
    size = (56, 56)
    anchor = (0.5, 4 / 7)


class Spire(Scenery):
    look = "spire.png"
    size = (48, 96)
    anchor = (0.5, 0.75)


class Shell(Figure):
    look = Sheet("shell.png", frames=4, fps=4)
    hitbox = 12

    def setup(self) -> None:
        self.name = f"{self.game.saved['room']} {self.x} {self.y}"
        if self.name in self.game.saved["shells"]:
            self.remove()

    def gather(self) -> None:
        self.remove()
        self.game.saved["shells"].append(self.name)
        self.game.show_shells()
        self.game.burst(self.x, self.y, "pink", count=10, speed=50, size=2)
        self.game.play(CHIME)


class Pest(Figure):
    """It goes to and fro between two walls, and it hurts."""

    hitbox = 8
    solid = True
    way = 0  # degrees
    speed = 0  # px/s

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.blocked:
            self.way += 180
        self.launch(self.way, self.speed)


class Crab(Pest):
    look = Sheet("pests.png", frames=2, fps=6, rows=3, row=0)
    speed = 55


class Hedgehog(Pest):
    look = Sheet("pests.png", frames=2, fps=5, rows=3, row=1)
    way = 90
    speed = 42


class Bat(Pest):
    look = Sheet("pests.png", frames=2, fps=8, rows=3, row=2)
    speed = 85
