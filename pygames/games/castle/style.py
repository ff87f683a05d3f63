"""The colours and small pictures that several screens share."""

from pygames import Sheet, Sprite

WIDTH = 384  # px
MIDDLE = WIDTH / 2

INK = "#1b1633"
SLATE = "#453c6e"
GREEN = "#23714a"
CREAM = "#fff4dc"
GOLD = "#ffd23f"

COIN = Sheet("images/coin.png", 4, frame=0)
PUFF = Sheet("images/puff.png", 5, fps=14, loop=False)
SPARKLE = Sheet("images/sparkle.png", 5, fps=14, loop=False)
EXPLOSION = Sheet("images/explosion.png", 5, fps=14, loop=False)


def star_look(is_earned: bool) -> str:
    return "images/star.png" if is_earned else "images/star_empty.png"


class Effect(Sprite):
    """An animation that plays once."""

    size = 32
    layer = 2

    def setup(self) -> None:
        self.scene.after(0.35, self.remove)
