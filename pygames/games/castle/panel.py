"""The strip under the map: the gold, what comes next, and the button that calls it."""

from collections import Counter
from collections.abc import Callable

from monsters import KINDS
from style import COIN, CREAM, GOLD, INK, MIDDLE, SLATE, WIDTH

from pygames import Bar, Button, Rect, Scene, Sprite, Text

TOP = 384  # px down
ROW = TOP + 26  # px down to the gold and the monsters


class Panel:
    def __init__(self, scene: Scene, call_wave: Callable[[], object]) -> None:
        scene.add(Sprite(Rect(INK), x=MIDDLE, top=TOP, size=(WIDTH, 96), layer=3))
        scene.add(Sprite(COIN, x=22, y=ROW, size=32, layer=4))
        self.gold = scene.add(Sprite(x=40, y=ROW, size=22, anchor="left", layer=4))
        self.coming = scene.add(Sprite(Rect("#7468ad", 8), x=182, y=ROW, size=(168, 40), layer=4))
        self.advice = scene.add(Sprite(x=10, y=TOP + 71, size=14, anchor="left", layer=4))
        self.button = scene.add(Button("Start", call_wave, x=325, y=TOP + 38, size=(102, 62)))
        self.button.background = GOLD
        self.countdown = scene.add(Bar(0, x=325, y=TOP + 82, size=(102, 8), color=GOLD, layer=4))
        self.countdown.background = SLATE

    def show_gold(self, gold: int) -> None:
        self.gold.look = Text(gold, GOLD, width=56, align="left")

    def show_wave(self, wave: str, advice: str) -> None:
        parts = []
        for place, (letter, count) in enumerate(Counter(wave).items()):
            x = 41 * place - 62
            parts.append(Sprite(KINDS[letter].look, x=x, size=32))
            parts.append(Sprite(Text(count, CREAM, outline=INK), x=x + 11, y=10, size=15))
        self.coming.parts = parts
        self.advice.look = Text(advice, CREAM, width=260, align="left")
