"""The choice of an upgrade after each wave."""

from typing import TYPE_CHECKING

from sounds import CHIME
from space import ICE, MIDDLE

from pygames import Button, Scene, Sprite, Text

if TYPE_CHECKING:  # Only an editor reads this, to learn what `self.game` is.
    from main import Rocks

QUICKER_RELOAD = 0.78  # the share of the ship's reload time which each upgrade leaves


class Workshop(Scene):
    """Between two waves the game stands still under this scene, while the pilot picks a prize."""

    game: "Rocks"
    background = "#0b0d2ac0"

    def setup(self) -> None:
        self.add(Sprite(Text("Pick an upgrade", ICE), x=MIDDLE, y=105, size=34))
        # A thumb that is still hammering Fire must not pick one by accident.
        self.after(0.6, self.offer)

    def offer(self) -> None:
        size = (320, 64)
        self.add(Button("One more gun", on_tap=self.add_gun, x=MIDDLE, y=190, size=size))
        self.add(Button("Faster fire", on_tap=self.quicken_guns, x=MIDDLE, y=270, size=size))
        self.add(Button("Extra life", on_tap=self.add_life, x=MIDDLE, y=350, size=size))

    def add_gun(self) -> None:
        self.game.ship.guns += 1
        self.leave()

    def quicken_guns(self) -> None:
        self.game.ship.reload_time *= QUICKER_RELOAD
        self.leave()

    def add_life(self) -> None:
        self.game.lives += 1
        self.leave()

    def leave(self) -> None:
        self.game.play(CHIME)
        self.game.pop()
        self.game.wave += 1
        self.game.start_wave()
