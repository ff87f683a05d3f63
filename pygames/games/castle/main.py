"""Castle: monsters are on the road. Build towers beside it, and stop them before the gate.

Every picture and sound is from the playground's stock. Read battle.py, towers.py and monsters.py
next. The maps are drawn as text in maps.txt, and their waves are in levels.py.
"""

from itertools import cycle

from battle import Battle
from land import GRASSLAND, PLOT, build_land
from levels import LEVELS, LIVES
from monsters import KINDS
from style import CREAM, GREEN, INK, MIDDLE, star_look
from towers import TOWERS
from tunes import MEADOW

from pygames import Button, Game, Rect, Scene, Sprite, Text, run

# The land under the title.
ROADSIDE = """
    T.,.*..~.Y.T
    .S.O..O~..,Y
    .######=##..
    Y..O..,~O#.R
    T*....~~.#..
    ..C.O.~..#*.
    .,####=###.T
    H..O..~.O.YT
    TY..*.~..TYT
"""
HORIZON = 192  # px down
PARADE = "ssfbwG"  # a letter for each monster


class Title(Scene):
    """A picture of a battle, and a button for each level."""

    async def setup(self) -> None:
        self.paint_battle()
        self.game.music(MEADOW, volume=0.35)
        await self.wait(0)  # Time starts with Play, so no button lies under that screen.
        self.add(Sprite(Text("Castle", CREAM, outline=INK), x=MIDDLE, y=76, size=56))
        self.add(Sprite(Rect(INK), x=MIDDLE, top=320, size=(384, 160), layer=1000))
        for number in range(1, len(LEVELS) + 1):
            self.add_button(number)

    def paint_battle(self) -> None:
        self.add(Sprite("images/countryside.png", x=MIDDLE, top=0, size=(384, 216), layer=-3))
        land = build_land(self, ROADSIDE, GRASSLAND, top=HORIZON)
        for kind, (x, y) in zip(cycle(TOWERS), land.find(PLOT)):
            self.add(Sprite(kind.picture(level=3), x=x, y=y - 12, size=(32, 48), layer=y))
        for place, letter in enumerate(PARADE):
            x, y = land.center(3 + place, 2)
            monster = KINDS[letter]
            self.add(Sprite(monster.look, x=x, bottom=y + 8, size=monster.size, layer=y))

    def add_button(self, number: int) -> None:
        row, column = divmod(number - 1, 3)
        button = Button("", lambda: self.game.go(Battle, number=number), background=GREEN)
        button.size = (116, 68)
        button.x = 68 + 124 * column
        button.y = 362 + 76 * row
        stars = self.game.saved["stars"]
        name = LEVELS[number - 1].name
        button.enabled = number == 1 or LEVELS[number - 2].name in stars
        parts = [Sprite(Text(name, CREAM), y=-18, size=17)]
        if button.enabled:
            earned = stars.get(name, 0)
            for place in range(3):
                parts.append(Sprite(star_look(place < earned), x=32 * place - 32, y=11, size=32))
        else:
            parts.append(Sprite("images/lock.png", y=11, size=32))
        button.parts = parts
        self.add(button)


class Castle(Game):
    title = "Castle"
    instructions = "Build towers beside the road, and stop the monsters before the gate."
    size = (384, 480)
    background = INK
    pixel_art = True
    menu = True
    keys = {"choose": ["space", "enter"], "next wave": ["n"]}
    buttons = []  # Everything can be tapped, so a phone needs none.
    lives = LIVES
    saved = {"stars": {}}  # by the name of each level that has been won

    def setup(self) -> None:
        self.show_title()

    def show_title(self) -> None:
        self.scoreboard.clear()
        self.go(Title)


run(Castle)
