"""The menu for one plot. It is pushed, so the battle stands still while the player thinks."""

from collections.abc import Callable
from functools import partial

from style import COIN, CREAM, GOLD, GREEN, INK, MIDDLE, SLATE, WIDTH
from towers import TOP_LEVEL, TOWERS, Archer, Tower

from pygames import Button, Circle, Rect, Scene, Sheet, Sprite, Text

HEIGHT = 200  # px
LEFT = 98  # px to the middle of the left column
RIGHT = WIDTH - LEFT


class Plot(Sprite):
    """A place for a tower. The map draws its stone."""

    size = 32
    tower: Tower | None = None


class Card(Button):
    """A button with a picture, a name, a line of explanation and a price."""

    size = (180, 60)
    background = GREEN
    reach = 0  # px, of the tower that it would give

    def fill(self, picture: Sheet, name: str, line: str, price: int) -> None:
        self.parts = [
            Sprite(picture, x=-68, y=-3, size=(32, 48)),
            Sprite(Text(name, CREAM, width=90, align="left"), left=-46, y=-13, size=16),
            Sprite(Text(line, CREAM, width=134, align="left"), left=-46, y=11, size=13),
            Sprite(COIN, x=78, y=-13, size=16),
            Sprite(Text(price, GOLD, width=40, align="right"), right=70, y=-13, size=16),
        ]


class Shop(Scene):
    plot: Plot

    def setup(self) -> None:
        self.battle = self.plot.scene
        self.ring = self.add(Sprite(Circle("#3a7bff48"), x=self.plot.x, y=self.plot.y))
        # It keeps clear of its plot, so a second tap there can't buy anything.
        self.top = 280 if self.plot.y < 250 else 0
        self.sheet = self.add(Sprite(Rect(INK), x=MIDDLE, top=self.top, size=(WIDTH, HEIGHT)))
        if self.plot.tower:
            self.offer_upgrade(self.plot.tower)
        else:
            self.offer_towers()
        self.add_button("Close", self.game.pop, x=LEFT)
        self.show_reach()
        self.game.play("sounds/click.wav")

    def offer_towers(self) -> None:
        for place, kind in enumerate(TOWERS):
            row, column = divmod(place, 2)
            build = partial(self.close_and, self.battle.build, self.plot, kind)
            card = Card("", build, x=[LEFT, RIGHT][column], y=self.top + 38 + 68 * row)
            card.fill(kind.picture(level=1), kind.name, kind.talent, kind.prices[0])
            card.enabled = self.battle.gold >= kind.prices[0]
            card.reach = kind.reaches[0]
            self.add(card)
        y = self.top + 169
        self.add(Sprite(COIN, x=RIGHT - 28, y=y, size=32))
        self.add(Sprite(Text(self.battle.gold, GOLD), x=RIGHT + 16, y=y, size=22))

    def offer_upgrade(self, tower: Tower) -> None:
        self.add(Sprite(Text(tower.name, GOLD), x=MIDDLE, y=self.top + 24, size=24))
        self.add(Sprite(Text(tower.talent, CREAM), x=MIDDLE, y=self.top + 52, size=15))
        sell = partial(self.close_and, self.battle.sell, self.plot)
        self.add_button(f"Sell for {tower.refund()}", sell, x=RIGHT)
        y = self.top + 106
        if tower.level == TOP_LEVEL:
            self.add(Sprite(Text("It is as strong as it can be.", CREAM), x=MIDDLE, y=y, size=17))
            return
        # Lists count from 0, so the tower's level is the place of its next figures.
        price = tower.prices[tower.level]
        line = f"Damage: {tower.damage} → {tower.damages[tower.level]}"
        card = Card("", partial(self.close_and, self.battle.upgrade, tower), x=MIDDLE, y=y)
        card.fill(tower.picture(tower.level + 1), "Upgrade", line, price)
        card.enabled = self.battle.gold >= price
        card.reach = tower.reaches[tower.level]
        self.add(card)

    def add_button(self, words: str, on_tap: Callable[[], object], x: float) -> None:
        self.add(Button(words, on_tap, x=x, y=self.top + 169, size=(180, 50), background=SLATE))

    def close_and(self, deal: Callable[..., None], *details: object) -> None:
        self.game.pop()
        deal(*details)

    def update(self, dt: float) -> None:
        self.show_reach()

    def show_reach(self) -> None:
        reach = self.plot.tower.reach if self.plot.tower else Archer.reaches[0]
        for card in self.all(Card):
            if card.hovered:
                reach = card.reach
        self.ring.size = 2 * reach

    def on_tap(self, x: float, y: float) -> None:
        if not self.sheet.contains(x, y):
            self.game.pop()
            if self.battle.plot_near(x, y) is not self.plot:
                self.battle.on_tap(x, y)
