"""Chase: gather olive twigs, and keep away from the eagles. Its first sprites are in main.html."""

import random
from typing import NamedTuple

from pygames import Game, Sheet, Sound, Sprite, Text, run

WIDTH = 480  # px
HEIGHT = 720  # px
STEPS_A_SECOND = 60

KEY_HOP = 20  # px
SWIPE_HOP = 40  # px
SWIPE_REPEAT = 0.13  # s between hops, while the finger stays down
GLIDE = 0.8  # the share of its speed that a bird keeps from one step to the next
# A glide's shrinking steps add up to GLIDE / (1 - GLIDE) steps at its first speed.
# So this is the speed that a hop must start with, to end at the right distance.
HOP_SPEED = STEPS_A_SECOND * (1 - GLIDE) / GLIDE  # px/s for each px of the hop

EAGLE_SPEED = 83.0  # px/s
EAGLE_SPEED_UP = 5  # px/s more for each newcomer
EAGLE_EVERY = 7  # s
MOST_FORESIGHT = 0.8  # s
NUDGE = 10  # px at most on each axis, so that the eagles don't merge
NUDGE_EVERY = 0.06  # s
TALON_REACH = 40  # px between centres: the corners of a bird's box are only air
CORNERS = [(20, 20), (20, HEIGHT - 20), (WIDTH - 20, 20), (WIDTH - 20, HEIGHT - 20)]

PRIZE_MARGIN_X = 50  # px from the sides
PRIZE_MARGIN_Y = 70  # px from the top and the bottom
FAIR_DISTANCE = 160  # px at least from the dove to a new prize
STREAK_TIME = 3  # s to reach the next twig
STAR_EVERY = 17  # s
SCARE_TIME = 5  # s
PALEST = 0.45  # the opacity of a scared eagle

TWIG_POINTS = 10  # times the streak
STAR_POINTS = 10
EAGLE_POINTS = 100

# Each twig of a streak chimes on a higher note.
SCALE = [523, 587, 659, 784, 880]  # Hz
CHIMES = [Sound(pitch, pitch * 1.5, seconds=0.14, wave="triangle") for pitch in SCALE]
LONGEST_STREAK = len(CHIMES)
SCREECH = Sound(1700, 2100, 1100, seconds=0.35, wave="sawtooth", volume=0.15, slide=True)
POWER_UP = Sound(523, 659, 784, 1047, 1319, seconds=0.4, volume=0.3)
THUMP = Sound(700, 80, seconds=0.35, wave="noise", slide=True)


class Way(NamedTuple):
    dx: int
    dy: int


WAYS = {
    "left": Way(dx=-1, dy=0),
    "right": Way(dx=1, dy=0),
    "up": Way(dx=0, dy=-1),
    "down": Way(dx=0, dy=1),
}


class Bird(Sprite):
    """The pictures look left, so a bird that flies right is flipped.

    Each has its emoji as a hidden part. A replay checks a game's emoji, and shared ones have these.
    """

    edges = "stop"
    layer = 1

    def hop(self, dx: float, dy: float) -> None:
        """Beat its wings just hard enough to glide that far."""
        self.vx += dx * HOP_SPEED
        self.vy += dy * HOP_SPEED

    def update(self, dt: float) -> None:
        self.vx *= GLIDE
        self.vy *= GLIDE


class Dove(Bird, tag="dove-sprite"):
    look: Sheet | str = Sheet("dove.svg", frames=6, fps=14)
    parts = [Sprite("🕊", visible=False)]
    size = 60
    scale = 1.2

    def fly(self, way: Way, distance: float) -> None:
        self.hop(way.dx * distance, way.dy * distance)
        if way.dx != 0:
            self.flip = way.dx > 0


class Eagle(Bird, tag="eagle-sprite"):
    game: "Chase"
    look = Sheet("eagle.svg", frames=6, fps=10)
    parts = [Sprite("🦅", visible=False)]
    size = 40
    scale = 1.5
    speed = EAGLE_SPEED
    foresight = 0.0  # s; it aims at where the dove will be by then

    def update(self, dt: float) -> None:
        super().update(dt)
        self.turn_to_face(self.game.dove)
        if not self.game.started:
            return
        target = self.foresee(self.game.dove)
        distance = self.speed * dt
        if self.game.eagles_are_scared():
            distance = -distance  # A negative distance takes it away from the dove.
        self.move_toward(target, distance)

    def turn_to_face(self, dove: Dove) -> None:
        self.flip = dove.x > self.x
        if self.game.eagles_are_scared():
            self.flip = not self.flip

    def foresee(self, dove: Dove) -> tuple[float, float]:
        x = dove.x + dove.vx * self.foresight
        y = dove.y + dove.vy * self.foresight
        return x, y

    def nudge(self) -> None:
        dx = random.randint(-NUDGE, NUDGE)
        dy = random.randint(-NUDGE, NUDGE)
        self.hop(dx, dy)


class Prize(Sprite):
    """It springs up out of nothing, to catch the player's eye."""

    size = 40

    def setup(self) -> None:
        self.scale = 0
        self.game.tween(self, seconds=0.4, ease="back", scale=1.3)

    def move_anywhere(self) -> None:
        self.x = random.randint(PRIZE_MARGIN_X, WIDTH - PRIZE_MARGIN_X)
        self.y = random.randint(PRIZE_MARGIN_Y, HEIGHT - PRIZE_MARGIN_Y)


class Twig(Prize, tag="twig-sprite"):
    look = "twig.svg"


class Star(Prize, tag="star-sprite"):
    look = "star.svg"


class Cloud(Sprite, tag="cloud-sprite"):
    look = "cloud.svg"
    layer = -1

    def update(self, dt: float) -> None:
        # The kit's "wrap" would move it while half of it is still in view.
        if self.left > WIDTH:
            self.right = 0


class Chase(Game):
    title = "Chase"
    instructions = "Fly to the twigs, and keep away from the eagles. A star scares them."
    size = (WIDTH, HEIGHT)
    stage = "dom"
    background = "sky.svg"
    menu = True
    buttons = []  # A swipe does everything, so a phone needs none.
    repeat = True
    top_ten = True

    def setup(self) -> None:
        self.dove = self.all(Dove)[0]
        words = Text("Move to begin", "white", outline="#3d2f70")
        self.hint = self.add(Sprite(words, x=WIDTH / 2, y=440, size=26))
        self.started = False
        self.swiping = ""  # the direction, for as long as the finger is down
        self.scare = 0.0  # s until the eagles are brave again
        self.streak = 0  # twigs gathered in quick succession
        self.last_twig = 0.0  # the time of the latest
        self.eagle_speed = EAGLE_SPEED  # of the newest eagle

    def begin_hunt(self) -> None:
        """Nothing hunts the dove until its first move, so the player has time to look."""
        self.started = True
        self.tween(self.hint, seconds=0.3, opacity=0, then=self.hint.remove)
        self.every(SWIPE_REPEAT, self.keep_swiping)
        self.every(NUDGE_EVERY, self.nudge_eagles)
        self.every(EAGLE_EVERY, self.add_eagle)
        self.every(STAR_EVERY, self.add_star)

    def update(self, dt: float) -> None:
        if not self.input.pointer.down:
            self.swiping = ""
        self.scare = max(0, self.scare - dt)
        for twig in self.dove.touching(Twig):
            self.gather_twig(twig)
        for star in self.dove.touching(Star):
            self.gather_star(star)
        for eagle in self.all(Eagle):
            self.show_fear(eagle)
            if eagle.distance_to(self.dove) < TALON_REACH:
                self.meet(eagle)

    # The dove

    def on_press(self, action: str) -> None:
        if action in WAYS:
            self.move_dove(action, KEY_HOP)

    def on_swipe(self, direction: str) -> None:
        self.swiping = direction
        self.move_dove(direction, SWIPE_HOP)

    def keep_swiping(self) -> None:
        if self.swiping:
            self.move_dove(self.swiping, SWIPE_HOP)

    def move_dove(self, direction: str, distance: float) -> None:
        self.dove.fly(WAYS[direction], distance)
        if not self.started:
            self.begin_hunt()

    # Prizes

    def add_star(self) -> None:
        if not self.all(Star):
            self.scatter(Star())

    def scatter(self, prize: Prize) -> None:
        """Try places until one is far enough away to be worth the flight."""
        prize.move_anywhere()
        while prize.distance_to(self.dove) < FAIR_DISTANCE:
            prize.move_anywhere()
        self.add(prize)

    def gather_twig(self, twig: Twig) -> None:
        self.count_streak()
        points = TWIG_POINTS * self.streak
        self.collect(twig, points, color="#b9f27c")
        self.play(CHIMES[self.streak - 1])
        self.scatter(Twig())

    def count_streak(self) -> None:
        if self.time - self.last_twig < STREAK_TIME:
            self.streak = min(self.streak + 1, LONGEST_STREAK)
        else:
            self.streak = 1
        self.last_twig = self.time

    def gather_star(self, star: Star) -> None:
        self.scare = SCARE_TIME
        self.collect(star, STAR_POINTS, color="gold")
        self.play(POWER_UP)

    def collect(self, sprite: Sprite, points: int, color: str) -> None:
        sprite.remove()
        self.score += points
        self.popup(f"+{points}", sprite.x, sprite.y - 30, "white", size=28)
        self.burst(sprite.x, sprite.y, color, size=8)

    # Eagles

    def add_eagle(self) -> None:
        """It comes from the farthest corner, so that it never appears on top of the dove."""
        x, y = max(CORNERS, key=self.dove.distance_to)
        self.eagle_speed += EAGLE_SPEED_UP
        foresight = random.uniform(0, MOST_FORESIGHT)
        self.add(Eagle(x=x, y=y, speed=self.eagle_speed, foresight=foresight))
        self.burst(x, y, "#ff5d73", count=24)
        self.play(SCREECH)

    def nudge_eagles(self) -> None:
        for eagle in self.all(Eagle):
            eagle.nudge()

    def eagles_are_scared(self) -> bool:
        return self.scare > 0

    def show_fear(self, eagle: Eagle) -> None:
        """A scared eagle is pale. It darkens through the last second, to warn the player."""
        eagle.opacity = max(PALEST, 1 - self.scare / 2)

    def meet(self, eagle: Eagle) -> None:
        if self.eagles_are_scared():
            self.catch_eagle(eagle)
        else:
            self.catch_dove()

    def catch_eagle(self, eagle: Eagle) -> None:
        self.collect(eagle, EAGLE_POINTS, color="#ffd9a0")
        self.play(THUMP)
        self.shake(6)

    def catch_dove(self) -> None:
        self.dove.look = "💥"
        self.dove.parts = []
        self.burst(self.dove.x, self.dove.y, "white", count=40, speed=320, size=9)
        self.shake(14)
        self.play(THUMP)
        self.lose("Caught!")


run(Chase)
