"""Snake: eat your way through every garden of gardens.txt. Fresh fruit is worth the most."""

import random
from typing import NamedTuple

from pygames import Circle, Game, Rect, Screen, Sheet, Sound, Sprite, TileMap, read_levels, run

CELL = 24  # px
SIDE = 17 * CELL  # px
INK = "#14532d"

# What each character of a garden stands for.
HEDGE = "#"
LAWN = "."
SNAKE = "s"

# The seconds that the snake takes to cross a cell, in each garden. A step of the game
# is 1/60 s, and a whole number of steps keeps the snake from stuttering.
BEATS = [10 / 60, 9 / 60, 8 / 60, 7 / 60]
START_WAIT = 1  # s to look at a garden before the snake sets off
GARDEN_BREAK = 0.8  # s between two gardens
MOST_TURNS = 2  # that can wait for their cell: enough for a quick U-turn

SEASONS = ["spring.svg", "summer.svg", "autumn.svg", "winter.svg"]  # in the order of hedge.svg

FRUITS = ["🍎", "🍓", "🍒", "🍊", "🍇", "🍉"]  # in the order of fruit.svg
FRESH_POINTS = 50
STALE_POINTS = 10
FRESH_TIME = 5  # s in which a fruit's points fall from fresh to stale
MEALS = 10  # to clear a garden
GROWTH = 2  # cells for each meal

SKIN = "#4361ee"
GIRTH = 21  # px
TAIL_GIRTH = 10  # px
TAPER = 3  # px by which each piece near the tail is thicker than the one behind it

GULP = Sound(330, 660, 880, seconds=0.14, wave="sine", slide=True)
FANFARE = Sound(523, 659, 784, 1047, seconds=0.5, wave="triangle")
BONK = Sound(300, 60, seconds=0.35, wave="noise", slide=True)


GARDENS = read_levels("gardens.txt")


class Way(NamedTuple):
    dx: int  # cells
    dy: int  # cells
    heading: int  # degrees

    def is_sideways(self) -> bool:
        return self.dx != 0


WAYS = {
    "right": Way(dx=1, dy=0, heading=0),
    "down": Way(dx=0, dy=1, heading=90),
    "left": Way(dx=-1, dy=0, heading=180),
    "up": Way(dx=0, dy=-1, heading=270),
}


class Cell(NamedTuple):
    """The centre of one square of the garden."""

    x: float
    y: float

    def neighbour(self, way: Way) -> "Cell":
        return Cell(self.x + way.dx * CELL, self.y + way.dy * CELL)


class Head(Sprite):
    look = Sheet("head.svg", frames=8)
    size = CELL * 2  # The picture leaves room for the tongue.
    layer = 1


class Piece(Sprite):
    """A round joint of the body, with a link that reaches to the piece ahead."""

    look = Circle(SKIN)
    size: float = GIRTH
    number = 1  # counted from the head
    ahead: Sprite

    def setup(self) -> None:
        self.layer = -self.number / 1000  # Its link goes under the piece ahead.
        self.link = Sprite(Rect(SKIN), anchor="left")
        self.scales = Sprite(Sheet("scales.svg", frames=2, frame=self.number % 2))
        self.parts = [self.link, self.scales]
        self.reach_ahead()

    def update(self, dt: float) -> None:
        self.reach_ahead()

    def reach_ahead(self) -> None:
        self.link.size = (self.distance_to(self.ahead), self.size)
        self.link.heading = self.heading_to(self.ahead)
        self.scales.size = self.size
        self.scales.heading = self.link.heading


class Fruit(Sprite):
    size = CELL
    worth: float = FRESH_POINTS

    def setup(self) -> None:
        emoji = random.choice(FRUITS)
        self.look = Sheet("fruit.svg", frames=len(FRUITS), frame=FRUITS.index(emoji))
        # A replay checks a game's emoji, and shared ones have this.
        self.parts = [Sprite(emoji, visible=False)]
        self.scale = 0
        self.game.tween(self, seconds=0.3, ease="back", scale=1.25)
        # A tween can glide any number, and not only those that move a picture.
        self.game.tween(self, FRESH_TIME, ease="linear", worth=STALE_POINTS)


class Snake(Game):
    """The rules move the snake a whole cell at a time. Its sprites glide after them."""

    title = "Snake"
    instructions = "Steer the snake to the fruit. Eat ten to leave each garden."
    size = (SIDE, SIDE)
    background = SEASONS[0]
    menu = True
    buttons = []  # A swipe does everything, so a phone needs none.
    lives = 3
    top_ten = True
    level = 1

    def setup(self) -> None:
        self.start_garden()

    # Gardens

    def start_garden(self) -> None:
        self.remove_all()
        self.plant_garden()
        self.hatch_snake()
        self.meals = 0
        self.show_meals()
        self.drop_fruit()
        self.popup(f"Garden {self.level}", SIDE / 2, 130, INK, size=36, seconds=1.5)
        self.after(START_WAIT, self.slither)

    def plant_garden(self) -> None:
        plan = GARDENS[self.level - 1]
        season = (self.level - 1) % len(SEASONS)
        self.background = SEASONS[season]
        hedge = Sheet("hedge.svg", frames=len(SEASONS), frame=season)
        self.garden = self.add(TileMap(plan, CELL, looks={HEDGE: hedge}))

    def find_cells(self, character: str) -> list[Cell]:
        return [Cell(x, y) for x, y in self.garden.find(character)]

    def finish_garden(self) -> None:
        if self.level == len(GARDENS):
            self.win("What a feast!")
        else:
            self.level += 1
            self.play(FANFARE)
            self.after(GARDEN_BREAK, self.start_garden)

    # The snake

    def hatch_snake(self) -> None:
        self.cells = self.find_cells(SNAKE)  # where each piece is going
        self.cells.reverse()  # The head must be first, and the plan has it on the right.
        self.length = len(self.cells)
        self.way = WAYS["right"]
        self.turns: list[Way] = []  # those that wait for their cell
        start = self.cells[0]
        self.head = self.add(Head(x=start.x, y=start.y))
        self.body: list[Sprite] = [self.head]
        self.grow()

    def grow(self) -> None:
        """Give a piece of body to each cell that has none."""
        for number in range(len(self.body), len(self.cells)):
            cell = self.cells[number]
            piece = Piece(x=cell.x, y=cell.y, number=number)
            piece.ahead = self.body[-1]
            self.body.append(self.add(piece))
        for from_tail, each in enumerate(reversed(self.body[1:])):
            each.size = min(TAIL_GIRTH + TAPER * from_tail, GIRTH)

    def slither(self) -> None:
        self.take_turn()
        ahead = self.cells[0].neighbour(self.way)
        self.move_into(ahead)
        if self.is_deadly(ahead):
            self.crash()
            return
        self.grow()
        self.glide()
        if self.fruit.contains(ahead.x, ahead.y):
            self.after(self.beat(), self.eat)
        else:
            self.after(self.beat(), self.slither)

    def move_into(self, cell: Cell) -> None:
        """A snake moves by gaining a cell in front and losing one behind."""
        self.cells.insert(0, cell)
        if len(self.cells) > self.length:
            self.cells.pop()

    def is_deadly(self, cell: Cell) -> bool:
        behind_head = self.cells[1:]
        return cell in behind_head or self.garden.at(cell.x, cell.y) == HEDGE

    def glide(self) -> None:
        for piece, cell in zip(self.body, self.cells, strict=True):
            self.tween(piece, self.beat(), ease="linear", x=cell.x, y=cell.y)

    def beat(self) -> float:
        """The seconds to cross a cell. Gardens past the end of BEATS keep the last speed."""
        level = min(self.level, len(BEATS))
        return BEATS[level - 1]

    def crash(self) -> None:
        self.shake()
        self.play(BONK)
        self.lose_life("Ouch!")
        # Timers wait for Resume, so the player can see the crash until then.
        self.after(0, self.start_garden)

    # Steering

    def on_press(self, action: str) -> None:
        if action in WAYS:
            self.plan_turn(WAYS[action])

    def on_swipe(self, direction: str) -> None:
        self.plan_turn(WAYS[direction])

    def plan_turn(self, way: Way) -> None:
        """Only a quarter turn counts, so the snake can't double back into itself."""
        last_way = self.turns[-1] if self.turns else self.way
        is_quarter_turn = way.is_sideways() != last_way.is_sideways()
        if is_quarter_turn and len(self.turns) < MOST_TURNS:
            self.turns.append(way)

    def take_turn(self) -> None:
        if self.turns:
            self.way = self.turns.pop(0)
        self.head.heading = self.way.heading

    # Fruit

    def drop_fruit(self) -> None:
        free_cells = [cell for cell in self.find_cells(LAWN) if cell not in self.cells]
        cell = random.choice(free_cells)
        self.fruit = self.add(Fruit(x=cell.x, y=cell.y))

    def eat(self) -> None:
        self.fruit.remove()
        self.length += GROWTH
        self.meals += 1
        self.show_meals()
        self.earn(round(self.fruit.worth))
        if self.meals == MEALS:
            self.finish_garden()
        else:
            self.drop_fruit()
            self.slither()

    def earn(self, points: int) -> None:
        self.score += points
        self.popup(f"+{points}", self.head.x, self.head.y - CELL, INK)
        self.burst(self.head.x, self.head.y, "#ff5d73")
        self.play(GULP)

    def show_meals(self) -> None:
        self.scoreboard["Fruit"] = f"{self.meals}/{MEALS}"

    def draw(self, screen: Screen) -> None:
        """Draw a ring that closes in on the fruit as its points run out."""
        fruit = self.fruit
        is_eaten = self.meals == MEALS  # Only a garden's last fruit is not replaced at once.
        if fruit.worth > STALE_POINTS and not is_eaten:
            radius = CELL / 2 + fruit.worth / 4
            screen.circle(fruit.x, fruit.y, radius, "#fff9", width=2)


run(Snake)
