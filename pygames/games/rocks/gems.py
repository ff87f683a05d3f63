"""The gems that are left when something is shot to pieces."""

from typing import TYPE_CHECKING

from sounds import CHIME
from space import ICE

from pygames import Sprite

if TYPE_CHECKING:  # Only an editor reads this, to learn what `self.game` is.
    from main import Rocks

GEM_TIME = 7  # s
GEM_POINTS = 100
MAGNET_REACH = 80  # px
MAGNET_PULL = 900  # px/s²


class Gem(Sprite):
    game: "Rocks"
    look = "gem.svg"
    size = 22
    edges = "wrap"
    friction = 0.8

    def setup(self) -> None:
        self.game.tween(self, GEM_TIME, ease="in", opacity=0.2, then=self.remove)

    def update(self, dt: float) -> None:
        ship = self.game.ship
        if self.touches(ship):
            self.remove()
            self.game.earn(GEM_POINTS, self, color=ICE)
            self.game.play(CHIME)
        elif self.distance_to(ship) < MAGNET_REACH:
            self.accelerate(self.heading_to(ship), MAGNET_PULL * dt)
