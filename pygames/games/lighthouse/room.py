"""One scene for all six rooms, each of which is drawn as text in rooms.txt."""

from bag import Bag
from hero import Hero
from outdoors import Bat, Crab, Hedgehog, House, Pest, Scenery, Shell, Spire, Tree
from people import Cat, Child, Fisher, Gran, Owl, Seal
from sounds import DRIPS, OUCH, SHANTY
from story import CAVE, COTTAGE, DOORS, ICONS, INK, PLANS, SHELL, SIDE, START, TILE, TOWER, Story
from things import STEPS, Boulder, Chest, Gate, Lamp, Rug, Sign, Thing, next_tile
from tiles import FLOORS, WALLS

from pygames import Scene, Screen, Sprite, TileMap

# What stands on each character of a room.
SCENERY = {"T": Tree, "H": House, "I": Spire}
PEOPLE = {"G": Gran, "m": Cat, "K": Child, "F": Fisher, "O": Owl, "S": Seal}
THINGS = {"i": Sign, "B": Boulder, "|": Gate, "C": Chest, "L": Lamp, "r": Rug, SHELL: Shell}
PESTS = {"c": Crab, "h": Hedgehog, "b": Bat}
FIGURES = PEOPLE | THINGS | PESTS

SEE_THROUGH = 0.45  # the opacity of scenery that has somebody behind it


class Darkness(Sprite):
    """A black sheet with a hole in it, where the lantern is."""

    look = "darkness.png"
    size = SIDE
    layer = 1

    def update(self, dt: float) -> None:
        self.x = self.game.scene.hero.x
        self.y = self.game.scene.hero.y


class Room(Scene):
    game: Story
    background = INK
    number = COTTAGE
    entrance = START  # the character of the tile that the hero comes in by

    def setup(self) -> None:
        self.game.saved["room"] = self.number
        self.game.saved["entrance"] = self.entrance
        self.game.show_shells()
        self.build_land()
        self.hero = self.add(Hero())
        self.send_hero_to_entrance()
        self.add_figures()
        if self.number == CAVE:
            self.add(Darkness(x=self.hero.x, y=self.hero.y))
        self.camera.zoom = 2
        self.camera.follow(self.hero)
        self.game.music(DRIPS if self.number == CAVE else SHANTY, volume=0.4)

    def build_land(self) -> None:
        plan = PLANS[int(self.number) - 1]
        looks = FLOORS | WALLS
        self.land = self.add(TileMap(plan, TILE, looks=looks, walls="".join(WALLS)))
        self.world = self.land.size

    def add_figures(self) -> None:
        for character, kind in (SCENERY | FIGURES).items():
            for x, y in self.land.find(character):
                self.add(kind(x=x, y=y))
                if character in FIGURES:  # It stands on the same ground as the tile above it.
                    self.land.put(x, y, self.land.at(x, y - TILE))

    def send_hero_to_entrance(self) -> None:
        door_x, door_y = self.land.find(self.entrance)[0]
        for way in STEPS:
            x, y = next_tile(door_x, door_y, way)
            if self.is_free(x, y):
                self.hero.x = x
                self.hero.y = y

    def is_free(self, x: float, y: float) -> bool:
        is_taken = any(thing.contains(x, y) for thing in self.all(Thing))
        return self.land.at(x, y) in FLOORS and not is_taken

    def update(self, dt: float) -> None:
        self.fade_scenery()
        for shell in self.hero.touching(Shell):
            shell.gather()
        if self.hero.touches(Pest):
            self.hurt_hero()
        elif self.hero.facing in self.hero.blocked:
            self.meet_wall()

    def fade_scenery(self) -> None:
        """Let the hero and the pests be seen through whatever they are behind."""
        for scenery in self.all(Scenery):
            scenery.opacity = 1
        for walker in [self.hero, *self.all(Pest)]:
            for scenery in walker.touching(Scenery):
                if scenery.hides(walker):
                    scenery.opacity = SEE_THROUGH

    def hurt_hero(self) -> None:
        self.shake()
        self.game.play(OUCH)
        self.game.lose_life("Ouch!")
        self.hero.goal = None
        self.send_hero_to_entrance()

    def meet_wall(self) -> None:
        x, y = next_tile(self.hero.x, self.hero.y, self.hero.facing)
        if self.is_free(x, y):
            # Only her shoulder is caught, so ease her into the gap.
            column, row = self.land.cell(x, y)
            self.hero.move_toward(((column + 0.5) * TILE, (row + 0.5) * TILE), distance=2)
        else:
            self.try_door(self.land.at(x, y))

    def try_door(self, door: str) -> None:
        if door == CAVE and not self.game.has("Lantern"):
            self.turn_back("It is too dark in there. You need a light.")
        elif door == TOWER and not self.game.has("Key"):
            self.turn_back("The door is locked. Gran has the key.")
        elif door in DOORS:
            self.game.go(Room, number=door, entrance=self.number)

    def turn_back(self, reason: str) -> None:
        self.game.say(reason)
        self.hero.y += TILE / 2

    def on_press(self, action: str) -> None:
        if action == "bag":
            self.game.push(Bag)

    def on_tap(self, x: float, y: float) -> None:
        self.hero.goal = (x, y)

    def draw(self, screen: Screen) -> None:
        """Draw what is in the bag along the top."""
        for place, name in enumerate(self.game.saved["bag"]):
            x = 22 + 38 * place
            screen.circle(x, y=22, radius=18, color="#1b1633a0")
            screen.image(ICONS[name], x, y=22, size=32)
