"""The bricks, and the lasers that shoot them."""

import random
from typing import TYPE_CHECKING

from powers import POWER_ODDS, POWERS, Capsule
from sounds import BOOM, CLANK

from pygames import Rect, Sheet, Sprite

if TYPE_CHECKING:  # Only an editor reads this, to learn what `self.game` is.
    from main import Breakout

BRICK_WIDTH = 38.9  # px, so that ten bricks and their gaps fill the stage
BRICK_HEIGHT = 20  # px
BRICKS_DROP = 200  # px that a new level's bricks fall into place
BLAST_RADIUS = 50  # px from a bomb's centre, which reaches its eight neighbours
CAPSULE_CHANCE = 0.28  # that a broken brick drops a power

# Each brick's letter in a level, with the colour of its dust, in the order of bricks.svg.
BRICK_COLORS = {
    "r": "#ff4d6d",
    "o": "#ff9f1c",
    "y": "#ffd93d",
    "g": "#4ade80",
    "b": "#38bdf8",
    "p": "#b57bff",
    "1": "#9aa7c2",
    "2": "#b6c2d9",
    "3": "#e2e8f5",
    "*": "#ff6b35",
}
BRICK_LETTERS = list(BRICK_COLORS)
CRACKS_INTO = {"3": "2", "2": "1"}  # a digit is the number of hits that a brick still needs
BOMB = "*"


class Brick(Sprite):
    game: "Breakout"
    size = (BRICK_WIDTH, BRICK_HEIGHT)
    letter = "r"

    def setup(self) -> None:
        self.choose_look()

    def choose_look(self) -> None:
        row = BRICK_LETTERS.index(self.letter)
        self.look = Sheet("bricks.svg", frames=1, rows=len(BRICK_LETTERS), row=row)

    def hit(self) -> None:
        if self.letter in CRACKS_INTO:
            self.crack()
        else:
            self.smash()

    def crack(self) -> None:
        self.letter = CRACKS_INTO[self.letter]
        self.choose_look()
        self.game.play(CLANK)

    def smash(self) -> None:
        if self not in self.game.all(Brick):
            return  # A neighbour's blast got here first.
        self.remove()
        self.game.score_brick()
        self.game.burst(self.x, self.y, BRICK_COLORS[self.letter], count=12, size=5)
        if random.random() < CAPSULE_CHANCE:
            self.drop_capsule()
        if self.letter == BOMB:
            self.explode()

    def drop_capsule(self) -> None:
        odds = list(POWER_ODDS.values())
        power = random.choices(POWERS, weights=odds)[0]
        self.game.add(Capsule(x=self.x, y=self.y, power=power))

    def explode(self) -> None:
        self.game.shake(9)
        self.game.play(BOOM)
        for brick in self.game.all(Brick):
            if brick.distance_to(self) < BLAST_RADIUS:
                brick.smash()

    def fall_into_place(self) -> None:
        home = self.y
        self.y -= BRICKS_DROP
        seconds = random.uniform(0.6, 1.2)
        self.game.tween(self, seconds, ease="bounce", y=home)


class Laser(Sprite):
    look = Rect("#7dffb3", radius=2)
    size = (3, 14)
    vy = -480  # px/s
    edges = "remove"

    def update(self, dt: float) -> None:
        bricks = self.touching(Brick)
        if bricks:
            lowest = bricks[-1]  # A level is built from the top, so its last brick is lowest.
            lowest.hit()
            self.remove()
