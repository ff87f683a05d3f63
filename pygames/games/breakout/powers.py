"""The powers, and the capsules that give them."""

from pygames import Sheet, Sprite

WIDE_PADDLE = "Wide paddle"
MORE_BALLS = "More balls"
SLOW_BALL = "Slow ball"
FIREBALL = "Fireball"
LASERS = "Lasers"
EXTRA_LIFE = "Extra life"

# How common each power is beside the others, in the order of capsules.svg.
POWER_ODDS = {
    WIDE_PADDLE: 4,
    MORE_BALLS: 5,
    SLOW_BALL: 2,
    FIREBALL: 2,
    LASERS: 3,
    EXTRA_LIFE: 1,
}
POWERS = list(POWER_ODDS)


class Capsule(Sprite):
    """It falls from a broken brick, and gives its power if the paddle catches it."""

    size = (30, 18)
    vy = 120  # px/s
    edges = "remove"
    power = WIDE_PADDLE

    def setup(self) -> None:
        row = POWERS.index(self.power)
        self.look = Sheet("capsules.svg", frames=1, rows=len(POWERS), row=row)
