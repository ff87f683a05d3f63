"""Breakout: clear every wall of bricks. The walls are drawn as text, in levels.txt."""

import random

from pygames import Circle, Game, Rect, Sheet, Sound, Sprite, read_levels, run

WIDTH = 400  # px
HEIGHT = 500  # px
LEVEL_BREAK = 1.6  # s between two levels
MOST_LIVES = 10

BALL_SPEED = 300  # px/s: 5 px a step, the ball's radius, so it can't pass through anything
SLOW_SPEED = 200  # px/s
SLOW_START = 1.5  # s of slow ball after a serve: time for a thumb to get back
SERVE_HEADING = 60  # degrees: down and to the right
FLATTEST = 20  # degrees from level: a flatter ball would take too long to come down
STEEPEST = 80  # degrees from level: a steeper ball would only go up and down
PATIENCE = 4  # s with no brick hit, after which the paddle aims the ball at one

PADDLE_WIDTH = 50  # px
WIDE_PADDLE_WIDTH = 90  # px
PADDLE_HEIGHT = 10  # px
KEY_SPEED = 300  # px/s
DRAG_SPEED = 1200  # px/s at most, toward the mouse or the finger

# The paddle has five parts, from 0 to 4. The one that the ball lands on decides how it leaves.
LEFT_FIFTH = 0
MIDDLE_FIFTH = 2
RIGHT_FIFTH = 4

BRICK_WIDTH = 38.9  # px, so that ten bricks and their gaps fill the stage
BRICK_HEIGHT = 20  # px
BRICK_GAP = 1  # px
BRICKS_TOP = 40  # px down to the first row
BRICKS_DROP = 200  # px that a new level's bricks fall into place
BRICK_POINTS = 10  # and as many again for each step of the combo
BLAST_RADIUS = 50  # px from a bomb's centre, which reaches its eight neighbours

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
CAPSULE_CHANCE = 0.28  # that a broken brick drops a power
POWER_TIME = 10  # s
LASER_EVERY = 0.6  # s
LASER_INSET = 4  # px from each end of the paddle
EXTRA_BALL_HEADINGS = [240, 300]  # degrees: up to the left, and up to the right
MOST_BALLS = 9

# Each step of a combo plays the next note of a scale.
SCALE = [523, 587, 659, 784, 880, 1047]  # Hz
NOTES = [Sound(pitch, seconds=0.08, wave="triangle") for pitch in SCALE]
LONGEST_COMBO = len(NOTES) - 1
CLANK = Sound(1400, 900, seconds=0.05, volume=0.2)
BOUNCE = Sound(220, 330, seconds=0.07, wave="triangle", slide=True)
POWER_UP = Sound(523, 784, 1047, seconds=0.2, volume=0.25)
BOOM = Sound(500, 60, seconds=0.4, wave="noise", slide=True)
MISS = Sound(330, 80, seconds=0.5, wave="sawtooth", volume=0.3, slide=True)
FANFARE = Sound(523, 659, 784, 1047, 784, 1047, seconds=0.7, wave="triangle")


LEVELS = read_levels("levels.txt")


def clamp(value: float, lowest: float, highest: float) -> float:
    """The nearest number to `value` that is between the two limits."""
    return min(max(value, lowest), highest)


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


class Capsule(Sprite):
    """It falls from a broken brick, and gives its power if the paddle catches it."""

    size = (30, 18)
    vy = 120  # px/s
    edges = "remove"
    power = WIDE_PADDLE

    def setup(self) -> None:
        row = POWERS.index(self.power)
        self.look = Sheet("capsules.svg", frames=1, rows=len(POWERS), row=row)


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


class Paddle(Sprite):
    look = "paddle.svg"
    size: tuple[float, float] = (PADDLE_WIDTH, PADDLE_HEIGHT)
    edges = "stop"
    follows_pointer = False  # from when the mouse moves until a key is pressed

    def update(self, dt: float) -> None:
        controls = self.game.input
        self.vx = 0
        if controls.held("right"):
            self.vx += KEY_SPEED
        if controls.held("left"):
            self.vx -= KEY_SPEED
        if self.vx != 0:
            self.follows_pointer = False
        elif controls.pointer.moved:
            self.follows_pointer = True
        if self.follows_pointer or controls.pointer.down:
            under_pointer = (controls.pointer.x, self.y)
            self.move_toward(under_pointer, DRAG_SPEED * dt)

    def set_width(self, width: float) -> None:
        self.size = (width, PADDLE_HEIGHT)

    def fifth_at(self, x: float) -> float:
        """Which fifth is under `x`. A ball that overhangs an end is on that end's fifth."""
        width, _height = self.size
        share = (x - self.left) / width
        return clamp(int(share * 5), LEFT_FIFTH, RIGHT_FIFTH)


class Ball(Sprite):
    """Headings go clockwise from the right: under 180 is downward, and over 180 is upward."""

    game: "Breakout"
    look = Circle("white")
    size = 10
    layer = 1

    def update(self, dt: float) -> None:
        self.meet_edges()
        self.meet_bricks()
        if self.vy > 0 and self.touches(self.game.paddle):
            self.meet_paddle(self.game.paddle)
        self.keep_pace()
        self.leave_trail()
        if self.bottom > HEIGHT:
            self.remove()

    def meet_edges(self) -> None:
        """Bounce off three edges. The kit's "bounce" would close the bottom one too."""
        if self.left < 0:
            self.left = 0
            self.vx = abs(self.vx)
        if self.right > WIDTH:
            self.right = WIDTH
            self.vx = -abs(self.vx)
        if self.top < 0:
            self.top = 0
            self.vy = abs(self.vy)

    def meet_bricks(self) -> None:
        bricks = self.touching(Brick)
        if not bricks:
            return
        self.game.last_hit = self.game.time
        if self.game.has(FIREBALL):
            for brick in bricks:
                brick.smash()
        else:
            # One bounce for them all: a bounce for each of two bricks would cancel out.
            self.bounce_off(*bricks)
            for brick in bricks:
                brick.hit()

    def meet_paddle(self, paddle: Paddle) -> None:
        self.game.combo = 0
        self.game.play(BOUNCE)
        if self.y > paddle.y:
            self.bounce_off(paddle)  # It is too low to save, and only glances off the end.
        else:
            self.bottom = paddle.top
            self.vy = -self.vy
            self.aim_from(paddle.fifth_at(self.x))

    def aim_from(self, fifth: float) -> None:
        """A plain mirror would leave the player no way to aim."""
        near_end = LEFT_FIFTH if self.vx > 0 else RIGHT_FIFTH
        if self.game.needs_help():
            target = random.choice(self.game.all(Brick))
            self.launch(self.heading_to(target), BALL_SPEED)
        elif fifth == near_end:
            self.vx = -self.vx
        elif fifth == MIDDLE_FIFTH:
            self.steepen()

    def steepen(self) -> None:
        steepest = 360 - STEEPEST if self.vx > 0 else 180 + STEEPEST
        halfway = (self.course() + steepest) / 2
        self.launch(halfway, BALL_SPEED)

    def keep_pace(self) -> None:
        """Hold its speed, and keep its path from going flat."""
        heading = self.course()
        if heading < 180:
            heading = clamp(heading, FLATTEST, 180 - FLATTEST)
        else:
            heading = clamp(heading, 180 + FLATTEST, 360 - FLATTEST)
        speed = SLOW_SPEED if self.game.has(SLOW_BALL) else BALL_SPEED
        self.launch(heading, speed)

    def leave_trail(self) -> None:
        color = "#ff9f1c" if self.game.has(FIREBALL) else "#7dd3fc"
        self.game.burst(self.x, self.y, color, count=1, speed=10, seconds=0.25, size=6)


class Breakout(Game):
    title = "Breakout"
    instructions = "Move the paddle to keep the ball in play. Catch the capsules."
    size = (WIDTH, HEIGHT)
    background = "night.svg"
    menu = True
    buttons = []  # A drag does everything, so a phone needs none.
    keys = {"pause": ["space", "escape"]}
    lives = 3
    digits = 5
    top_ten = True
    level = 1

    def setup(self) -> None:
        self.power_ends: dict[str, float] = {}  # the time at which each power runs out
        self.paddle = self.add(Paddle())
        self.build_level()
        self.serve()
        self.every(LASER_EVERY, self.shoot_lasers)

    def update(self, dt: float) -> None:
        for capsule in self.paddle.touching(Capsule):
            self.catch(capsule)
        width = WIDE_PADDLE_WIDTH if self.has(WIDE_PADDLE) else PADDLE_WIDTH
        self.paddle.set_width(width)
        if not self.in_play:
            return
        if not self.all(Brick):
            self.finish_level()
        elif not self.all(Ball):
            self.miss()

    # Levels

    def build_level(self) -> None:
        self.scoreboard["Level"] = f"{self.level}/{len(LEVELS)}"
        lines = LEVELS[self.level - 1].splitlines()
        for row, line in enumerate(lines):
            for column, letter in enumerate(line):
                if letter in BRICK_LETTERS:
                    self.add_brick(letter, row, column)

    def add_brick(self, letter: str, row: int, column: int) -> None:
        left = BRICK_GAP + column * (BRICK_WIDTH + BRICK_GAP)
        top = BRICKS_TOP + row * (BRICK_HEIGHT + BRICK_GAP)
        self.add(Brick(letter=letter, left=left, top=top))

    def finish_level(self) -> None:
        self.play(FANFARE)
        self.stop_play()
        if self.level == len(LEVELS):
            self.win("You win!")
        else:
            self.next_level()

    def next_level(self) -> None:
        self.level += 1
        self.build_level()
        for brick in self.all(Brick):
            brick.fall_into_place()
        self.popup(f"Level {self.level}", WIDTH / 2, 320, "white", size=40, seconds=LEVEL_BREAK)
        self.after(LEVEL_BREAK, self.serve_slowly)

    # The ball in play

    def serve(self) -> None:
        self.paddle.set_width(PADDLE_WIDTH)
        self.paddle.left = 185
        self.paddle.top = 425
        self.add_ball(x=150, y=200, heading=SERVE_HEADING)
        self.in_play = True
        self.combo = 0  # bricks broken since a ball last touched the paddle
        self.last_hit = self.time

    def serve_slowly(self) -> None:
        self.serve()
        self.power_ends[SLOW_BALL] = self.time + SLOW_START

    def add_ball(self, x: float, y: float, heading: float) -> None:
        ball = self.add(Ball(x=x, y=y))
        ball.launch(heading, BALL_SPEED)

    def score_brick(self) -> None:
        self.score += BRICK_POINTS * (self.combo + 1)
        self.play(NOTES[self.combo])
        self.combo = min(self.combo + 1, LONGEST_COMBO)

    def needs_help(self) -> bool:
        """Whether there are bricks that the ball keeps missing. It might do so for ever."""
        waited = self.time - self.last_hit
        return waited > PATIENCE and len(self.all(Brick)) > 0

    def miss(self) -> None:
        self.shake()
        self.play(MISS)
        self.stop_play()
        self.serve_slowly()
        self.lose_life("Try again")

    def stop_play(self) -> None:
        self.in_play = False
        self.remove_all(Ball, Capsule, Laser)
        self.power_ends.clear()

    # Powers

    def has(self, power: str) -> bool:
        return self.time < self.power_ends.get(power, 0)

    def catch(self, capsule: Capsule) -> None:
        capsule.remove()
        self.gain(capsule.power)
        self.popup(capsule.power, WIDTH / 2, 380, "white", size=22)
        self.play(POWER_UP)

    def gain(self, power: str) -> None:
        if power == EXTRA_LIFE:
            self.lives = min(self.lives + 1, MOST_LIVES)
        elif power == MORE_BALLS:
            self.split_balls()
        else:
            self.power_ends[power] = self.time + POWER_TIME

    def split_balls(self) -> None:
        for ball in self.all(Ball):
            for heading in EXTRA_BALL_HEADINGS:
                if len(self.all(Ball)) < MOST_BALLS:
                    self.add_ball(ball.x, ball.y, heading)

    def shoot_lasers(self) -> None:
        if self.has(LASERS):
            self.add(Laser(x=self.paddle.left + LASER_INSET, y=self.paddle.top))
            self.add(Laser(x=self.paddle.right - LASER_INSET, y=self.paddle.top))


run(Breakout)
