"""The end of a level, and its stars."""

from typing import TYPE_CHECKING

from levels import LEVELS, LIVES
from style import CREAM, GOLD, INK, MIDDLE, star_look

from pygames import Button, Scene, Sprite, Text

if TYPE_CHECKING:  # Only an editor reads this, to learn what `self.game` is.
    from main import Castle

TWO_STARS = 6  # lives left. Three stars need every life.


class Victory(Scene):
    game: "Castle"
    background = "#1b1633c0"
    number = 1

    async def setup(self) -> None:
        lives = self.game.lives
        earned = 3 if lives == LIVES else 2 if lives >= TWO_STARS else 1
        self.keep_best(earned)
        self.game.music(None)
        self.game.play("sounds/win.wav", volume=0.7)
        self.add(Sprite(Text("The castle is safe!", CREAM, outline=INK), x=MIDDLE, y=110, size=30))
        for place in range(3):
            star = self.add(Sprite(star_look(place < earned), x=112 + 80 * place, y=190, size=64))
            star.scale = 0
            await self.tween(star, 0.4, ease="back", scale=1)
            if place < earned:
                self.burst(star.x, star.y, GOLD)
        if self.number == len(LEVELS):
            await self.wait(1)
            self.game.win("The dragon is beaten, and the kingdom is safe.")
        else:
            self.add(Button("Continue", self.game.show_title, x=MIDDLE, y=290, size=(200, 56)))

    def keep_best(self, earned: int) -> None:
        stars = self.game.saved["stars"]
        name = LEVELS[self.number - 1].name
        stars[name] = max(stars.get(name, 0), earned)
